import { useForm, type FormValidateInput } from '@mantine/form'
import { useState } from 'react'
import { keepDraft, readDraft } from './draft'

export interface Saved<Values> {
  /** Zero while nothing is saved. */
  version: number
  values: Values
}

/**
 * A form for a text that has versions. What is typed outlives a reload, along with the version that it began from, so
 * that a colleague's change is noticed even then.
 */
export function useVersionedForm<Values extends Record<string, unknown>>(
  name: string,
  saved: Saved<Values>,
  validate: FormValidateInput<Values>,
) {
  const [{ base, typed }] = useState<{ base: Saved<Values>; typed?: Values }>(() => {
    const kept = readDraft(name)
    return kept ? JSON.parse(kept) : { base: saved }
  })
  const form = useForm<Values>({
    initialValues: typed ?? base.values,
    validate,
    onValuesChange: (values) => keepDraft(name, JSON.stringify({ base, typed: values })),
  })
  return { form, base, resumed: !!typed, overtaken: saved.version > base.version, forget: () => keepDraft(name, '') }
}
