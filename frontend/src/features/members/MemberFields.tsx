import { NumberInput, Select, SimpleGrid, Stack, TagsInput, Textarea, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { RoleSelect, TeamSelect } from '@/features/people/placement'
import { useColleagues } from '@/features/people/useColleagues'
import { WorkspacePicker } from '@/features/workspace/WorkspacePicker'
import { graphql } from '@/lib/api/graphql'
import { languages } from '@/lib/i18n/language'
import { useSession } from '@/lib/session'
import { MoneyInput } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { asOptions } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import { AllowedPeopleInput } from './AllowedPeopleInput'
import { HoursInput } from './HoursInput'
import type { Member } from './memberQuery'
import type { MemberValues } from './memberValues'
import { PictureInput } from './PictureInput'

const ModelChoices = graphql(`
  query ModelChoices($brandId: ID!) {
    modelChoices(brandId: $brandId) {
      id
      name
    }
  }
`)

export function MemberFields({ form, member }: { form: UseFormReturnType<MemberValues>; member?: Member }) {
  const [{ data }] = useQuery({ query: ModelChoices, variables: { brandId: useSession().brand.id } })
  const colleagues = useColleagues()
  const field = form.getInputProps
  return (
    <Stack gap="lg">
      <Panel>
        <Stack>
          <PictureInput form={form} savedUrl={member?.account.pictureUrl} />
          <SimpleGrid cols={{ xs: 2 }}>
            <TextInput
              label={t('common.name')}
              placeholder={t('members.hint.name')}
              autoComplete="off"
              autoFocus={!member}
              {...field('name')}
            />
            <TextInput
              label={t('members.field.jobTitle')}
              placeholder={t('members.hint.jobTitle')}
              {...field('jobTitle')}
            />
          </SimpleGrid>
          <Textarea
            label={t('members.field.jobDescription')}
            placeholder={t('members.hint.jobDescription')}
            autosize
            minRows={3}
            {...field('jobDescription')}
          />
          <Textarea
            label={t('members.field.responsibilities')}
            description={t('members.hint.responsibilities')}
            autosize
            minRows={2}
            {...field('responsibilities')}
          />
          <TagsInput label={t('members.field.skills')} description={t('members.hint.skills')} {...field('skills')} />
        </Stack>
      </Panel>
      <Section title={t('members.group.place')}>
        <Panel>
          <Stack>
            <SimpleGrid cols={{ md: 3 }}>
              <RoleSelect description={t('members.hint.role')} {...field('roleId')} />
              <ColleaguePicker
                label={t('members.field.supervisor')}
                description={t('members.hint.supervisor')}
                placeholder=""
                data-path="supervisorId"
                error={form.errors.supervisorId}
                colleagues={colleagues.all.filter(({ account }) => account.id !== member?.account.id)}
                chosen={colleagues.find(form.values.supervisorId)?.account}
                onChoose={(id) => id && form.setFieldValue('supervisorId', id)}
              />
              <TeamSelect {...field('teamId')} />
            </SimpleGrid>
            <AllowedPeopleInput form={form} />
          </Stack>
        </Panel>
      </Section>
      <WorkspacePicker value={form.values.workspace} field={field('workspace')} />
      <Section title={t('members.group.limits')}>
        <Panel>
          <Stack>
            <SimpleGrid cols={{ xs: 2 }}>
              <MoneyInput
                label={t('members.field.monthlyBudget')}
                description={t('members.hint.monthlyBudget')}
                {...field('monthlyBudget')}
              />
              <MoneyInput
                label={t('members.field.dailyBudget')}
                placeholder={t('common.noLimit')}
                {...field('dailyBudget')}
              />
            </SimpleGrid>
            <HoursInput {...field('workingHours')} />
          </Stack>
        </Panel>
      </Section>
      <Disclosure label={t('members.group.more')}>
        <Panel>
          <Stack>
            <TextInput label={t('members.field.tone')} placeholder={t('members.hint.tone')} {...field('tone')} />
            <SimpleGrid cols={{ md: 3 }}>
              <Select
                label={t('common.language')}
                data={[{ value: '', label: t('members.brandLanguage') }, ...languages]}
                {...field('language')}
              />
              <Select
                label={t('members.field.model')}
                data={[{ value: '', label: t('members.defaultModel') }, ...asOptions(data?.modelChoices ?? [])]}
                {...field('modelId')}
              />
              <NumberInput
                label={t('members.field.parallelTasks')}
                min={1}
                max={20}
                allowDecimal={false}
                hideControls
                {...field('parallelTasks')}
              />
            </SimpleGrid>
          </Stack>
        </Panel>
      </Disclosure>
    </Stack>
  )
}
