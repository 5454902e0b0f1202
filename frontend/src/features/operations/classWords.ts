import { t } from 'i18next'
import type { Class, ListedOperation } from './operationQueries'

/** Completion is about tasks, and the server refuses it for an operation. */
export const kindOf = ({ effect }: Class) => (!effect ? 'READ' : effect === 'COMPLETION' ? 'INTERNAL' : effect)

/** What a class says beyond its kind. */
export function particulars({
  recipientArguments,
  messageArgument,
  amountArgument,
  amountInCents,
  customerFields,
  impersonal,
  fields,
}: Class) {
  const guarded = fields.filter(({ treatment }) => treatment !== 'SHOWN').length
  return [
    recipientArguments.length > 0 && t('operations.words.recipients', { names: recipientArguments.join(', ') }),
    messageArgument && t('operations.words.message', { name: messageArgument }),
    amountArgument && t(amountInCents ? 'operations.words.cents' : 'operations.words.amount', { name: amountArgument }),
    customerFields.length > 0 && t('operations.words.customer', { names: customerFields.join(', ') }),
    impersonal && t('operations.words.impersonal'),
    guarded > 0 && t('operations.words.guarded', { count: guarded }),
  ].filter(Boolean)
}

/** The rules that are suggested for fields which have none. */
export const unprotected = (suggestion: Class, rules: Class['fields']) =>
  suggestion.fields.filter(({ path }) => !rules.some((rule) => rule.path === path))

/** How the system itself names an operation. */
export const requestOf = ({ method, path, name }: Pick<ListedOperation, 'method' | 'path' | 'name'>) =>
  method && path ? `${method} ${path}` : name
