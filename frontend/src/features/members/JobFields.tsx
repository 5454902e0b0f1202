import { MultiSelect, SimpleGrid, TagsInput, Textarea, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { MemberValues } from './memberValues'
import { useJobProfiles } from './useJobProfiles'

interface JobFieldsProps {
  form: UseFormReturnType<MemberValues>
  nameLabel?: string
  /** Starts in the name even if it is filled in. */
  focusName?: boolean
}

/** The job itself, which a member and a template have in common. */
export function JobFields({ form, nameLabel, focusName }: JobFieldsProps) {
  const { profileKey, blockKeys } = form.values
  const { profiles = [] } = useJobProfiles()
  const blocks = profiles.filter(({ key, available }) => blockKeys.includes(key) || (available && key !== profileKey))
  const field = form.getInputProps
  return (
    <>
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput
          label={nameLabel ?? t('common.name')}
          placeholder={t('members.hint.name')}
          autoComplete="off"
          autoFocus={focusName || !form.values.name}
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
      <MultiSelect
        label={t('members.field.blocks')}
        description={t('hiring.blocksHint')}
        data={blocks.map(({ key, title }) => ({ value: key, label: title }))}
        maxValues={3}
        searchable
        hidePickedOptions
        nothingFoundMessage={t('common.nothingFound')}
        {...field('blockKeys')}
      />
    </>
  )
}
