import { t } from 'i18next'
import { useQuery } from 'urql'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { Pending } from '@/ui/states'
import { InstructionsQuery } from './instructionFields'
import { LayerSection } from './LayerSection'

export function PlatformInstructions() {
  const [{ data, error }] = useQuery({ query: InstructionsQuery, variables: {} })
  if (!data) return <Pending error={error} />
  return <LayerSection layer="PLATFORM" instructions={data.instructions} editable />
}

export function PlatformLink() {
  if (!useSession().me.isOperator) return null
  return (
    <TextLink to="/settings/{-$section}" params={{ section: 'instructions' }}>
      {t('instructions.inSettings')}
    </TextLink>
  )
}
