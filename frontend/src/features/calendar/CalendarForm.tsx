import { Radio, Select, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { ConsentInputs } from '@/features/mail/ConsentInputs'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { browserTimeZone } from '@/lib/dates'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { exactText, SecretInput, TimeZoneSelect } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import type { Calendar } from './calendarQuery'
import { inputOf, valuesFor, type CalendarValues } from './calendarValues'
import { calendar as texts } from './texts'

const FindCalendars = graphql(`
  mutation FindCalendars($input: CalendarInput!) {
    findCalendars(input: $input) {
      url
      name
    }
  }
`)
const SaveCalendar = graphql(`
  mutation SaveCalendar($input: CalendarInput!) {
    saveCalendar(input: $input) {
      id
    }
  }
`)

export function CalendarForm({ calendar }: { calendar?: Calendar }) {
  const brandId = useSession().brand.id
  const [find] = useAction(FindCalendars)
  const [save] = useAction(SaveCalendar)
  const [found, setFound] = useState<{ url: string; name: string }[]>()
  const form = useForm<CalendarValues>({
    initialValues: {
      ...valuesFor(calendar?.kind ?? 'CALDAV', calendar),
      timeZone: calendar?.timeZone ?? browserTimeZone(),
    },
    onValuesChange(now, before) {
      if ((['kind', 'url', 'username'] as const).some((name) => now[name] !== before[name])) setFound(undefined)
    },
  })
  const { values, getInputProps: field } = form
  const kept = calendar?.kind === values.kind ? t('mail.kept') : undefined

  async function submit(typed: CalendarValues) {
    const input = { ...inputOf(typed), brandId }
    if (found) input.url = typed.chosen
    else if (typed.kind === 'CALDAV' && (typed.password || !kept)) {
      const all = (await find({ input }, form))?.findCalendars
      if (!all?.[0]) return
      input.url = all[0].url
      if (all.length > 1) {
        form.setFieldValue('chosen', input.url)
        return setFound(all)
      }
    }
    if (!(await save({ input }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={kept ? undefined : t('calendar.connect')}>
      <SimpleGrid cols={{ xs: 2 }}>
        <Select
          label={t('calendar.provider')}
          data-autofocus
          data={keysOf(texts.kind).map((value) => ({ value, label: t(`calendar.kind.${value}`) }))}
          value={values.kind}
          onChange={(chosen) => {
            if (chosen) form.setValues(valuesFor(chosen, calendar))
            form.clearErrors()
          }}
        />
        <TimeZoneSelect {...field('timeZone')} />
      </SimpleGrid>
      {values.kind === 'CALDAV' && (
        <>
          <TextInput
            label={t('calendar.address')}
            description={t('calendar.addressHint')}
            placeholder="caldav.example.org"
            inputMode="url"
            {...exactText}
            {...field('url')}
          />
          {/^\s*http:/i.test(values.url) && <Notice>{t('calendar.unencrypted')}</Notice>}
          <SimpleGrid cols={{ xs: 2 }}>
            <TextInput label={t('logins.username')} {...exactText} {...field('username')} />
            <SecretInput
              label={t('access.password')}
              description={t('logins.secretHint')}
              placeholder={kept}
              autoComplete="new-password"
              {...field('password')}
            />
          </SimpleGrid>
        </>
      )}
      {values.kind === 'LINK' && (
        <SecretInput
          label={t('calendar.link')}
          description={t('calendar.linkHint')}
          placeholder={kept}
          autoComplete="off"
          {...field('url')}
        />
      )}
      {(values.kind === 'GOOGLE' || values.kind === 'MICROSOFT') && (
        <ConsentInputs provider={values.kind} field={field} steps={t(`calendar.steps.${values.kind}`)} kept={kept}>
          {values.kind === 'GOOGLE' && (
            <TextInput label={t('calendar.account')} inputMode="email" {...exactText} {...field('username')} />
          )}
        </ConsentInputs>
      )}
      {found && (
        <Radio.Group label={t('calendar.which')} {...field('chosen')}>
          <Stack gap={6} mt={6}>
            {found.map(({ url, name }, index) => (
              <Radio key={url} value={url} label={name} autoFocus={index === 0} />
            ))}
          </Stack>
        </Radio.Group>
      )}
    </Form>
  )
}
