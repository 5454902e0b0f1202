import { Text } from '@mantine/core'
import { diffLines, diffWords } from 'diff'
import { t } from 'i18next'
import { memo } from 'react'
import classes from './TextChanges.module.css'

const context = 50

const differs = ({ added, removed }: { added: boolean; removed: boolean }) => added || removed

/** By words, or more coarsely where two long texts have little in common. */
function compare(before: string, after: string) {
  const brief = { timeout: 200 }
  const whole = [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ]
  const byWords = diffWords(before, after, brief)
  // Words are compared without their spacing, though a line break can matter.
  return byWords?.some(differs) ? byWords : (diffLines(before, after, brief) ?? whole)
}

/** Keeps the words beside a change. */
function shorten(text: string, first: boolean, last: boolean) {
  if (text.length < 3 * context) return text
  const start = first ? '' : text.slice(0, context).replace(/\S*$/, '')
  const end = last ? '' : text.slice(-context).replace(/^\S*/, '')
  return `${start}[…]${end}`
}

export const TextChanges = memo(function TextChanges({ before, after }: { before: string; after: string }) {
  const parts = compare(before, after)
  if (!parts.some(differs)) return <Text c="dimmed">{t('common.versions.same')}</Text>
  return (
    <div className={classes.changes}>
      {parts.map(({ value, added, removed }, index) => {
        if (added) return <ins key={index}>{value}</ins>
        if (removed) return <del key={index}>{value}</del>
        return shorten(value, index === 0, index === parts.length - 1)
      })}
    </div>
  )
})
