import { t } from 'i18next'
import { useEffect, useRef, type FocusEvent, type KeyboardEvent } from 'react'
import { toWatches } from '@/features/watches/search'
import { plainKey } from '@/lib/keys'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { DecisionDetail } from './DecisionDetail'
import classes from './decisions.module.css'
import { DecisionSummary } from './DecisionSummary'
import type { Decision } from './useDecisions'
import type { QueueRow } from './useQueue'

/** A key presses the control that is marked with it. A held key settles nothing, or it would run down the list. */
function pressKey(event: KeyboardEvent<HTMLElement>) {
  const row = event.currentTarget
  if (event.key === 'Escape' && event.target instanceof HTMLTextAreaElement && !event.defaultPrevented) row.focus()
  const key = event.repeat ? undefined : plainKey(event)
  const selectors: Record<string, string | false> = {
    a: '[data-key=a]',
    e: '[data-key=e]',
    r: '[data-key=r], textarea',
    Enter: event.target === row && '[data-key=Enter]',
  }
  const selector = key && selectors[key]
  const control = selector && row.querySelector<HTMLElement>(selector)
  if (!control) return
  event.preventDefault()
  if (control instanceof HTMLTextAreaElement) control.focus()
  else control.click()
}

export function DecisionRow({ decision, others, open, gone, followed, onOpen, onClose, onSettled }: QueueRow) {
  const row = useRef<HTMLLIElement>(null)

  // The row that closed above it may have taken this one out of sight.
  useEffect(() => {
    if (!followed || !row.current) return
    if (!row.current.contains(document.activeElement)) row.current.focus({ preventScroll: true })
    const { top } = row.current.getBoundingClientRect()
    if (top < 40 || top > innerHeight / 2) row.current.scrollIntoView({ block: 'start' })
  }, [followed])

  /** Nothing is settled unseen, so on a closed row the keys only open it. */
  function openFirst(event: KeyboardEvent) {
    if (['a', 'e', 'r'].includes(plainKey(event) ?? '')) onOpen()
  }

  function openByKeyboard({ target, currentTarget }: FocusEvent) {
    if (!open && target === currentTarget && target.matches(':focus-visible')) onOpen()
  }

  return (
    <li
      ref={row}
      className={classes.row}
      data-row
      data-open={open || undefined}
      tabIndex={-1}
      onKeyDown={open ? pressKey : openFirst}
      onFocus={openByKeyboard}
    >
      <button type="button" className={classes.head} aria-expanded={open} onClick={open ? onClose : onOpen}>
        <DecisionSummary decision={decision} others={others} />
      </button>
      {open && (
        <div className={classes.body}>
          <DecisionDetail decision={decision} gone={gone} onSettled={onSettled} />
          <Background decision={decision} />
        </div>
      )}
    </li>
  )
}

/** The way to the page that tells more. */
function Background({ decision: { task, member, proposal, lesson, finding } }: { decision: Decision }) {
  const seesTeam = useSession().can('TEAM_VIEW')
  const look = { size: 'xs', mr: 'auto', 'data-key': 'Enter' }
  if (finding && seesTeam)
    return (
      <TextLink {...toWatches(member.id, finding.watch.id)} {...look}>
        {t('watches.openWatch')}
      </TextLink>
    )
  if (task)
    return (
      <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} {...look}>
        {t(task.ticket ? 'tickets.open' : 'decisions.openTask')}
      </TextLink>
    )
  if (!seesTeam || !(proposal || lesson)) return null
  const tab = proposal ? 'performance' : 'learned'
  return (
    <TextLink to="/team/$memberId" params={{ memberId: member.id }} search={{ tab }} {...look}>
      {proposal ? t('decisions.openRecord') : t('decisions.openLessons', { name: member.account.name })}
    </TextLink>
  )
}
