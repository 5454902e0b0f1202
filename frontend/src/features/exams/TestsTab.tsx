import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { Member } from '@/features/members/memberQuery'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { useRehearsals } from './examQueries'
import { HiringTest } from './HiringTest'
import { History } from './parts'
import { RehearsalView } from './RehearsalView'
import { RehearseButton } from './RehearseButton'

export function TestsTab({ member: { id, account, status } }: { member: Member }) {
  const starts = useSession().can('TEAM_MANAGE') && status !== 'ARCHIVED'
  const { rehearsals, error } = useRehearsals(id)
  const rehearse = starts && rehearsals?.[0]?.state !== 'RUNNING' && <RehearseButton memberId={id} />
  if (account.runsOutside) return <Notice tone="gray">{t('runtimes.noTests', { name: account.name })}</Notice>
  return (
    <Stack gap="xl">
      <HiringTest memberId={id} name={account.name} starts={starts} />
      <Section title={t('exams.rehearsal')} hint={t('exams.rehearsalHint', { name: account.name })} action={rehearse}>
        {!rehearsals && <Pending error={error} />}
        {rehearsals?.length === 0 && (
          <Panel>
            <Text c="dimmed">{t('exams.noRehearsal')}</Text>
          </Panel>
        )}
        <History
          exams={rehearsals ?? []}
          show={(rehearsal) => <RehearsalView rehearsal={rehearsal} />}
          label={({ createdAt, model }) => `${formatTime(createdAt)} · ${model}`}
        />
      </Section>
    </Stack>
  )
}
