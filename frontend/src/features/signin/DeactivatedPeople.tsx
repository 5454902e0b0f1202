import { Button } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText, ShowMore } from '@/ui/Rows'
import { useReactivate } from './useReactivate'

const Deactivated = graphql(`
  query DeactivatedPeople($brandId: ID!, $after: String) {
    deactivatedPeople(brandId: $brandId, after: $after) {
      nodes {
        id
        name
        email
        deactivatedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`)

export function DeactivatedPeople() {
  const list = usePaged(Deactivated, { brandId: useSession().brand.id }, (data) => data.deactivatedPeople)
  const reactivate = useReactivate()
  if (!list.data?.length) return null
  return (
    <Section title={t('signin.deactivated')} hint={t('signin.deactivatedHint')}>
      <Rows>
        {list.data.map(({ id, name, email, deactivatedAt }) => (
          <Row key={id}>
            <RowText
              title={name}
              detail={`${email} · ${t('signin.deactivatedAt', { time: formatTime(deactivatedAt) })}`}
            />
            <Button
              variant="default"
              size="xs"
              aria-label={t('signin.reactivateNamed', { name })}
              onClick={() => reactivate(id, name)}
            >
              {t('signin.reactivate')}
            </Button>
          </Row>
        ))}
      </Rows>
      <ShowMore list={list} />
    </Section>
  )
}
