import { Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql, type VariablesOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import classes from './routines.module.css'
import { formatRun } from './times'

const SchedulePreview = graphql(`
  query SchedulePreview($brandId: ID!, $schedule: ScheduleInput!, $count: Int) {
    schedulePreview(brandId: $brandId, schedule: $schedule, count: $count) {
      schedule {
        timeZone
      }
      runs {
        at
        slot
      }
    }
  }
`)

type Schedule = VariablesOf<typeof SchedulePreview>['schedule']

export function NextRuns({ schedule, count }: { schedule: Schedule; count: number }) {
  // Each render brings a new object, so it is the text that has to settle.
  const [settled] = useDebouncedValue(JSON.stringify(schedule), 250)
  const [{ data, error }] = useQuery({
    query: SchedulePreview,
    variables: { brandId: useSession().brand.id, schedule: JSON.parse(settled) as Schedule, count },
  })
  if (error) return <Text c="red">{messageOf(error)}</Text>
  const preview = data?.schedulePreview
  return (
    <ol className={classes.runs}>
      {preview?.runs.map(({ at, slot }) => (
        <li key={at}>
          {formatRun(at, preview.schedule.timeZone)}{' '}
          {at !== slot && (
            <Text span size="xs" c="dimmed">
              {t('routines.afterQuiet')}
            </Text>
          )}
        </li>
      ))}
    </ol>
  )
}
