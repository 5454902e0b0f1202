import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconCheck, IconPencil, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { announce } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'
import type { Approval } from './approvalQuery'
import { outliving, useApprove } from './useApprove'

const Reject = graphql(`
  mutation Reject($id: ID!, $reason: String!) {
    reject(id: $id, reason: $reason) {
      id
    }
  }
`)

export interface VerdictProps {
  approval: Approval
  onSettled?: () => void
}

export function Verdict({
  approval,
  onSettled,
  onChoose,
}: VerdictProps & { onChoose: (mode: 'change' | 'reject') => void }) {
  const { form, approve, conditions } = useApprove(approval, onSettled)
  const submit = form.onSubmit(() => approve())
  return (
    <form noValidate onSubmit={(event) => (form.submitting ? event.preventDefault() : submit(event))}>
      <Stack gap="sm">
        {conditions}
        <Group gap="xs">
          <Button
            type="submit"
            color={approval.confirmation ? 'red' : undefined}
            leftSection={<IconCheck size={16} />}
            loading={form.submitting}
            // The second half of a double click may land on the approval that comes next.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
            flex={{ base: '1 1 100%', xs: 'none' }}
            data-key="a"
          >
            {t('approvals.approve')}
          </Button>
          {approval.fields.length > 0 && (
            <Button {...other} leftSection={<IconPencil size={16} />} onClick={() => onChoose('change')} data-key="e">
              {t('approvals.change')}
            </Button>
          )}
          <Button {...other} leftSection={<IconX size={16} />} onClick={() => onChoose('reject')} data-key="r">
            {t('approvals.reject')}
          </Button>
          {approval.expiresAt && (
            <Text size="xs" c="yellow" ml="auto">
              {t('approvals.expires', { time: formatTime(approval.expiresAt) })}
            </Text>
          )}
        </Group>
      </Stack>
    </form>
  )
}

const other = { variant: 'default', flex: { base: '1 1 auto', xs: 'none' } }

export function RejectForm({ approval, onSettled, onClose }: VerdictProps & { onClose: () => void }) {
  const { id, title, member } = approval
  const [reject] = useAction(Reject)
  const form = useForm({ initialValues: { reason: '' }, validate: { reason: checkFilled } })

  async function submit({ reason }: typeof form.values) {
    if (!(await reject({ id, reason }, outliving(form)))) return
    announce(t('approvals.rejected', { title }))
    onSettled?.()
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('approvals.reject')} onCancel={onClose}>
      <Textarea
        label={t('approvals.rejectPrompt')}
        description={t('approvals.rejectHint', { name: member.account.name })}
        autosize
        minRows={2}
        autoFocus
        {...form.getInputProps('reason')}
      />
    </Form>
  )
}
