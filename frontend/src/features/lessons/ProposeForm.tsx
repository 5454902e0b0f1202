import { Select, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql, type VariablesOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import type { Lesson } from './lessonFields'
import { lessons } from './texts'

const ProposeTeamLesson = graphql(`
  mutation ProposeTeamLesson($id: ID!, $as: TeamLessonKind!) {
    proposeTeamLesson(id: $id, as: $as) {
      id
    }
  }
`)

export function ProposeForm({ lesson }: { lesson: Lesson }) {
  const [propose] = useAction(ProposeTeamLesson)
  const form = useForm<VariablesOf<typeof ProposeTeamLesson>>({ initialValues: { id: lesson.id, as: 'INSTRUCTION' } })

  async function submit(values: typeof form.values) {
    if (!(await propose(values, form))) return
    announce(t('lessons.proposed'))
    closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={t('lessons.sendProposal')}>
      <Text>{t('lessons.quote', { text: lesson.text })}</Text>
      <Select
        label={t('lessons.becomes')}
        description={t(`lessons.kindHint.${form.values.as}`)}
        data={keysOf(lessons.kind).map((value) => ({ value, label: t(`lessons.kind.${value}`) }))}
        data-autofocus
        {...form.getInputProps('as')}
      />
      <Text c="dimmed">{t('lessons.proposeHint')}</Text>
    </Form>
  )
}
