import { MultiSelect, Stack, Switch } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { useColleagues } from '@/features/people/useColleagues'
import { asOptions } from '@/ui/inputs'
import type { MemberValues } from './memberValues'

export function AllowedPeopleInput({ form }: { form: UseFormReturnType<MemberValues> }) {
  const people = useColleagues().all.flatMap(({ account }) => (account.isAI ? [] : [account]))
  const restricted = form.values.allowedPeopleIds !== null
  return (
    <Stack gap="sm">
      <Switch
        label={t('members.restrict')}
        checked={restricted}
        onChange={() => form.setFieldValue('allowedPeopleIds', restricted ? null : [])}
      />
      {restricted && (
        <MultiSelect
          label={t('members.field.allowedPeople')}
          description={t('members.hint.allowedPeople')}
          data={asOptions(people)}
          searchable
          hidePickedOptions
          nothingFoundMessage={t('common.nothingFound')}
          {...form.getInputProps('allowedPeopleIds')}
        />
      )}
    </Stack>
  )
}
