import { IconPlug, IconRss, IconSearch, IconUsers, IconWorld } from '@tabler/icons-react'
import { t } from 'i18next'
import { browserTimeZone } from '@/lib/dates'
import { locale } from '@/lib/i18n/language'
import type { Watch } from './watchFields'

export const sourceIcons = {
  PAGE: IconWorld,
  FEED: IconRss,
  SEARCH: IconSearch,
  OPERATION: IconPlug,
  COLLEAGUE: IconUsers,
}

export const formatNumber = (value: number) => value.toLocaleString(locale(), { maximumFractionDigits: 6 })

/** Other times on the page are on the viewer's clock, so the brand's is named where it differs. */
export function describeRhythm({ rhythm, weekday, timeOfDay }: Watch, timeZone: string) {
  const time = timeZone === browserTimeZone() ? timeOfDay : `${timeOfDay} (${timeZone})`
  return t(`watches.when.${rhythm}`, { day: t(`watches.day.${weekday}`), time })
}

export const describeTarget = ({ target, owner, channel }: Watch) =>
  target === 'CHANNEL' && !channel
    ? t('watches.target.CHANNEL')
    : t(`watches.goesTo.${target}`, { name: owner.name, channel: channel?.name ?? '' })

export function describeHit({ threshold, criteria }: Watch) {
  const crossing =
    threshold &&
    `${threshold.field} ${t(threshold.above ? 'watches.above' : 'watches.below')} ${formatNumber(threshold.value)}`
  return [crossing, criteria].filter(Boolean).join(' · ') || t('watches.anyChange')
}
