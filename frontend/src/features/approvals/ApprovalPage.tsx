import { Text, Title } from '@mantine/core'
import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useBrandOf } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { BackLink, TextLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { ApprovalView } from './ApprovalView'
import { useApproval } from './useApproval'

export function ApprovalPage() {
  const { approvalId } = useParams({ from: '/shell/decisions/$approvalId' })
  const { approval, masks, error } = useApproval(approvalId)
  useBrandOf(approval?.member.brand.id)
  if (!approval) return approval === null && !error ? <Missing /> : <Pending error={error} />

  const { state, title, task, member, inCharge, createdAt } = approval
  const heading = (
    <div>
      <Title order={1}>{title}</Title>
      <Text c="dimmed" mt={2}>
        <AccountName account={member.account} face={false} /> ·{' '}
        {task ? (
          <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} underline="always" c="inherit">
            {task.title}
          </TextLink>
        ) : (
          t('work.privateTask')
        )}{' '}
        · <Ago time={createdAt} />
        {state === 'PENDING' && ` · ${t('decisions.waitsFor', { name: inCharge.name })}`}
      </Text>
    </div>
  )
  const back =
    state === 'PENDING' ? (
      <BackLink to="/decisions">{t('decisions.title')}</BackLink>
    ) : (
      <BackLink to="/decisions/history" search={{ state }}>
        {t('approvals.history')}
      </BackLink>
    )
  return (
    <Page title={title} heading={heading} back={back} width="narrow">
      <ApprovalView approval={approval} masks={masks} />
    </Page>
  )
}
