import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { TeamPage } from '@/features/members/TeamPage'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { WorkList } from './WorkList'

export function AllWork() {
  const { state, member } = useSearch({ from: '/shell/team/work' })
  const navigate = useNavigate()
  const colleagues = useColleagues()
  const members = colleagues.all.filter((colleague) => colleague.member)
  const picker = (
    <ColleaguePicker
      w={210}
      aria-label={t('work.member')}
      placeholder={t('work.anyMember')}
      optional
      colleagues={members}
      chosen={members.find((colleague) => colleague.member?.id === member)?.account}
      onChoose={(id) => navigate({ to: '/team/work', search: { state, member: colleagues.find(id)?.member?.id } })}
    />
  )
  return (
    <TeamPage tab="work" filter={picker}>
      <WorkList memberId={member} state={state} />
    </TeamPage>
  )
}
