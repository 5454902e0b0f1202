import { Button, Group } from '@mantine/core'
import { IconKey } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { McpPanel } from '@/features/mcp/McpPanel'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { confirm, openDialog } from '@/ui/dialogs'
import { ButtonLink } from '@/ui/links'
import { NameForm } from '@/ui/NameForm'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { ShownOnce } from '@/ui/ShownOnce'
import { Empty, Pending } from '@/ui/states'

const Tokens = graphql(`
  query ApiTokens {
    apiTokens {
      id
      name
      createdAt
      lastUsedAt
      mcpOnly
    }
  }
`)
const CreateToken = graphql(`
  mutation CreateApiToken($name: String!) {
    createApiToken(name: $name) {
      secret
    }
  }
`)
const RevokeToken = graphql(`
  mutation RevokeApiToken($id: ID!) {
    revokeApiToken(id: $id)
  }
`)

export function ApiTokens() {
  return (
    <>
      <TokenList />
      <McpPanel />
    </>
  )
}

function TokenList() {
  const [{ data, error }] = useQuery({ query: Tokens })
  const [revoke] = useAction(RevokeToken)
  if (!data) return <Pending error={error} />

  const actions = (
    <Group gap="xs" justify="center">
      <ButtonLink to="/explorer" preload={false} variant="default">
        {t('shell.explorer')}
      </ButtonLink>
      <Button onClick={() => openDialog(t('settings.newToken'), <TokenForm />)}>{t('settings.newToken')}</Button>
    </Group>
  )
  if (!data.apiTokens.length)
    return (
      <Empty icon={IconKey} title={t('settings.noTokens')} hint={t('settings.tokensHint')}>
        {actions}
      </Empty>
    )
  return (
    <Section title={t('settings.sections.tokens')} hint={t('settings.tokensHint')} action={actions}>
      <Rows>
        {data.apiTokens.map(({ id, name, createdAt, lastUsedAt, mcpOnly }) => {
          const used = lastUsedAt
            ? t('settings.tokenUsed', { time: formatTime(lastUsedAt) })
            : t('settings.tokenUnused')
          const facts = [mcpOnly && t('mcp.only'), t('settings.tokenMade', { time: formatTime(createdAt) }), used]
          const title = t('people.revokeNamed', { name })
          return (
            <Row key={id}>
              <RowText title={name} detail={facts.filter(Boolean).join(' · ')} />
              <Button
                variant="default"
                size="xs"
                aria-label={title}
                onClick={() =>
                  confirm({
                    title,
                    text: t('settings.revokeHint'),
                    action: t('people.revoke'),
                    onConfirm: () => revoke({ id }),
                  })
                }
              >
                {t('people.revoke')}
              </Button>
            </Row>
          )
        })}
      </Rows>
    </Section>
  )
}

function TokenForm() {
  const [create] = useAction(CreateToken)
  const [secret, setSecret] = useState<string>()
  if (secret) return <ShownOnce label={t('settings.token')} secret={secret} hint={t('settings.tokenHint')} />
  return (
    <NameForm
      hint={t('settings.tokenNameHint')}
      submitLabel={t('settings.createToken')}
      onSubmit={async (name, form) => setSecret((await create({ name }, form))?.createApiToken.secret)}
    />
  )
}
