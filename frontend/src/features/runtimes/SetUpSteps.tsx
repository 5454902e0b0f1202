import { Button, Code, Text } from '@mantine/core'
import { t } from 'i18next'
import { Remedy } from '@/features/members/HoldNotice'
import type { Member } from '@/features/members/memberQuery'
import { useNewTask } from '@/features/tasks/useNewTask'
import { useSession } from '@/lib/session'
import { ChecklistItem } from '@/ui/Checklist'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'
import { openReplace } from './keyDialogs'
import type { Runtime } from './runtimeQuery'

const command = `export TENURE_URL=${location.origin}
export TENURE_RUNTIME_KEY=tenure_runtime_…
tenure runtime -- my-agent --mcp-config {config}`

/** Each step says how things stand now, so one that was done comes undone with a pause or with silence. */
export function SetUpSteps({ member, runtime }: { member: Member; runtime: Runtime }) {
  const { can } = useSession()
  const newTask = useNewTask()
  const { keyMaker, connected, lock, hasTakenWork } = runtime
  if (member.status === 'ARCHIVED' || (keyMaker && connected && !lock && hasTakenWork)) return null
  return (
    <Section title={t('runtimes.setUp')}>
      <Rows>
        <ChecklistItem done={!!keyMaker} title={t('runtimes.step.key')}>
          {can('TEAM_MANAGE') && (
            <Button size="xs" onClick={() => openReplace(member.id)}>
              {t('runtimes.replace')}
            </Button>
          )}
        </ChecklistItem>
        <ChecklistItem done={connected} title={t('runtimes.step.start')} />
        <ChecklistItem done={!lock} title={t('runtimes.step.allow', { name: member.account.name })} hint={lock?.text}>
          {lock && <Remedy code={lock.code} memberId={member.id} />}
        </ChecklistItem>
        <ChecklistItem done={hasTakenWork} title={t('runtimes.step.work')}>
          {newTask && can('TEAM_ASSIGN') && member.queueLength === 0 && (
            <Button size="xs" variant="default" onClick={() => newTask(member.account.id)}>
              {t('runtimes.giveTask')}
            </Button>
          )}
        </ChecklistItem>
      </Rows>
      {!connected && (
        <>
          <Text c="dimmed">{t('runtimes.commandHint')}</Text>
          <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {command}
          </Code>
        </>
      )}
    </Section>
  )
}
