import { Button, Group, Text } from '@mantine/core'
import { IconUserShare } from '@tabler/icons-react'
import { t } from 'i18next'
import type { Member } from '@/features/members/memberQuery'
import { formatTime } from '@/lib/dates'
import { openDialog } from '@/ui/dialogs'
import { Fact, Facts } from '@/ui/Facts'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Empty } from '@/ui/states'
import { AccessLog } from './AccessLog'
import { Briefing } from './Briefing'
import { DelegationForm } from './DelegationForm'
import type { Delegable, Delegation } from './delegationsQuery'
import { useRevoke } from './useRevoke'

interface AccessProps {
  member: Member
  delegable: Delegable
}

const toMyMail = { to: '/settings/{-$section}', params: { section: 'my-mail' } } as const

const openForm = ({ member: { id, account }, delegable }: AccessProps, former?: Delegation) =>
  openDialog(
    t('delegation.formTitle', { name: account.name }),
    <DelegationForm memberId={id} name={account.name} delegable={delegable} former={former} />,
    520,
  )

export function NoAccess({ member, delegable }: AccessProps) {
  const { name } = member.account
  const title = t('delegation.none', { name })
  if (member.status === 'ARCHIVED' || !member.addressable)
    return <Empty icon={IconUserShare} title={title} hint={t('delegation.notAddressable')} />
  if (!delegable.mailboxes.length && !delegable.hasCalendar)
    return (
      <Empty icon={IconUserShare} title={title} hint={`${t('delegation.noneHint')} ${t('delegation.connectFirst')}`}>
        <ButtonLink {...toMyMail}>{t('delegation.connect')}</ButtonLink>
      </Empty>
    )
  return (
    <Empty icon={IconUserShare} title={title} hint={t('delegation.noneHint')}>
      <Button onClick={() => openForm({ member, delegable })}>{t('delegation.grant')}</Button>
    </Empty>
  )
}

const listOf = (entries: string[] = []) => entries.join(', ') || <Text c="dimmed">{t('delegation.nothing')}</Text>

export function OwnAccess({ member, delegable, delegation }: AccessProps & { delegation: Delegation }) {
  const { name } = member.account
  const revoke = useRevoke(name)
  const { id, details, calendar, createdAt } = delegation
  const mailboxes = delegable.mailboxes.filter((mailbox) => details?.mailboxIds.includes(mailbox.id))
  const unread = mailboxes.filter(({ trouble, login }) => trouble ?? login.needsConsent)
  const actions = (
    <Group gap="xs">
      <Button variant="default" onClick={() => openForm({ member, delegable }, delegation)}>
        {t('delegation.change')}
      </Button>
      <Button variant="light" color="red" onClick={() => revoke(delegation)}>
        {t('delegation.revoke')}
      </Button>
    </Group>
  )
  const mend = (
    <ButtonLink {...toMyMail} variant="default" size="xs">
      {t('mailboxes.own.title')}
    </ButtonLink>
  )
  return (
    <>
      <Section title={t('delegation.own')} hint={t('delegation.ownHint', { name })} action={actions}>
        {unread.map(({ id, address }) => (
          <Notice key={id} action={mend}>
            {t('delegation.unread', { address })}
          </Notice>
        ))}
        <Panel>
          <Facts>
            <Fact label={t('delegation.mailboxes')}>{listOf(mailboxes.map(({ address }) => address))}</Fact>
            <Fact label={t('delegation.calendar')}>{t(calendar ? 'common.yes' : 'common.no')}</Fact>
            {mailboxes.length > 0 && (
              <>
                <Fact label={t('delegation.privateFolders')}>{listOf(details?.privateFolders)}</Fact>
                <Fact label={t('delegation.privateSenders')}>{listOf(details?.privateSenders)}</Fact>
                <Fact label={t('delegation.inView')}>
                  {t('delegation.mails', { count: details?.mailsInView ?? 0 })}
                </Fact>
              </>
            )}
            <Fact label={t('delegation.since')}>{formatTime(createdAt)}</Fact>
          </Facts>
        </Panel>
      </Section>
      <Briefing memberId={member.id} />
      <Section title={t('delegation.log')} hint={t('delegation.logHint')}>
        <AccessLog delegationId={id} />
      </Section>
    </>
  )
}
