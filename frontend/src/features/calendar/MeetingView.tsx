import { Text } from '@mantine/core'
import { t } from 'i18next'
import classes from '@/features/approvals/approvals.module.css'
import { locale } from '@/lib/i18n/language'
import type { Meeting } from './meetingFields'
import { formatSpan, formatZone } from './span'

export function MeetingView({ meeting, newRecipients }: { meeting: Meeting; newRecipients: string[] }) {
  const { title, allDay, timeZone, place, notes, notice, attendees, was } = meeting
  return (
    <>
      <dl className={classes.values}>
        <dt>{t('calendar.field.title')}</dt>
        <dd>
          <b>{title || t('calendar.untitled')}</b>
        </dd>
        {was && (
          <>
            <dt>{t('calendar.was')}</dt>
            <dd>{formatSpan(was, allDay, timeZone, locale())}</dd>
          </>
        )}
        <dt>{t(was ? 'calendar.movesTo' : 'calendar.when')}</dt>
        <dd>
          <b>{formatSpan(meeting, allDay, timeZone, locale())}</b>
          <Text size="xs" c="dimmed">
            {formatZone(timeZone, meeting.start, locale())}
          </Text>
        </dd>
        {place && (
          <>
            <dt>{t('calendar.field.place')}</dt>
            <dd>{place}</dd>
          </>
        )}
        <dt>{t('calendar.field.attendees')}</dt>
        <dd>
          {!attendees.length && t('calendar.nobody')}
          {attendees.map((address) => (
            <div key={address}>
              {newRecipients.includes(address) ? (
                <mark className={classes.new}>
                  {address} · {t('approvals.mail.new')}
                </mark>
              ) : (
                address
              )}
            </div>
          ))}
        </dd>
      </dl>
      {notes && <Text className={classes.text}>{notes}</Text>}
      {notice && (
        <div>
          <Text size="xs" c="dimmed">
            {t('approvals.mail.notice')}
          </Text>
          <Text className={classes.text}>{notice}</Text>
        </div>
      )}
      {was && (
        <Text size="xs" c="dimmed">
          {was.recurring && `${t('calendar.onlyThis')} `}
          {t('calendar.asRead')}
        </Text>
      )}
    </>
  )
}
