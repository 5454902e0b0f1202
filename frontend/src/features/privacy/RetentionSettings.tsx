import { NumberInput, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useDebouncedValue } from '@mantine/hooks'
import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { useQuery } from 'urql'
import { client } from '@/lib/api/client'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { privacy } from './texts'

const RetentionQuery = graphql(`
  query Retention {
    retention {
      lastRunAt
      lastRunCount
      failing
      periods {
        kind
        months
      }
    }
  }
`)
const RetentionPreview = graphql(`
  query RetentionPreview($periods: [RetentionPeriodInput!]) {
    retentionPreview(periods: $periods) {
      kind
      count
    }
  }
`)
const SetRetention = graphql(`
  mutation SetRetention($periods: [RetentionPeriodInput!]!) {
    setRetention(periods: $periods) {
      failing
    }
  }
`)

type Retention = ResultOf<typeof RetentionQuery>['retention']
type Values = Record<string, number | string>

const kinds = keysOf(privacy.period)
const periodsOf = (values: Values) => kinds.map((kind) => ({ kind, months: Number(values[kind]) }))

/** Counting is costly, so it follows the periods and the runs, and not every change in the brand. */
function usePreview(values: Values, lastRunAt: string | null) {
  const [settled] = useDebouncedValue(values, 300)
  const [due, setDue] = useState<ResultOf<typeof RetentionPreview>['retentionPreview']>()
  useEffect(() => {
    let wanted = true
    void client
      .query(RetentionPreview, { periods: periodsOf(settled) }, { requestPolicy: 'network-only' })
      .then(({ data }) => wanted && setDue(data?.retentionPreview))
    return () => {
      wanted = false
    }
  }, [settled, lastRunAt])
  return due
}

export function RetentionSettings() {
  const [{ data, error }] = useQuery({ query: RetentionQuery, requestPolicy: 'network-only' })
  return data ? <RetentionForm {...data.retention} /> : <Pending error={error} />
}

function RetentionForm({ periods, lastRunAt, lastRunCount, failing }: Retention) {
  const [save] = useAction(SetRetention)
  const form = useForm<Values>({
    initialValues: Object.fromEntries(periods.map(({ kind, months }) => [kind, months || ''])),
  })
  const due = usePreview(form.values, lastRunAt)
  const total = due?.reduce((sum, { count }) => sum + count, 0)

  async function submit(values: Values) {
    if (!(await save({ periods: periodsOf(values) }, form))) return
    form.resetDirty(values)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} sticky={form.isDirty()}>
      <Section title={t('privacy.retention')} hint={t('privacy.retentionHint')}>
        {failing && <Notice tone="red">{t('privacy.failed')}</Notice>}
        <Rows>
          {kinds.map((kind) => {
            const count = due?.find((each) => each.kind === kind)?.count
            const months = Number(form.values[kind])
            const detail = (
              <>
                {t(`privacy.periodHint.${kind}`)}
                {count ? (
                  <Text size="xs" c="yellow">
                    {t('privacy.due', { count })}
                  </Text>
                ) : null}
              </>
            )
            return (
              <Row key={kind}>
                <RowText title={t(`privacy.period.${kind}`)} detail={detail} />
                <NumberInput
                  w={116}
                  aria-label={t(`privacy.period.${kind}`)}
                  placeholder={t('privacy.forEver')}
                  rightSection={months > 0 && <Text size="xs">{t('privacy.months', { count: months })}</Text>}
                  rightSectionWidth={months > 0 ? 64 : 0}
                  rightSectionPointerEvents="none"
                  allowDecimal={false}
                  allowNegative={false}
                  hideControls
                  {...form.getInputProps(kind)}
                />
              </Row>
            )
          })}
        </Rows>
        {total !== undefined && (
          <Notice tone={total ? 'yellow' : 'gray'}>
            {total ? t('privacy.due', { count: total }) : t('privacy.nothingDue')}{' '}
            {lastRunAt && t('privacy.lastRun', { count: lastRunCount, time: formatTime(lastRunAt) })}
          </Notice>
        )}
      </Section>
    </Form>
  )
}
