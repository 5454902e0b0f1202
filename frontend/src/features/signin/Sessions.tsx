import { Badge, Button } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'

const OwnSessions = graphql(`
  query Sessions {
    sessions {
      id
      device
      networkAddress
      byProvider
      isCurrent
      createdAt
      lastUsedAt
    }
  }
`)
const Revoke = graphql(`
  mutation RevokeSession($id: ID!) {
    revokeSession(id: $id)
  }
`)
const RevokeOthers = graphql(`
  mutation RevokeOtherSessions {
    revokeOtherSessions
  }
`)

export function Sessions() {
  const [{ data, error }] = useQuery({ query: OwnSessions })
  const [revoke] = useAction(Revoke)
  const [revokeOthers, busy] = useAction(RevokeOthers)
  if (!data) return <Pending error={error} />

  const sessions = data.sessions.toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
  const endOthers = sessions.length > 1 && (
    <Button variant="default" loading={busy} onClick={() => revokeOthers({})}>
      {t('signin.endOthers')}
    </Button>
  )
  return (
    <Section title={t('signin.sessions')} hint={t('signin.sessionsHint')} action={endOthers}>
      <Rows>
        {sessions.map(({ id, device, networkAddress, byProvider, isCurrent, createdAt, lastUsedAt }) => {
          const name = device || t('signin.unknownDevice')
          const began = t(byProvider ? 'signin.beganAtProvider' : 'signin.began', { time: formatTime(createdAt) })
          const used =
            lastUsedAt && lastUsedAt !== createdAt && t('settings.tokenUsed', { time: formatTime(lastUsedAt) })
          return (
            <Row key={id}>
              <RowText title={name} detail={[began, !isCurrent && used, networkAddress].filter(Boolean).join(' · ')} />
              {isCurrent ? (
                <Badge color="green">{t('signin.thisOne')}</Badge>
              ) : (
                <Button
                  variant="default"
                  size="xs"
                  aria-label={t('signin.endNamed', { name })}
                  onClick={() => revoke({ id })}
                >
                  {t('signin.end')}
                </Button>
              )}
            </Row>
          )
        })}
      </Rows>
      <TextLink to="/settings/{-$section}" params={{ section: 'tokens' }} size="xs">
        {t('signin.tokensToo')}
      </TextLink>
    </Section>
  )
}
