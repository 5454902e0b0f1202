import { Badge, Button } from '@mantine/core'
import { IconUserShare } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import { FoldedRow } from '@/ui/FoldedRow'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { AccessLog } from './AccessLog'
import { DelegationsQuery, type Delegation } from './delegationsQuery'
import { NoAccess, OwnAccess } from './OwnAccess'
import { useRevoke } from './useRevoke'

export function DelegationTab({ member }: { member: Member }) {
  const { can, viewer } = useSession()
  const { name } = member.account
  const variables = { brandId: member.brand.id, memberId: member.id }
  const [{ data, error }] = useQuery({ query: DelegationsQuery, variables })
  if (!data) return <Pending error={error} />

  const { delegations, delegable } = data
  const own = delegations.filter(({ person }) => person.id === viewer.id)
  const others = delegations.filter(({ person }) => person.id !== viewer.id)
  const active = own.find(({ revokedAt }) => !revokedAt)
  const ended = own.filter(({ revokedAt }) => revokedAt)
  return (
    <>
      {active && <OwnAccess member={member} delegable={delegable} delegation={active} />}
      {!active && can('ACCESS_DELEGATE') && <NoAccess member={member} delegable={delegable} />}
      {!can('ACCESS_DELEGATE') && (
        <Empty
          icon={IconUserShare}
          title={t('delegation.none', { name })}
          hint={t('delegation.noRight', { right: t('people.right.ACCESS_DELEGATE') })}
        />
      )}
      {ended.length > 0 && (
        <Section title={t('delegation.earlier')} hint={t('delegation.logHint')}>
          <Rows>
            {ended.map((each) => (
              <FoldedRow key={each.id} head={<RowText title={scopeOf(each)} detail={periodOf(each)} />}>
                <AccessLog delegationId={each.id} />
              </FoldedRow>
            ))}
          </Rows>
        </Section>
      )}
      {others.length > 0 && <FromOthers name={name} delegations={others} />}
    </>
  )
}

function FromOthers({ name, delegations }: { name: string; delegations: Delegation[] }) {
  const revoke = useRevoke(name)
  return (
    <Section title={t('delegation.others')} hint={t('delegation.othersHint')}>
      <Rows>
        {delegations.map((each) => (
          <Row key={each.id}>
            <Face account={each.person} size={30} />
            <RowText title={each.person.name} detail={`${scopeOf(each)} · ${periodOf(each)}`} />
            <RowFacts>
              {each.revokedAt ? (
                <Badge color="gray">{t('delegation.ended')}</Badge>
              ) : (
                <Button variant="light" color="red" size="xs" onClick={() => revoke(each)}>
                  {t('delegation.revoke')}
                </Button>
              )}
            </RowFacts>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}

const scopeOf = ({ mailboxCount: count, calendar }: Delegation) =>
  [count > 0 && t('delegation.mailboxCount', { count }), calendar && t('delegation.calendar')]
    .filter(Boolean)
    .join(' · ') || t('members.tabs.delegation')

function periodOf({ createdAt, revokedAt, revoker }: Delegation) {
  const from = formatTime(createdAt)
  if (!revokedAt) return t('delegation.from', { from })
  const period = `${from} – ${formatTime(revokedAt)}`
  return revoker ? `${period} · ${t('delegation.endedBy', { name: revoker.name })}` : period
}
