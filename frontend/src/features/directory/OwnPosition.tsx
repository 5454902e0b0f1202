import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { PositionForm } from './PositionForm'

const OwnPositionQuery = graphql(`
  query OwnPosition($brandId: ID!) {
    ownPosition(brandId: $brandId) {
      jobTitle
      responsibilities
      skills
    }
  }
`)

export function OwnPosition() {
  const { brand } = useSession()
  const [{ data, error }] = useQuery({
    query: OwnPositionQuery,
    variables: { brandId: brand.id },
    requestPolicy: 'network-only',
  })
  return (
    <Section title={t('directory.own')} hint={t('directory.ownHint', { brand: brand.name })}>
      <Panel>{data ? <PositionForm position={data.ownPosition} /> : <Pending error={error} />}</Panel>
    </Section>
  )
}
