import { Button, Menu, Text } from '@mantine/core'
import { IconCalendar } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { useConsent } from '@/features/logins/useConsent'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { locale } from '@/lib/i18n/language'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { Ago } from '@/ui/Ago'
import { confirm, openDialog } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { CalendarForm } from './CalendarForm'
import { CalendarQuery, type Calendar } from './calendarQuery'
import { formatSpan } from './span'

const TestCalendar = graphql(`
  mutation TestCalendar($brandId: ID!) {
    testCalendar(brandId: $brandId) {
      works
      partial
      text
      events {
        title
        start
        end
        allDay
        private
      }
    }
  }
`)
const RemoveCalendar = graphql(`
  mutation RemoveCalendar($brandId: ID!) {
    removeCalendar(brandId: $brandId)
  }
`)

type Trial = ResultOf<typeof TestCalendar>['testCalendar']

const openForm = (calendar?: Calendar) => openDialog(t('calendar.title'), <CalendarForm calendar={calendar} />, 600)

/** The viewer's own calendar. */
export function CalendarSection() {
  const [{ data, error }] = useQuery({ query: CalendarQuery, variables: { brandId: useSession().brand.id } })
  return (
    <Section title={t('calendar.title')} hint={t('calendar.hint')}>
      {!data && <Pending error={error} />}
      {data?.myCalendar && <Connected key={data.myCalendar.login.id} calendar={data.myCalendar} />}
      {data?.myCalendar === null && (
        <Empty icon={IconCalendar} title={t('calendar.empty')} hint={t('calendar.emptyHint')}>
          <Button onClick={() => openForm()}>{t('calendar.add')}</Button>
        </Empty>
      )}
    </Section>
  )
}

function Connected({ calendar }: { calendar: Calendar }) {
  const brandId = useSession().brand.id
  const [test, testing] = useAction(TestCalendar)
  const [remove] = useAction(RemoveCalendar)
  const [giveConsent, starting] = useConsent()
  const [trial, setTrial] = useState<Trial>()
  const { kind, name, url, timeZone, login, trouble } = calendar
  const byConsent = login.kind === 'OAUTH_CONSENT'

  function edit() {
    setTrial(undefined)
    openForm(calendar)
  }

  async function runTest() {
    setTrial(undefined)
    setTrial((await test({ brandId }))?.testCalendar)
  }

  const askToRemove = () =>
    confirm({
      title: t('calendar.removeQuestion'),
      text: t('calendar.removeHint'),
      action: t('common.remove'),
      onConfirm: () => remove({ brandId }),
    })

  const remedy = byConsent ? (
    <Button size="xs" loading={starting} onClick={() => giveConsent(login.id)}>
      {t(login.needsConsent ? 'logins.give' : 'logins.giveAgain')}
    </Button>
  ) : (
    <Button variant="default" size="xs" onClick={edit}>
      {t('common.edit')}
    </Button>
  )
  const detail = [url ? new URL(url).host : t(`calendar.kind.${kind}`), timeZone.replaceAll('_', ' ')]
  return (
    <>
      {trouble ? (
        <Notice tone="red" action={remedy}>
          <b>{t('logins.broken')}</b> · <Ago time={trouble.since} />
          <Text>{trouble.detail}</Text>
        </Notice>
      ) : (
        login.needsConsent && <Notice action={remedy}>{t('logins.needsConsentHint')}</Notice>
      )}
      <Rows>
        <Row>
          <IconCalendar size={20} color="var(--mantine-color-dimmed)" />
          <RowText title={name} detail={detail.join(' · ')} />
          <RowFacts>
            <Button variant="default" size="xs" loading={testing} disabled={login.needsConsent} onClick={runTest}>
              {t('calendar.test')}
            </Button>
            <ActionMenu name={name}>
              <Menu.Item onClick={edit}>{t('common.edit')}</Menu.Item>
              {byConsent && !login.needsConsent && (
                <Menu.Item onClick={() => giveConsent(login.id)}>{t('logins.giveAgain')}</Menu.Item>
              )}
              <Menu.Item c="red" onClick={askToRemove}>
                {t('common.remove')}
              </Menu.Item>
            </ActionMenu>
          </RowFacts>
        </Row>
      </Rows>
      {trial?.works && <NextEvents trial={trial} timeZone={timeZone} />}
    </>
  )
}

function NextEvents({ trial: { partial, text, events }, timeZone }: { trial: Trial; timeZone: string }) {
  return (
    <>
      <Notice tone={partial ? 'yellow' : 'green'}>{text}</Notice>
      {events.length > 0 && (
        <Rows>
          {events.map((event, index) => (
            <Row key={index}>
              <RowText
                title={event.title || t('calendar.untitled')}
                detail={formatSpan(event, event.allDay, timeZone, locale())}
              />
              {event.private && <RowFacts>{t('calendar.private')}</RowFacts>}
            </Row>
          ))}
        </Rows>
      )}
    </>
  )
}
