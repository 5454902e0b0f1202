import { t } from 'i18next'
import type { CombinedError } from 'urql'

export const hasCode = (error: CombinedError | undefined, code: string) =>
  error?.graphQLErrors.some((cause) => cause.extensions.code === code) ?? false

/** It says nothing about the data: the same request may work in a moment. */
export const isPassing = (error: CombinedError | undefined) =>
  !!error?.networkError || hasCode(error, 'INTERNAL') || hasCode(error, 'RATE_LIMITED')

/** The server's own words, which come translated. */
export const messageOf = (error: CombinedError) => error.graphQLErrors[0]?.message ?? t('common.unreachable')

/** The API's name of the input at fault. */
export function fieldOf(error: CombinedError) {
  const field = error.graphQLErrors[0]?.extensions.field
  return typeof field === 'string' ? field : undefined
}
