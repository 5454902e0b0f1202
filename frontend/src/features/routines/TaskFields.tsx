import { NumberInput, Select, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { useJobProfiles } from '@/features/members/useJobProfiles'
import { useColleagues } from '@/features/people/useColleagues'
import { priorityOptions, typeOptions } from '@/features/tasks/choices'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import type { Routine } from './routineQueries'
import { byProfile, type RoutineForm } from './routineValues'
import { routines } from './texts'

export function TaskFields({ form, routine }: { form: RoutineForm; routine?: Routine }) {
  const { can } = useSession()
  const { all, addressable } = useColleagues()
  const { profiles = [] } = useJobProfiles()
  const field = form.getInputProps

  const members = all
    .filter((colleague) => addressable.includes(colleague) || colleague.member?.id === routine?.memberId)
    .flatMap(({ account, jobTitle, member }) =>
      member ? [{ value: member.id, label: [account.name, jobTitle].filter(Boolean).join(' · ') }] : [],
    )
  const jobs = profiles
    .filter(({ key, available }) => available || key === routine?.profileKey)
    .map(({ key, title }) => ({ value: byProfile + key, label: t('routines.anyOfProfile', { title }) }))
  const readers = keysOf(routines.reportTo).map((value) => ({
    value,
    label: t(`routines.reportTo.${value}`),
    disabled: (value === 'SUPERVISOR' && !can('TEAM_MANAGE')) || (value === 'BRIEFING' && !can('ACCESS_DELEGATE')),
  }))

  return (
    <Stack>
      <SimpleGrid cols={{ sm: 2 }}>
        <Select
          label={t('routines.field.member')}
          placeholder={t('routines.chooseMember')}
          data={[
            { group: t('routines.byName'), items: members },
            { group: t('routines.byProfile'), items: jobs },
          ]}
          searchable
          nothingFoundMessage={t('common.nothingFound')}
          {...field('memberId')}
        />
        <Select label={t('routines.field.reportTo')} data={readers} {...field('reportTo')} />
      </SimpleGrid>
      <TextInput
        label={t('tasks.field.title')}
        description={t('routines.dateHint')}
        autoComplete="off"
        {...field('title')}
      />
      <Textarea label={t('tasks.field.description')} autosize minRows={4} {...field('description')} />
      <SimpleGrid cols={{ xs: 3 }}>
        <Select label={t('tasks.field.type')} data={typeOptions()} {...field('type')} />
        <Select label={t('tasks.field.priority')} data={priorityOptions()} {...field('priority')} />
        <NumberInput
          label={t('routines.field.dueInDays')}
          placeholder={t('routines.noDueDate')}
          description={t('routines.dueHint')}
          min={0}
          max={365}
          allowDecimal={false}
          hideControls
          {...field('dueInDays')}
        />
      </SimpleGrid>
    </Stack>
  )
}
