import { Button, Group, Stack } from '@mantine/core'
import { IconPlugConnected } from '@tabler/icons-react'
import { t } from 'i18next'
import type { Member } from '@/features/members/memberQuery'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { confirm } from '@/ui/dialogs'
import { Panel, Section } from '@/ui/Page'
import { Empty, Pending } from '@/ui/states'
import { Connection } from './Connection'
import { openAttach, openReplace } from './keyDialogs'
import { Limits } from './Limits'
import { useRuntime } from './runtimeQuery'
import { SetUpSteps } from './SetUpSteps'

const DetachRuntime = graphql(`
  mutation DetachRuntime($memberId: ID!) {
    detachRuntime(memberId: $memberId) {
      id
    }
  }
`)

export function RuntimeTab({ member }: { member: Member }) {
  const manages = useSession().can('TEAM_MANAGE') && member.status !== 'ARCHIVED'
  const { runtime, error } = useRuntime(member.id)
  const [detach] = useAction(DetachRuntime)
  const { name } = member.account
  if (runtime === undefined) return <Pending error={error} />
  if (!runtime)
    return (
      <Empty icon={IconPlugConnected} title={t('runtimes.inHouse', { name })} hint={t('runtimes.inHouseHint')}>
        {manages && (
          <Button variant="default" onClick={() => openAttach(member.id, name)}>
            {t('runtimes.attach')}
          </Button>
        )}
      </Empty>
    )

  const switchBack = () =>
    confirm({
      title: t('runtimes.detach'),
      text: t('runtimes.detachHint'),
      action: t('runtimes.detach'),
      onConfirm: () => detach({ memberId: member.id }),
    })
  return (
    <Stack gap="xl">
      <SetUpSteps member={member} runtime={runtime} />
      <Connection member={member} runtime={runtime} manages={manages} />
      <Section title={t('runtimes.limits')}>
        <Panel>
          <Limits />
        </Panel>
      </Section>
      {manages && (
        <Group gap="xs">
          <Button variant="default" onClick={() => openReplace(member.id)}>
            {t('runtimes.replace')}
          </Button>
          <Button variant="default" onClick={switchBack}>
            {t('runtimes.detach')}
          </Button>
        </Group>
      )}
    </Stack>
  )
}
