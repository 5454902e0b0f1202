import { Box, Group, Text, Title } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { formatDay } from '@/lib/dates'
import { locale } from '@/lib/i18n/language'
import { Panel } from '@/ui/Page'
import classes from './Chart.module.css'
import type { Figures } from './figureFields'
import { valueIn, wordIn, type Measure } from './measures'

const formatShortDay = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(locale(), { day: 'numeric', month: 'short' })

/** One measure over the weeks. Its head reads out the week under the pointer, or else the latest that has a value. */
export function Chart({ measure, weeks }: { measure: Measure; weeks: Figures[] }) {
  const [pointed, point] = useState<number>()
  const values = weeks.map((week) => valueIn(week, measure))
  const latest = values.findLastIndex((value) => value !== null)
  const shown = pointed ?? latest
  const top = measure.top(Math.max(...values.map((value) => value ?? 0)))
  const heights = values.map((value) => (value === null ? null : (value / top) * 100))
  const side = measure.shape === 'line' ? 'bottom' : 'height'
  const week = weeks[shown]
  return (
    <Panel>
      <Group justify="space-between" align="flex-start" wrap="nowrap" gap="sm">
        <Box miw={0}>
          <Title order={3}>{t(`performance.figure.${measure.key}`)}</Title>
          <Text size="xs" c="dimmed" mt={2}>
            {t(`performance.meaning.${measure.key}`)}
          </Text>
        </Box>
        {week && (
          <Box ta="end" flex="none" miw="7.5rem">
            <Text size="lg" fw={600} lh={1.25}>
              {wordIn(week, measure)}
            </Text>
            <Text size="xs" c="dimmed" mt={2}>
              {week === weeks.at(-1) ? t('performance.soFar') : t('performance.weekOf', { day: formatDay(week.from) })}
            </Text>
          </Box>
        )}
      </Group>
      {latest < 0 ? (
        <div className={classes.empty}>{t('performance.nothing')}</div>
      ) : (
        // The table below the charts holds the same values for screen readers and the keyboard.
        <div className={classes.chart} aria-hidden>
          <div className={classes.scale}>
            <span>{measure.format(top)}</span>
            <span>{measure.format(top / 2)}</span>
            <span>0</span>
          </div>
          <div className={classes.plot} onMouseLeave={() => point(undefined)}>
            {measure.shape === 'line' && <Line heights={heights} />}
            {heights.map((height, index) => (
              <div key={index} data-pointed={index === pointed || undefined} onMouseEnter={() => point(index)}>
                {height !== null && <span className={classes[measure.shape]} style={{ [side]: `${height}%` }} />}
              </div>
            ))}
          </div>
          <div className={classes.days}>
            {weeks.map(({ from }) => (
              <span key={from}>{formatShortDay(from)}</span>
            ))}
          </div>
        </div>
      )}
    </Panel>
  )
}

/** It runs through the weeks that have a value. Only those get a dot. */
function Line({ heights }: { heights: (number | null)[] }) {
  const points = heights.flatMap((height, index) => (height === null ? [] : `${index + 0.5},${100 - height}`))
  return (
    <svg viewBox={`0 0 ${heights.length} 100`} preserveAspectRatio="none">
      <polyline points={points.join(' ')} />
    </svg>
  )
}
