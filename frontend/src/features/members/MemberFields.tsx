import { NumberInput, Select, SimpleGrid, Stack, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { RehearseButton } from '@/features/exams/RehearseButton'
import { useModelChoices } from '@/features/models/useModelChoices'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { RoleSelect, TeamSelect } from '@/features/people/placement'
import { useColleagues } from '@/features/people/useColleagues'
import type { Proposed } from '@/features/workspace/Proposal'
import { WorkspacePicker } from '@/features/workspace/WorkspacePicker'
import { languages } from '@/lib/i18n/language'
import { MoneyInput } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { asOptions } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { AllowedPeopleInput } from './AllowedPeopleInput'
import { HoursInput } from './HoursInput'
import { JobFields } from './JobFields'
import type { Member } from './memberQuery'
import type { MemberValues } from './memberValues'
import { PictureInput } from './PictureInput'

interface MemberFieldsProps {
  form: UseFormReturnType<MemberValues>
  member?: Member
  proposed?: Proposed[]
  focusName?: boolean
}

export function MemberFields({ form, member, proposed, focusName }: MemberFieldsProps) {
  const models = useModelChoices()
  const colleagues = useColleagues()
  const field = form.getInputProps
  return (
    <Stack gap="lg">
      <Panel>
        <Stack>
          <PictureInput form={form} savedUrl={member?.account.pictureUrl} />
          <JobFields form={form} focusName={focusName} />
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
      <WorkspacePicker value={form.values.workspace} field={field('workspace')} proposed={proposed} />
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
                data={[{ value: '', label: t('members.defaultModel') }, ...asOptions(models)]}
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
            {member && !member.account.runsOutside && form.isDirty('modelId') && (
              <Notice
                tone="gray"
                action={<RehearseButton size="xs" memberId={member.id} change={{ modelId: form.values.modelId }} />}
              >
                {t('exams.rehearseModel', { name: member.account.name })}
              </Notice>
            )}
          </Stack>
        </Panel>
      </Disclosure>
    </Stack>
  )
}
