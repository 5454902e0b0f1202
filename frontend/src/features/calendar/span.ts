interface Span {
  start: string
  end: string
}

/** An event's time on the calendar's own clock, with its weekday. Whole days end with their last one. */
export function formatSpan({ start, end }: Span, allDay: boolean, timeZone: string, locale: string) {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric', timeZone } as const
  const format = new Intl.DateTimeFormat(locale, allDay ? day : { ...day, hour: 'numeric', minute: '2-digit' })
  return format.formatRange(Date.parse(start), Date.parse(end) - (allDay ? 1 : 0))
}

/** A zone's name, with the offset that it has at an instant. */
export function formatZone(timeZone: string, at: string, locale: string) {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'shortOffset' }).formatToParts(Date.parse(at))
  return `${timeZone.replaceAll('_', ' ')} (${parts.find(({ type }) => type === 'timeZoneName')?.value})`
}
