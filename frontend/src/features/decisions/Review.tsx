import { Button, Group, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconArrowBackUp, IconCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { SetStatus } from '@/features/tasks/operations'
import type { TaskStatus } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'

interface ReviewProps {
  taskId: string
  onSettled?: () => void
}

export function Review({ taskId, onSettled }: ReviewProps) {
  const [setStatus, busy] = useAction(SetStatus)
  const [returning, setReturning] = useState(false)

  async function accept() {
    if (!(await setStatus({ id: taskId, status: 'DONE' }))) return
    announce(t('decisions.accepted'))
    onSettled?.()
  }

  if (returning)
    return <ReturnForm taskId={taskId} status="IN_PROGRESS" onSettled={onSettled} onClose={() => setReturning(false)} />
  return (
    <Group gap="xs">
      <Button
        leftSection={<IconCheck size={16} />}
        loading={busy}
        // The second half of a double click may land on the result that comes next.
        onClick={(event) => event.detail > 1 || accept()}
        data-key="a"
      >
        {t('decisions.accept')}
      </Button>
      <Button
        variant="default"
        leftSection={<IconArrowBackUp size={16} />}
        onClick={() => setReturning(true)}
        data-key="r"
      >
        {t('decisions.return')}
      </Button>
    </Group>
  )
}

export function ReturnForm({
  taskId,
  status,
  onSettled,
  onClose,
}: ReviewProps & { status: TaskStatus; onClose: () => void }) {
  const [setStatus] = useAction(SetStatus)
  const form = useForm({ initialValues: { comment: '' }, validate: { comment: checkFilled } })

  async function submit({ comment }: typeof form.values) {
    if (!(await setStatus({ id: taskId, status, comment }, form))) return
    onSettled?.()
    onClose()
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('decisions.sendBack')} onCancel={onClose}>
      <Textarea
        label={t('decisions.returnPrompt')}
        autosize
        minRows={2}
        autoFocus
        data-autofocus
        {...form.getInputProps('comment')}
      />
    </Form>
  )
}
