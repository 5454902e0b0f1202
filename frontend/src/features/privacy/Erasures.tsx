import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { formatTime } from '@/lib/dates'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'

const PrivacyRequest = graphql(`
  query PrivacyRequest($id: ID!) {
    privacyRequest(id: $id) {
      id
      failures
      finishedAt
    }
  }
`)
const ErasureList = graphql(`
  query Erasures {
    erasures {
      id
      createdAt
      failures
      finishedAt
      requester {
        name
      }
      counts {
        whole
        mentions
      }
    }
  }
`)

const colors = { running: 'blue', failed: 'red', done: 'green' }

function stateOf({ finishedAt, failures }: { finishedAt: string | null; failures: number }) {
  if (finishedAt) return 'done'
  return failures ? 'failed' : 'running'
}

export function ErasureProgress({ id }: { id: string }) {
  const [{ data }] = useQuery({ query: PrivacyRequest, variables: { id } })
  const state = data?.privacyRequest ? stateOf(data.privacyRequest) : 'running'
  if (state === 'done') return <Notice tone="green">{t('privacy.erased')}</Notice>
  if (state === 'failed') return <Notice tone="red">{t('privacy.failed')}</Notice>
  return <Notice tone="gray">{t('privacy.erasing')}</Notice>
}

export function Erasures() {
  const [{ data }] = useQuery({ query: ErasureList })
  if (!data?.erasures.length) return null
  return (
    <Section title={t('privacy.erasures')} hint={t('privacy.erasuresHint')}>
      <Rows>
        {data.erasures.map((erasure) => {
          const { id, createdAt, requester, counts } = erasure
          const count = counts.reduce((sum, { whole, mentions }) => sum + whole + mentions, 0)
          const origin = requester ? t('privacy.by', requester) : t('privacy.repeated')
          const state = stateOf(erasure)
          return (
            <Row key={id}>
              <RowText
                title={formatTime(createdAt)}
                detail={state === 'failed' ? t('privacy.failed') : `${origin} · ${t('privacy.whole', { count })}`}
              />
              <RowFacts short>
                <Badge color={colors[state]}>{t(`privacy.state.${state}`)}</Badge>
              </RowFacts>
            </Row>
          )
        })}
      </Rows>
    </Section>
  )
}
