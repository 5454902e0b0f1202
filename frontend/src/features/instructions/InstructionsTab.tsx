import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { Disclosure } from '@/ui/Disclosure'
import { TextLink } from '@/ui/links'
import { Panel } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { InstructionFields } from './instructionFields'
import classes from './instructions.module.css'
import { LayerSection } from './LayerSection'
import { PlatformLink } from './PlatformInstructions'

const MemberInstructions = graphql(
  `
    query MemberInstructions($memberId: ID!) {
      member(id: $memberId) {
        id
        instructions {
          ...InstructionFields
        }
      }
    }
  `,
  [InstructionFields],
)
const SystemPromptQuery = graphql(`
  query SystemPrompt($memberId: ID!) {
    member(id: $memberId) {
      id
      systemPrompt
    }
  }
`)

export function InstructionsTab({ memberId }: { memberId: string }) {
  const { can } = useSession()
  const [{ data, error }] = useQuery({ query: MemberInstructions, variables: { memberId } })
  if (!data?.member) return <Pending error={error} />

  const { instructions } = data.member
  const link = can('KNOWLEDGE_MANAGE') && (
    <TextLink to="/knowledge/instructions">{t('instructions.inKnowledge')}</TextLink>
  )
  return (
    <Stack gap="xl">
      <LayerSection layer="MEMBER" instructions={instructions} memberId={memberId} editable={can('TEAM_MANAGE')} />
      <LayerSection layer="TEAM" instructions={instructions} link={link} />
      <LayerSection layer="CHARTER" instructions={instructions} link={link} />
      <LayerSection layer="PLATFORM" instructions={instructions} link={<PlatformLink />} />
      <Disclosure lazy label={t('instructions.prompt')}>
        <SystemPrompt memberId={memberId} />
      </Disclosure>
    </Stack>
  )
}

function SystemPrompt({ memberId }: { memberId: string }) {
  const [{ data, error }] = useQuery({ query: SystemPromptQuery, variables: { memberId } })
  if (!data?.member) return <Pending error={error} />
  return (
    <>
      <Text c="dimmed">{t('instructions.promptHint')}</Text>
      <Panel>
        <pre className={classes.prompt}>{data.member.systemPrompt}</pre>
      </Panel>
    </>
  )
}
