import { Checkbox, TextInput } from '@mantine/core'
import { useForm, type FormErrors, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction, wholeForm } from '@/lib/api/useAction'
import { announce, complain } from '@/lib/toast'
import type { Approval } from './approvalQuery'

const Approve = graphql(`
  mutation Approve($id: ID!, $changes: JSON, $fromNowOn: Boolean, $confirmation: String) {
    approve(id: $id, changes: $changes, fromNowOn: $fromNowOn, confirmation: $confirmation) {
      id
    }
  }
`)

/** A refusal such as "already decided" goes to a toast, since the form is about to disappear. */
export function outliving(form: Pick<UseFormReturnType<unknown>, 'setErrors' | 'getInputNode'>) {
  return {
    getInputNode: form.getInputNode,
    setErrors(errors: FormErrors | ((before: FormErrors) => FormErrors)) {
      if (wholeForm in errors) complain(String(errors[wholeForm]))
      else form.setErrors(errors)
    },
  }
}

/** The form of an approval, with or without changes. `conditions` are the inputs that both have. */
export function useApprove(approval: Approval, onSettled?: () => void) {
  const { id, confirmation: word, canAllowFromNowOn, member, title } = approval
  const [send] = useAction(Approve)
  const form = useForm({ initialValues: { typed: {} as Record<string, string>, confirmation: '', fromNowOn: false } })

  async function approve(changes?: Record<string, unknown>) {
    const { confirmation, fromNowOn } = form.getValues()
    if (!(await send({ id, changes, confirmation, fromNowOn }, outliving(form)))) return
    announce(t('approvals.approved', { title }))
    onSettled?.()
  }

  const conditions = (
    <>
      {word && (
        <TextInput
          label={t('approvals.confirm', { word })}
          autoComplete="off"
          autoCapitalize="characters"
          maw={420}
          {...form.getInputProps('confirmation')}
        />
      )}
      {canAllowFromNowOn && (
        <Checkbox
          label={t('approvals.fromNowOn')}
          description={form.values.fromNowOn && t('approvals.fromNowOnHint', { name: member.account.name, title })}
          {...form.getInputProps('fromNowOn', { type: 'checkbox' })}
        />
      )}
    </>
  )
  return { form, approve, conditions }
}

export type ApprovalForm = ReturnType<typeof useApprove>['form']
