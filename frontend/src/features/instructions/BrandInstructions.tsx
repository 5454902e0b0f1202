import { Stack } from '@mantine/core'
import { useQuery } from 'urql'
import { KnowledgePage } from '@/features/knowledge/KnowledgePage'
import { useSession } from '@/lib/session'
import { Pending } from '@/ui/states'
import { InstructionsQuery } from './instructionFields'
import { LayerSection } from './LayerSection'
import { PlatformLink } from './PlatformInstructions'

export function BrandInstructions() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: InstructionsQuery, variables: { brandId: brand.id } })
  const editable = can('KNOWLEDGE_MANAGE')
  return (
    <KnowledgePage tab="instructions">
      {data ? (
        <Stack gap="xl">
          <LayerSection layer="CHARTER" instructions={data.instructions} editable={editable} />
          <LayerSection layer="TEAM" instructions={data.instructions} editable={editable} />
          <LayerSection layer="PLATFORM" instructions={data.instructions} link={<PlatformLink />} />
        </Stack>
      ) : (
        <Pending error={error} />
      )}
    </KnowledgePage>
  )
}
