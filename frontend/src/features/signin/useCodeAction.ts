import type { UseFormReturnType } from '@mantine/form'
import { useState } from 'react'
import { useMutation, type AnyVariables, type TypedDocumentNode } from 'urql'
import { fieldOf } from '@/lib/api/errors'
import { showOnForm } from '@/lib/api/useAction'

/** `useAction` for a way in that may turn out to need the code of a second factor. Asking for it is no error. */
export function useCodeAction<Data, Variables extends AnyVariables>(mutation: TypedDocumentNode<Data, Variables>) {
  const [{ fetching }, execute] = useMutation(mutation)
  const [needsCode, setNeedsCode] = useState(false)

  async function run(variables: Variables, form: Pick<UseFormReturnType<unknown>, 'setErrors' | 'getInputNode'>) {
    const { data, error } = await execute(variables)
    if (!error) return data
    if (!needsCode && fieldOf(error) === 'code') setNeedsCode(true)
    else showOnForm(form, error)
  }

  return [run, needsCode, fetching] as const
}
