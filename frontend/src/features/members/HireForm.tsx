import { Checkbox } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { usePlacement } from '@/features/people/placement'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { useHiringDefaults } from './hiringDefaults'
import { MemberFields } from './MemberFields'
import { blankMember, inputOf, memberChecks, type MemberValues } from './memberValues'

const HireMember = graphql(`
  mutation HireMember($input: HireMemberInput!) {
    hireMember(input: $input) {
      id
    }
  }
`)

export function HireForm() {
  const { can, viewer } = useSession()
  const { defaults, error } = useHiringDefaults()
  const placement = usePlacement()
  if (!can('TEAM_MANAGE')) return <Missing />
  if (!defaults || !placement.loaded) return <Pending error={error ?? placement.error} />

  const roleId = placement.roles.find((role) => role.key === 'delivery' && role.grantable)?.id ?? ''
  return (
    <Page title={t('members.hire')} width="narrow" back={<BackLink to="/team">{t('members.title')}</BackLink>}>
      <Hiring initialValues={{ ...blankMember, ...defaults, roleId, supervisorId: viewer.id }} />
    </Page>
  )
}

function Hiring({ initialValues }: { initialValues: MemberValues }) {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [hire] = useAction(HireMember)
  const form = useForm<MemberValues>({ initialValues, validate: memberChecks })

  async function submit(values: MemberValues) {
    const hired = await hire({ input: { ...inputOf(values), brandId, draft: values.draft } }, form)
    if (hired) await navigate({ to: '/team/$memberId', params: { memberId: hired.hireMember.id }, replace: true })
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t(form.values.draft ? 'members.saveDraft' : 'members.hireNow')}
      onCancel={() => navigate({ to: '/team' })}
      aside={<Checkbox label={t('members.hint.draft')} {...form.getInputProps('draft', { type: 'checkbox' })} />}
    >
      <MemberFields form={form} />
    </Form>
  )
}
