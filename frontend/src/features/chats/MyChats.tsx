import { IconMessages } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { identity } from './identity'
import { providers } from './providers'
import { UnlinkButton } from './UnlinkButton'

const Seats = graphql(`
  query MyChats($brandId: ID!) {
    myChats(brandId: $brandId) {
      provider
      organisation
      link {
        id
        name
        address
      }
    }
  }
`)

export function MyChats() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: Seats, variables: { brandId: brand.id } })
  if (!data) return <Pending error={error} />
  if (!data.myChats.length)
    return (
      <Empty icon={IconMessages} title={t('chats.none')} hint={t('chats.noneHint')}>
        {can('CONNECTIONS_MANAGE') && (
          <ButtonLink to="/settings/{-$section}" params={{ section: 'chats' }}>
            {t('chats.setUpEither')}
          </ButtonLink>
        )}
      </Empty>
    )
  return (
    <Section title={t('settings.sections.my-chats')} hint={t('chats.mineHint')}>
      <Rows>
        {data.myChats.map(({ provider, organisation, link }) => {
          const { name, icon: Picture } = providers[provider]
          return (
            <Row key={provider}>
              <Picture size={20} color="var(--mantine-color-dimmed)" />
              <RowText
                title={`${name} · ${organisation}`}
                detail={link ? t('chats.linkedAs', { identity: identity(link) }) : t('chats.howToLink', { name })}
              />
              {link && <UnlinkButton link={link} />}
            </Row>
          )
        })}
      </Rows>
    </Section>
  )
}
