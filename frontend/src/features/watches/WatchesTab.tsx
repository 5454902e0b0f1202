import { Stack } from '@mantine/core'
import { IconPlus, IconRadar2 } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { WebAccess } from '@/features/web/WebAccess'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { FindingList } from './FindingList'
import { WatchesQuery } from './watchFields'
import { WatchRow } from './WatchRow'

export function WatchesTab({ member }: { member: Member }) {
  const { can } = useSession()
  const memberId = member.id
  const [{ data, error }] = useQuery({ query: WatchesQuery, variables: { memberId } })
  const watches = data?.member?.watches
  if (!watches) return <Pending error={error} />

  const { name } = member.account
  const add = member.status !== 'ARCHIVED' && (can('TEAM_MANAGE') || can('TEAM_ASSIGN')) && (
    <ButtonLink
      to="/team/$memberId/watches/new"
      params={{ memberId }}
      variant="default"
      leftSection={<IconPlus size={16} />}
    >
      {t('watches.new')}
    </ButtonLink>
  )
  return (
    <Stack gap="xl">
      {watches.length ? (
        <>
          <Section title={t('watches.title', { name })} hint={t('watches.hint')} action={add}>
            <Rows>
              {watches.map((watch) => (
                <WatchRow key={watch.id} memberId={memberId} watch={watch} />
              ))}
            </Rows>
          </Section>
          <FindingList memberId={memberId} watches={watches} />
        </>
      ) : (
        <Empty icon={IconRadar2} title={t('watches.empty', { name })} hint={t('watches.emptyHint', { name })}>
          {add}
        </Empty>
      )}
      <WebAccess member={member} />
    </Stack>
  )
}
