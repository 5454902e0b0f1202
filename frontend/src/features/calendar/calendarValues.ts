import type { Calendar } from './calendarQuery'

/** What a kind's form starts with: the saved calendar if it is of that kind, and else nothing. */
export function valuesFor(kind: Calendar['kind'], calendar?: Calendar) {
  const saved = calendar?.kind === kind ? calendar : undefined
  return {
    kind,
    url: saved?.url ?? '',
    username: saved?.username ?? '',
    password: '',
    clientId: (saved?.login.kind === 'OAUTH_CONSENT' && saved.login.name) || '',
    clientSecret: '',
    tenant: '',
    /** The address of one of several calendars that were found. */
    chosen: '',
  }
}

export type CalendarValues = ReturnType<typeof valuesFor> & { timeZone: string }

/** A secret that is left out stays as it is stored. */
export function inputOf({ kind, timeZone, url, username, password, clientId, clientSecret, tenant }: CalendarValues) {
  if (kind === 'LINK') return { kind, timeZone, url }
  if (kind === 'CALDAV') return { kind, timeZone, url, username, password }
  return { kind, timeZone, username, clientId, clientSecret, tenant }
}
