import { Checkbox, MultiSelect, Select, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { priorityOptions, statusOptions, typeOptions } from '@/features/tasks/choices'
import { keysOf } from '@/lib/i18n/texts'
import type { RoutineForm } from './routineValues'
import { routines } from './texts'

const filters = [
  ['taskTypes', typeOptions],
  ['priorities', priorityOptions],
  ['statuses', statusOptions],
] as const

export function EventFields({ form }: { form: RoutineForm }) {
  const colleagues = useColleagues()
  const field = form.getInputProps
  return (
    <Stack>
      <Select
        label={t('routines.whatHappens')}
        description={t('routines.eventHint')}
        data={keysOf(routines.event).map((value) => ({ value, label: t(`routines.event.${value}`) }))}
        {...field('event')}
      />
      <SimpleGrid cols={{ sm: 3 }}>
        {filters.map(([name, options]) => (
          <MultiSelect<string>
            key={name}
            label={t(`routines.only.${name}`)}
            placeholder={form.values[name].length ? undefined : t('routines.any')}
            data={options()}
            {...field(name)}
          />
        ))}
      </SimpleGrid>
      <SimpleGrid cols={{ sm: 2 }}>
        <ColleaguePicker
          label={t('routines.only.assignee')}
          placeholder={t('tasks.filter.anyone')}
          optional
          data-path="assigneeId"
          error={form.errors.assigneeId}
          colleagues={colleagues.all}
          chosen={colleagues.find(form.values.assigneeId)?.account}
          onChoose={(id) => form.setFieldValue('assigneeId', id ?? '')}
        />
        <TextInput label={t('routines.only.titleContains')} autoComplete="off" {...field('titleContains')} />
      </SimpleGrid>
      <Checkbox label={t('routines.subtasks')} {...field('subtasks', { type: 'checkbox' })} />
    </Stack>
  )
}
