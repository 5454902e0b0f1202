import { Checkbox, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'
import type { Lesson } from './lessonFields'

const TeachLesson = graphql(`
  mutation TeachLesson($memberId: ID!, $input: LessonInput!) {
    teachLesson(memberId: $memberId, input: $input) {
      id
    }
  }
`)
const UpdateLesson = graphql(`
  mutation UpdateLesson($id: ID!, $input: LessonInput!) {
    updateLesson(id: $id, input: $input) {
      id
    }
  }
`)

type LessonFormProps = { onSaved: () => void; onCancel: () => void } & (
  { lesson: Lesson; memberId?: undefined } | { lesson?: undefined; memberId: string }
)

/** Rewords a lesson, or teaches the member a new one. */
export function LessonForm({ lesson, memberId, onSaved, onCancel }: LessonFormProps) {
  const [teach] = useAction(TeachLesson)
  const [update] = useAction(UpdateLesson)
  const form = useForm({
    initialValues: { text: lesson?.text ?? '', appliesTo: lesson?.appliesTo ?? '', everyCustomer: false },
    validate: { text: checkFilled },
  })

  async function submit(input: typeof form.values) {
    if (!(await (lesson ? update({ id: lesson.id, input }, form) : teach({ memberId, input }, form)))) return
    announce(t('common.saved'))
    onSaved()
  }

  const confirms = lesson && lesson.state !== 'CONFIRMED'
  return (
    <Form
      form={form}
      onSubmit={submit}
      onCancel={onCancel}
      submitLabel={confirms ? t('lessons.saveAndConfirm') : undefined}
    >
      <Textarea
        label={t(lesson?.isExample ? 'lessons.example' : 'lessons.text')}
        description={t('lessons.textHint')}
        placeholder={t('lessons.textPrompt')}
        autosize
        minRows={3}
        autoFocus
        data-autofocus
        {...form.getInputProps('text')}
      />
      <TextInput
        label={t('lessons.appliesTo')}
        description={t('lessons.appliesToHint')}
        autoComplete="off"
        {...form.getInputProps('appliesTo')}
      />
      {lesson?.customerName && (
        <Checkbox
          label={t('lessons.everyCustomer', { name: lesson.customerName })}
          {...form.getInputProps('everyCustomer', { type: 'checkbox' })}
        />
      )}
    </Form>
  )
}
