import { IconThumbDown, IconThumbUp } from '@tabler/icons-react'
import { t } from 'i18next'
import { useMoney } from '@/ui/amounts'
import { Panel, Section } from '@/ui/Page'
import type { Figures } from './figureFields'
import { formatDuration, formatNumber, formatShare, noValue } from './numbers'
import { Tile, Tiles } from './Tiles'

export function Totals({ total }: { total: Figures }) {
  const money = useMoney()
  const { completed, onItsOwn, leadTimeSeconds, cost, costPerTask, questions, questionRate } = total
  return (
    <Section title={t('performance.total')}>
      <Panel>
        <Tiles>
          <Tile label={t('performance.figure.completed')} detail={t('performance.alone', { count: onItsOwn })}>
            {formatNumber(completed)}
          </Tile>
          <Tile label={t('performance.figure.leadTimeSeconds')} detail={t('performance.median')}>
            {leadTimeSeconds === null ? noValue : formatDuration(leadTimeSeconds)}
          </Tile>
          <Tile
            label={t('performance.cost')}
            detail={costPerTask && t('performance.perTask', { amount: money(costPerTask) })}
          >
            {money(cost)}
          </Tile>
          <Tile label={t('performance.questionRate')} detail={t('performance.questions', { count: questions })}>
            {questionRate === null ? noValue : formatShare(questionRate)}
          </Tile>
          <Tile label={t('performance.ratings')} detail={t('performance.lessons', { count: total.lessons })}>
            <IconThumbUp size={18} color="var(--mantine-color-green-text)" role="img" title={t('ratings.good')} />
            {formatNumber(total.ratedGood)}
            <IconThumbDown
              size={18}
              color="var(--mantine-color-red-text)"
              role="img"
              title={t('ratings.bad')}
              style={{ marginInlineStart: 8 }}
            />
            {formatNumber(total.ratedBad)}
          </Tile>
        </Tiles>
      </Panel>
    </Section>
  )
}
