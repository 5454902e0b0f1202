import { t } from 'i18next'
import { formatDay } from '@/lib/dates'
import { Disclosure } from '@/ui/Disclosure'
import { Section } from '@/ui/Page'
import { Chart } from './Chart'
import type { Figures } from './figureFields'
import { useMeasures, wordIn } from './measures'
import classes from './performance.module.css'

export function Weeks({ weeks }: { weeks: Figures[] }) {
  const measures = useMeasures()
  return (
    <Section title={t('performance.weeks')}>
      <div className={classes.charts}>
        {measures.map((measure) => (
          <Chart key={measure.key} measure={measure} weeks={weeks} />
        ))}
      </div>
      <Disclosure label={t('performance.table')}>
        <div className={classes.frame} tabIndex={0} role="group" aria-label={t('performance.table')}>
          <table className={classes.table}>
            <thead>
              <tr>
                <th scope="col">{t('performance.weekColumn')}</th>
                {measures.map(({ key }) => (
                  <th key={key} scope="col">
                    {t(`performance.figure.${key}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {weeks.map((week) => (
                <tr key={week.from}>
                  <th scope="row">{formatDay(week.from)}</th>
                  {measures.map((measure) => (
                    <td key={measure.key}>{wordIn(week, measure)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Disclosure>
    </Section>
  )
}
