import { Checkbox, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useHiringDefaults } from '@/features/members/hiringDefaults'
import { MemberFields } from '@/features/members/MemberFields'
import { blankMember, inputOf, memberChecks, type MemberValues } from '@/features/members/memberValues'
import { useColleagues } from '@/features/people/useColleagues'
import { useTemplates, type Template } from '@/features/templates/templateQuery'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Missing, Pending } from '@/ui/states'
import { Basis } from './Basis'
import { Omissions } from './Omissions'
import { keepDescribed, type Suggestion } from './suggestion'
import { useStart, type Start } from './useStart'

const HireMember = graphql(`
  mutation HireMember($input: HireMemberInput!) {
    hireMember(input: $input) {
      id
    }
  }
`)

interface HireFormProps {
  profileKey?: string
  templateId?: string
  suggestion?: Suggestion
}

export function HireForm({ profileKey, templateId, suggestion }: HireFormProps) {
  const { defaults, error } = useHiringDefaults()
  const colleagues = useColleagues()
  const taken = colleagues.all.map(({ account }) => account.name)
  const start = useStart({ ...blankMember, ...defaults, supervisorId: useSession().viewer.id }, taken)
  const own = useTemplates()
  if (!defaults || !start.loaded || !own.templates || !colleagues.loaded)
    return <Pending error={error ?? start.error ?? own.error ?? colleagues.error} />

  const template = own.templates.find(({ id }) => id === templateId)
  if (templateId && !template) return <Missing />
  const position = (template ?? suggestion)?.position
  const initialValues = position ? start.fromPosition(position) : start.fromProfile(profileKey)
  return <Hiring initialValues={initialValues} start={start} template={template} suggestion={suggestion} />
}

interface HiringProps {
  initialValues: MemberValues
  start: Start
  template?: Template
  suggestion?: Suggestion
}

function Hiring({ initialValues, start, template, suggestion }: HiringProps) {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [hire] = useAction(HireMember)
  const form = useForm<MemberValues>({ initialValues, validate: memberChecks })
  // A draft is read from the top, and a phone would scroll past the profile's limits.
  const focusName = !suggestion && matchMedia('(min-width: 48em)').matches

  async function submit(values: MemberValues) {
    const { draft, profileKey } = values
    const input = { ...inputOf(values), brandId, draft, profileKey: profileKey || null, templateId: template?.id }
    const hired = await hire({ input }, form)
    if (!hired) return
    await navigate({
      to: '/team/$memberId',
      params: { memberId: hired.hireMember.id },
      search: { tab: profileKey ? 'tests' : undefined },
      replace: true,
    })
    if (suggestion) keepDescribed(brandId, '')
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t(form.values.draft ? 'members.saveDraft' : 'members.hireNow')}
      onCancel={() => navigate({ to: '/team' })}
      sticky
      aside={<Checkbox label={t('members.hint.draft')} {...form.getInputProps('draft', { type: 'checkbox' })} />}
    >
      {suggestion?.withoutAI && (
        <Notice>
          {t(suggestion.position.profile ? 'hiring.withoutAI' : 'hiring.withoutMatch')} {suggestion.withoutAI}
        </Notice>
      )}
      {!!suggestion?.notTakenOver.length && (
        <Notice tone="gray">
          <Text fw={500}>{t('hiring.notTakenOver')}</Text>
          <Omissions omissions={suggestion.notTakenOver} />
        </Notice>
      )}
      <Basis form={form} start={start} template={template} fixed={!!template?.position.profile} />
      <MemberFields
        form={form}
        proposed={start.find(form.values.profileKey)?.proposal.operations}
        focusName={focusName}
      />
    </Form>
  )
}
