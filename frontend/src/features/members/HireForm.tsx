import { Checkbox } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { usePlacement } from '@/features/people/placement'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { useSession } from '@/lib/session'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { useHiringDefaults } from './hiringDefaults'
import { MemberFields } from './MemberFields'
import { blankMember, inputOf, memberChecks, type MemberValues } from './memberValues'
import { ProfileChoice } from './ProfileChoice'
import { useJobProfiles, type JobProfile } from './useJobProfiles'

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
  const jobs = useJobProfiles()
  if (!can('TEAM_MANAGE')) return <Missing />
  if (!defaults || !placement.loaded || !jobs.profiles)
    return <Pending error={error ?? placement.error ?? jobs.error} />

  const startFrom = (profile?: JobProfile): MemberValues => ({
    ...blankMember,
    ...defaults,
    supervisorId: viewer.id,
    roleId: placement.roles.find((role) => role.key === (profile?.roleKey ?? 'delivery') && role.grantable)?.id ?? '',
    ...(profile && {
      name: profile.suggestedName,
      jobTitle: profile.title,
      jobDescription: profile.jobDescription,
      responsibilities: profile.responsibilities.join('\n'),
      skills: profile.skills,
    }),
  })
  return (
    <Page title={t('members.hire')} width="narrow" back={<BackLink to="/team">{t('members.title')}</BackLink>}>
      <Hiring profiles={jobs.profiles} startFrom={startFrom} />
    </Page>
  )
}

interface HiringProps {
  profiles: JobProfile[]
  startFrom: (profile?: JobProfile) => MemberValues
}

function Hiring({ profiles, startFrom }: HiringProps) {
  const search = useSearch({ from: '/shell/team/hire' })
  const [profile, setProfile] = useState(profiles.find(({ key }) => key === search.profile))
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [hire] = useAction(HireMember)
  const form = useForm<MemberValues>({ initialValues: startFrom(profile), validate: memberChecks })

  /** What the person has typed stays. */
  function follow(next?: JobProfile) {
    form.setValues({ ...startFrom(next), ...changed(startFrom(profile), form.values) })
    setProfile(next)
  }

  async function submit(values: MemberValues) {
    const hired = await hire(
      { input: { ...inputOf(values), brandId, profileKey: profile?.key, draft: values.draft } },
      form,
    )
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
      <ProfileChoice profiles={profiles} chosen={profile} onChoose={follow} />
      <MemberFields form={form} />
    </Form>
  )
}
