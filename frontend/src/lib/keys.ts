import { useWindowEvent } from '@mantine/hooks'
import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

/** A key pressed by itself, outside any field or pop-up. It goes by character, so "?" works on every layout. */
export function plainKey(event: KeyboardEvent | ReactKeyboardEvent) {
  const busy = 'input, textarea, select, [contenteditable], [role=menu], [role=listbox]'
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('[role=dialog]')) return undefined
  return event.target instanceof Element && event.target.closest(busy) ? undefined : event.key
}

export function useKeys(handlers: Record<string, (() => void) | undefined>) {
  useWindowEvent('keydown', (event) => {
    const handler = handlers[plainKey(event) ?? '']
    if (!handler) return
    event.preventDefault()
    handler()
  })
}

/** Moves the focus through the elements of the page that are marked `data-row`. */
export function focusRow(step: 1 | -1) {
  const rows = [...document.querySelectorAll<HTMLElement>('main [data-row]')]
  const current = rows.findIndex((row) => row.contains(document.activeElement))
  rows[current < 0 ? 0 : current + step]?.focus()
}

export const modifierKey = () => (/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl')
