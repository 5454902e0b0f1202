import { Button } from '@mantine/core'
import { t } from 'i18next'
import { useNewTask } from '@/features/tasks/useNewTask'
import { useSession } from '@/lib/session'
import { ChecklistItem } from '@/ui/Checklist'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'
import { Remedy } from './HoldNotice'
import type { Member } from './memberQuery'

export function MemberChecklist({ member }: { member: Member }) {
  const { can, brand } = useSession()
  const newTask = useNewTask()
  if (member.status === 'ARCHIVED' || member.checklist.every(({ done }) => done)) return null

  const remedies = {
    MODEL: <Remedy code={brand.hold?.code ?? 'MODEL_TROUBLE'} />,
    RESPONSIBILITIES: can('TEAM_MANAGE') && (
      <ButtonLink to="/team/$memberId/edit" params={{ memberId: member.id }} size="xs" variant="default">
        {t('members.remedy.describe')}
      </ButtonLink>
    ),
    BUDGET: <Remedy code="MONTHLY_BUDGET" memberId={member.id} />,
    SWITCHED_ON: <Remedy code="MEMBER_DRAFT" memberId={member.id} />,
    FIRST_TASK: newTask && can('TEAM_ASSIGN') && (
      <Button size="xs" onClick={() => newTask(member.account.id)}>
        {t('members.giveFirstTask')}
      </Button>
    ),
  }
  return (
    <Section title={t('members.checklist', { name: member.account.name })}>
      <Rows>
        {member.checklist.map(({ need, done }) => (
          <ChecklistItem key={need} done={done} title={t(`members.need.${need}`)}>
            {remedies[need]}
          </ChecklistItem>
        ))}
      </Rows>
    </Section>
  )
}
