import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { readJson } from '@/features/operations/trialArguments'
import { locale } from '@/lib/i18n/language'
import { readMoney } from '@/lib/money'
import { checkChosen, checkFilled } from '@/ui/Form'
import type { Watch } from './watchFields'

export const valuesOf = (watch?: Watch) => ({
  name: watch?.name ?? '',
  sourceType: watch?.sourceType ?? 'PAGE',
  source: watch?.source ?? '',
  arguments: watch?.arguments ? JSON.stringify(watch.arguments) : '',
  /** The number's path, or nothing if every change counts. */
  threshold: watch?.threshold?.field ?? '',
  direction: watch?.threshold?.above === false ? 'below' : 'above',
  limit: watch?.threshold?.value.toLocaleString(locale(), { useGrouping: false, maximumFractionDigits: 6 }) ?? '',
  criteria: watch?.criteria ?? '',
  cooldownHours: (watch?.cooldownHours ?? 0) as number | string,
  rhythm: watch?.rhythm ?? 'DAILY',
  weekday: watch?.weekday ?? 'MONDAY',
  timeOfDay: watch?.timeOfDay ?? '08:00',
  target: watch?.target ?? 'MEMBER',
  channelId: watch?.channel?.id ?? null,
})

export type WatchValues = ReturnType<typeof valuesOf>
export type WatchForm = UseFormReturnType<WatchValues>

export const onWeb = (type: Watch['sourceType']) => type !== 'OPERATION' && type !== 'COLLEAGUE'

/** As strict as with money, since "1,250" can be read in two ways here too. */
function readLimit(text: string) {
  const unsigned = text.replace(/^\s*[-−]/, '')
  const read = readMoney(unsigned, locale())
  if ('problem' in read && read.problem === 'ambiguousAmount') return { problem: t('common.ambiguousAmount') }
  if ('problem' in read || !read.amount) return { problem: t('watches.notANumber') }
  return { value: Number(read.amount) * (unsigned === text ? 1 : -1) }
}

export const argumentsOf = (values: WatchValues): unknown =>
  values.sourceType === 'OPERATION' && values.arguments.trim() ? JSON.parse(values.arguments) : undefined

export const checks = {
  source: (source: string, { sourceType }: WatchValues) => (onWeb(sourceType) ? checkFilled : checkChosen)(source),
  arguments: (text: string) => (text.trim() && 'problem' in readJson(text) ? t('operations.notJson') : null),
  limit: (text: string, { threshold }: WatchValues) => (threshold ? readLimit(text).problem : null),
  criteria: (text: string, { sourceType }: WatchValues) => (sourceType === 'OPERATION' ? null : checkFilled(text)),
  channelId: (id: string | null, { target }: WatchValues) => (target === 'CHANNEL' ? checkChosen(id) : null),
}

/** From values that passed their checks to the API. */
export function inputOf(values: WatchValues) {
  const { threshold: field, direction, limit, ...rest } = values
  return {
    ...rest,
    arguments: argumentsOf(values),
    threshold: field ? { field, above: direction === 'above', value: readLimit(limit).value ?? 0 } : null,
    cooldownHours: Number(values.cooldownHours),
    channelId: values.target === 'CHANNEL' ? values.channelId : null,
  }
}
