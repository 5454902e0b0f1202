import { Checkbox, TextInput } from '@mantine/core'
import { useForm, type FormErrors, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { revealField, useAction, wholeForm } from '@/lib/api/useAction'
import { announce, complain } from '@/lib/toast'
import type { Approval } from './approvalQuery'
import { NewerMail } from './NewerMail'

const Approve = graphql(`
  mutation Approve($id: ID!, $changes: JSON, $fromNowOn: Boolean, $confirmation: String, $seenLetterId: ID) {
    approve(
      id: $id
      changes: $changes
      fromNowOn: $fromNowOn
      confirmation: $confirmation
      seenLetterId: $seenLetterId
    ) {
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
  const { id, confirmation: word, canAllowFromNowOn, member, title, overtakenBy } = approval
  const [send] = useAction(Approve)
  const form = useForm({
    initialValues: { typed: {} as Record<string, string>, confirmation: '', fromNowOn: false, seenLetterId: '' },
  })

  async function approve(changes?: Record<string, unknown>) {
    const { confirmation, fromNowOn, seenLetterId } = form.getValues()
    // A mail can come in under a finger that is about to approve, so showing it is not enough.
    if (overtakenBy && seenLetterId !== overtakenBy.id) {
      form.setFieldError('seenLetterId', t('letters.readFirst'))
      return revealField(form.getInputNode('seenLetterId'))
    }
    const answer = { id, changes, confirmation, fromNowOn, seenLetterId: seenLetterId || null }
    if (!(await send(answer, outliving(form)))) return
    announce(t('approvals.approved', { title }))
    onSettled?.()
  }

  const conditions = (
    <>
      <NewerMail approval={approval}>
        <Checkbox
          label={t('letters.read')}
          data-path="seenLetterId"
          checked={form.values.seenLetterId === overtakenBy?.id}
          error={form.errors.seenLetterId}
          onChange={({ currentTarget: { checked } }) =>
            form.setFieldValue('seenLetterId', (checked && overtakenBy?.id) || '')
          }
        />
      </NewerMail>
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
