import { TagsInput, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { lines } from '@/features/members/memberValues'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import type { Entry } from './useDirectory'

const DescribePerson = graphql(`
  mutation DescribePerson($brandId: ID!, $accountId: ID, $input: PositionInput!) {
    describePerson(brandId: $brandId, accountId: $accountId, input: $input) {
      jobTitle
    }
  }
`)

interface PositionProps {
  /** Defaults to the viewer. */
  accountId?: string
  position: Pick<Entry, 'jobTitle' | 'responsibilities' | 'skills'>
  onClose?: () => void
}

export function PositionForm({ accountId, position, onClose }: PositionProps) {
  const brandId = useSession().brand.id
  const [describe] = useAction(DescribePerson)
  const form = useForm({
    initialValues: {
      jobTitle: position.jobTitle ?? '',
      responsibilities: position.responsibilities.join('\n'),
      skills: position.skills,
    },
  })

  async function submit({ jobTitle, responsibilities, skills }: typeof form.values) {
    const input = { jobTitle: jobTitle || null, responsibilities: lines(responsibilities), skills }
    if (!(await describe({ brandId, accountId, input }, form))) return
    announce(t('common.saved'))
    onClose?.()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={onClose} submitLabel={t('directory.savePosition')}>
      <TextInput
        label={t('members.field.jobTitle')}
        placeholder={t('directory.jobTitleHint')}
        data-autofocus
        {...form.getInputProps('jobTitle')}
      />
      <Textarea
        label={t('members.field.responsibilities')}
        description={t('directory.linesHint')}
        autosize
        minRows={2}
        {...form.getInputProps('responsibilities')}
      />
      <TagsInput
        label={t('members.field.skills')}
        description={t('members.hint.skills')}
        {...form.getInputProps('skills')}
      />
    </Form>
  )
}
