import { Badge, Button, Group, Menu, Stack, Text } from '@mantine/core'
import { IconInbox } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { LoginState } from '@/features/logins/LoginState'
import { useConsent } from '@/features/logins/useConsent'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { announce } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { Ago } from '@/ui/Ago'
import { confirmRemoval, openDialog } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { ImportForm } from './ImportForm'
import { TestMailbox, type Mailbox } from './mailboxFields'
import { openMailboxForm } from './openMailboxForm'

const CheckMailbox = graphql(`
  mutation CheckMailbox($id: ID!) {
    checkMailbox(id: $id) {
      id
    }
  }
`)
const RemoveMailbox = graphql(`
  mutation RemoveMailbox($id: ID!) {
    removeMailbox(id: $id)
  }
`)

export function MailboxCard({ mailbox, own }: { mailbox: Mailbox; own: boolean }) {
  const [test, testing] = useAction(TestMailbox)
  const [check, checking] = useAction(CheckMailbox)
  const [remove] = useAction(RemoveMailbox)
  const [giveConsent] = useConsent()
  const [trial, setTrial] = useState<ResultOf<typeof TestMailbox>['testMailbox']>()
  const { id, address, host, readsFrom, polled, importing, login, trouble } = mailbox
  const { needsConsent } = login

  function edit() {
    setTrial(undefined)
    openMailboxForm(own, mailbox)
  }

  async function runTest() {
    setTrial(undefined)
    setTrial((await test({ id }))?.testMailbox)
  }

  async function checkNow() {
    setTrial(undefined)
    if (await check({ id })) announce(t('mailboxes.checking'))
  }

  const openImport = () => openDialog(t('mailboxes.import'), <ImportForm mailboxId={id} />, 600)
  const askToRemove = () =>
    confirmRemoval(address, t(own ? 'mailboxes.own.removeHint' : 'mailboxes.desk.removeHint'), () => remove({ id }))

  const look = { variant: 'default', size: 'xs', disabled: needsConsent }
  return (
    <Stack gap="xs">
      <Rows>
        <Row>
          <IconInbox size={20} color="var(--mantine-color-dimmed)" />
          <RowText
            title={address}
            detail={own ? host : `${host} · ${t('mailboxes.readsFrom', { time: formatTime(readsFrom) })}`}
          />
          <RowFacts>
            <State mailbox={mailbox} />
            <Group gap="xs" wrap="nowrap">
              {polled && (
                <Button {...look} loading={checking} onClick={checkNow}>
                  {t('mailboxes.check')}
                </Button>
              )}
              <Button {...look} loading={testing} onClick={runTest}>
                {t('mailboxes.test')}
              </Button>
              <ActionMenu name={address}>
                <Menu.Item onClick={edit}>{t('common.edit')}</Menu.Item>
                {!own && (
                  <Menu.Item disabled={needsConsent || importing} onClick={openImport}>
                    {t('mailboxes.import')}
                  </Menu.Item>
                )}
                {login.kind === 'OAUTH_CONSENT' && !needsConsent && (
                  <Menu.Item onClick={() => giveConsent(login.id)}>{t('logins.giveAgain')}</Menu.Item>
                )}
                <Menu.Item c="red" onClick={askToRemove}>
                  {t('common.remove')}
                </Menu.Item>
              </ActionMenu>
            </Group>
          </RowFacts>
        </Row>
      </Rows>
      {trial && (
        <Notice tone={trial.works ? 'green' : 'red'}>
          {trial.text}
          {trial.works && <Text size="xs">{t('mailboxes.folders', { names: trial.folders.join(', ') })}</Text>}
        </Notice>
      )}
      {trial?.works !== false && <LoginState login={login} trouble={trouble} own={own} onEdit={edit} />}
    </Stack>
  )
}

function State({ mailbox: { login, trouble, importing, polled, checkedAt } }: { mailbox: Mailbox }) {
  if (login.needsConsent) return <Badge color="yellow">{t('logins.needsConsent')}</Badge>
  if (trouble) return <Badge color="red">{t('logins.broken')}</Badge>
  if (importing) return <Badge color="blue">{t('mailboxes.importing')}</Badge>
  if (!polled) return <Badge color="gray">{t('mailboxes.notDelegated')}</Badge>
  if (!checkedAt) return <Badge color="gray">{t('mailboxes.notChecked')}</Badge>
  return (
    <span>
      {t('mailboxes.checked')} <Ago time={checkedAt} />
    </span>
  )
}
