import { Button, Menu } from '@mantine/core'
import { IconMail } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { LoginState } from '@/features/logins/LoginState'
import { useConsent } from '@/features/logins/useConsent'
import { LocalLinks } from '@/features/system/LocalLinks'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirm, openDialog } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { AiNotice } from './AiNotice'
import { MailServerForm } from './MailServerForm'
import { MailServerQuery, type MailServer } from './serverQuery'

const TestMailServer = graphql(`
  mutation TestMailServer($brandId: ID!) {
    testMailServer(brandId: $brandId) {
      sent
      text
    }
  }
`)
const RemoveMailServer = graphql(`
  mutation RemoveMailServer($brandId: ID!) {
    removeMailServer(brandId: $brandId)
  }
`)

const openForm = (server?: MailServer) => openDialog(t('mail.server'), <MailServerForm server={server} />, 600)

export function MailSettings() {
  const { can } = useSession()
  return (
    <>
      {can('CONNECTIONS_MANAGE') && <ServerSection />}
      {can('TEAM_MANAGE') && can('TEAM_VIEW') && <AiNotice />}
    </>
  )
}

function ServerSection() {
  const [{ data, error }] = useQuery({ query: MailServerQuery, variables: { brandId: useSession().brand.id } })
  return (
    <Section title={t('mail.server')} hint={t('mail.serverHint')}>
      {!data && <Pending error={error} />}
      {data?.mailServer && <Server server={data.mailServer} />}
      {data?.mailServer === null && (
        <Empty icon={IconMail} title={t('mail.empty')} hint={t('mail.emptyHint')}>
          <Button onClick={() => openForm()}>{t('mail.setUp')}</Button>
        </Empty>
      )}
    </Section>
  )
}

function Server({ server }: { server: MailServer }) {
  const brandId = useSession().brand.id
  const [test, testing] = useAction(TestMailServer)
  const [remove] = useAction(RemoveMailServer)
  const [giveConsent] = useConsent()
  const [outcome, setOutcome] = useState<ResultOf<typeof TestMailServer>['testMailServer']>()
  const { host, port, security, fromAddress, login, trouble } = server

  function edit() {
    setOutcome(undefined)
    openForm(server)
  }

  async function runTest() {
    setOutcome(undefined)
    setOutcome((await test({ brandId }))?.testMailServer)
  }

  const askToRemove = () =>
    confirm({
      title: t('mail.removeQuestion'),
      text: t('mail.removeHint'),
      action: t('common.remove'),
      onConfirm: () => remove({ brandId }),
    })

  return (
    <>
      {!outcome && <LoginState login={login} trouble={trouble} remedy={t('mail.remedy')} onEdit={edit} />}
      <LocalLinks address={server.linkOrigin} use="mail" />
      <Rows>
        <Row>
          <IconMail size={20} color="var(--mantine-color-dimmed)" />
          <RowText title={fromAddress} detail={`${host}:${port} · ${t(`mail.security.${security}`)}`} />
          <RowFacts>
            <Button variant="default" size="xs" loading={testing} disabled={login.needsConsent} onClick={runTest}>
              {t('mail.test')}
            </Button>
            <ActionMenu name={fromAddress}>
              <Menu.Item onClick={edit}>{t('common.edit')}</Menu.Item>
              {login.kind === 'OAUTH_CONSENT' && !login.needsConsent && (
                <Menu.Item onClick={() => giveConsent(login.id)}>{t('logins.giveAgain')}</Menu.Item>
              )}
              <Menu.Item c="red" onClick={askToRemove}>
                {t('common.remove')}
              </Menu.Item>
            </ActionMenu>
          </RowFacts>
        </Row>
      </Rows>
      {outcome && <Notice tone={outcome.sent ? 'green' : 'red'}>{outcome.text}</Notice>}
    </>
  )
}
