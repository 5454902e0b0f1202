import { Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { formatNumber, formatShare, noValue } from '@/features/performance/numbers'
import { useMoney } from '@/ui/amounts'
import { Section } from '@/ui/Page'
import classes from './cost.module.css'
import type { Spending } from './costQuery'

interface TableProps {
  by: 'member' | 'model' | 'useCase'
  hint?: string
  lines: { key: string; name: ReactNode; note?: string; spending: Spending }[]
  total: Spending
}

const counts = ['calls', 'promptTokens', 'outputTokens'] as const

export function CostTable({ by, hint, lines, total }: TableProps) {
  const money = useMoney()
  const whole = Number(total.cost)
  return (
    <Section title={t(`cost.by.${by}`)} hint={hint}>
      <div className={classes.frame}>
        <table className={classes.table}>
          <thead>
            <tr>
              <th scope="col">{t(`cost.column.${by}`)}</th>
              {counts.map((count) => (
                <th key={count} scope="col" className={classes.count}>
                  {t(`cost.${count}`)}
                </th>
              ))}
              <th scope="col" className={classes.share}>
                {t('cost.share')}
              </th>
              <th scope="col" className={classes.cost}>
                {t('cost.title')}
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ key, name, note, spending }) => {
              const share = whole && Number(spending.cost) / whole
              return (
                <tr key={key}>
                  <th scope="row">
                    {name}
                    {note && (
                      <Text size="xs" c="dimmed" mt={2}>
                        {note}
                      </Text>
                    )}
                  </th>
                  {counts.map((count) => (
                    <td key={count} className={classes.count}>
                      {formatNumber(spending[count])}
                    </td>
                  ))}
                  <td className={classes.share}>
                    <div>
                      <span className={classes.bar}>
                        <span style={{ width: `${share * 100}%` }} />
                      </span>
                      <span>{whole ? formatShare(share) : noValue}</span>
                    </div>
                  </td>
                  <td className={classes.cost}>{money(spending.cost)}</td>
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
    </Section>
  )
}
