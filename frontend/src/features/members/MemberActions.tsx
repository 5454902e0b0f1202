import { Button, Menu } from '@mantine/core'
import { IconArchive, IconCopy, IconHistory, IconPlayerPause, IconPlugConnected } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { MessageButton } from '@/features/messages/MessageButton'
import { useNewTask } from '@/features/tasks/useNewTask'
import { SaveAsTemplate } from '@/features/templates/SaveAsTemplate'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirm, openDialog } from '@/ui/dialogs'
import { ButtonLink, MenuLink } from '@/ui/links'
import { NameForm } from '@/ui/NameForm'
import type { Member } from './memberQuery'

const PauseMember = graphql(`
  mutation PauseMember($id: ID!) {
    pauseMember(id: $id) {
      id
    }
  }
`)
const ArchiveMember = graphql(`
  mutation ArchiveMember($id: ID!) {
    archiveMember(id: $id) {
      id
    }
  }
`)
const CopyMember = graphql(`
  mutation CopyMember($id: ID!, $name: String!) {
    copyMember(id: $id, name: $name) {
      id
    }
  }
`)

/** Resuming is not here: it sits in the notice that says why the member does not work. */
export function MemberActions({ member }: { member: Member }) {
  const {
    id,
    status,
    account: { name },
  } = member
  const { can } = useSession()
  const newTask = useNewTask()
  const [pause] = useAction(PauseMember)
  const [archive] = useAction(ArchiveMember)
  const employed = status !== 'ARCHIVED'
  const manages = can('TEAM_MANAGE')

  const askToArchive = () =>
    confirm({
      title: t('members.archiveTitle', { name }),
      text: t('members.archiveHint', { supervisor: member.supervisor.name }),
      action: t('members.archive'),
      onConfirm: () => archive({ id }),
    })

  return (
    <>
      {employed && newTask && member.addressable && (
        <Button onClick={() => newTask(member.account.id)}>{t('members.giveTask')}</Button>
      )}
      {employed && member.addressable && <MessageButton accountId={member.account.id} />}
      {employed && manages && (
        <ButtonLink to="/team/$memberId/edit" params={{ memberId: id }} variant="default">
          {t('common.edit')}
        </ButtonLink>
      )}
      {(manages || can('AUDIT_VIEW')) && (
        <ActionMenu name={name}>
          {manages && (status === 'ACTIVE' || status === 'BUDGET_USED_UP') && (
            <Menu.Item leftSection={<IconPlayerPause size={16} />} onClick={() => pause({ id })}>
              {t('members.pause')}
            </Menu.Item>
          )}
          {manages && (
            <Menu.Item
              leftSection={<IconCopy size={16} />}
              onClick={() => openDialog(t('members.copyTitle', { name }), <CopyForm id={id} />)}
            >
              {t('common.copy')}
            </Menu.Item>
          )}
          {manages && <SaveAsTemplate memberId={id} />}
          {manages && employed && (
            <MenuLink
              to="/team/$memberId"
              params={{ memberId: id }}
              search={{ tab: 'runtime' }}
              leftSection={<IconPlugConnected size={16} />}
            >
              {t('runtimes.title')}
            </MenuLink>
          )}
          {can('AUDIT_VIEW') && (
            <MenuLink
              to="/settings/{-$section}"
              params={{ section: 'audit' }}
              search={{ subject: id }}
              leftSection={<IconHistory size={16} />}
            >
              {t('members.changes')}
            </MenuLink>
          )}
          {manages && employed && (
            <Menu.Item c="red" leftSection={<IconArchive size={16} />} onClick={askToArchive}>
              {t('members.archive')}
            </Menu.Item>
          )}
        </ActionMenu>
      )}
    </>
  )
}

function CopyForm({ id }: { id: string }) {
  const [copy] = useAction(CopyMember)
  const navigate = useNavigate()
  return (
    <NameForm
      hint={t('members.copyHint')}
      submitLabel={t('members.hireNow')}
      onSubmit={async (name, form) => {
        const copied = await copy({ id, name }, form)
        if (!copied) return
        closeDialog()
        await navigate({ to: '/team/$memberId', params: { memberId: copied.copyMember.id } })
      }}
    />
  )
}
