import type { UseFormReturnType } from '@mantine/form'
import { useMutation, type AnyVariables, type CombinedError, type TypedDocumentNode } from 'urql'
import { complain } from '../toast'
import { fieldOf, messageOf } from './errors'

/** Where a form keeps an error that belongs to none of its fields. */
export const wholeForm = '$form'

type ErrorTarget = Pick<UseFormReturnType<unknown>, 'setErrors' | 'getInputNode'>

export function revealField(input: HTMLElement | null) {
  input?.closest('details')?.setAttribute('open', '')
  input?.focus()
}

export function showOnForm(form: ErrorTarget, error: CombinedError) {
  const field = fieldOf(error)
  const input = field ? form.getInputNode(field) : null
  form.setErrors({ [field && input ? field : wholeForm]: messageOf(error) })
  revealField(input)
}

/**
 * A mutation that reports its own failure: on the form's field where there is one, else on the form or in a toast.
 * It resolves to undefined when it failed.
 */
export function useAction<Data, Variables extends AnyVariables>(mutation: TypedDocumentNode<Data, Variables>) {
  const [{ fetching }, execute] = useMutation(mutation)

  async function run(variables: Variables, form?: ErrorTarget) {
    const { data, error } = await execute(variables)
    if (!error) return data
    if (form) showOnForm(form, error)
    else complain(messageOf(error))
  }

  return [run, fetching] as const
}
