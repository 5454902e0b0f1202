import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { AccountName } from '@/ui/AccountName'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { MemberFields } from './MemberFields'
import { useMember, type Member } from './memberQuery'
import { inputOf, memberChecks, valuesOf, type MemberValues } from './memberValues'

const UpdateMember = graphql(`
  mutation UpdateMember($id: ID!, $input: UpdateMemberInput!) {
    updateMember(id: $id, input: $input) {
      id
    }
  }
`)

export function EditMemberForm() {
  const { can } = useSession()
  const { member, error } = useMember('network-only')
  if (member === undefined) return <Pending error={error} />
  if (!member || member.status === 'ARCHIVED' || !can('TEAM_MANAGE')) return <Missing />
  const back = (
    <BackLink to="/team/$memberId" params={{ memberId: member.id }}>
      <AccountName account={member.account} face={false} />
    </BackLink>
  )
  return (
    <Page title={t('common.editNamed', { name: member.account.name })} width="narrow" back={back}>
      <Editing member={member} />
    </Page>
  )
}

function Editing({ member }: { member: Member }) {
  const navigate = useNavigate()
  const [update] = useAction(UpdateMember)
  const [initialValues] = useState(() => valuesOf(member))
  const form = useForm<MemberValues>({ initialValues, validate: memberChecks })
  const toProfile = () => navigate({ to: '/team/$memberId', params: { memberId: member.id } })

  async function submit(values: MemberValues) {
    if (!(await update({ id: member.id, input: changed(inputOf(initialValues), inputOf(values)) }, form))) return
    announce(t('common.saved'))
    await toProfile()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={toProfile} sticky>
      <MemberFields form={form} member={member} />
    </Form>
  )
}
