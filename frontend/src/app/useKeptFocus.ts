import { useRouter } from '@tanstack/react-router'
import { useEffect, type RefObject } from 'react'

/**
 * Keeps a place for whoever works by keyboard or screen reader. A browser drops the focus when its button is busy for
 * a moment or its dialog closes for good, and leaves it in the sidebar when a new page opens. An element
 * marked `data-keeps-focus` takes it over from a control of its own that goes away.
 */
export function useKeptFocus(content: RefObject<HTMLElement | null>) {
  const router = useRouter()

  useEffect(
    () =>
      router.subscribe('onResolved', ({ fromLocation, pathChanged }) => {
        const focused = document.activeElement
        const leftBehind = focused === document.body || (pathChanged && !focused?.closest('main, [role=dialog]'))
        if (fromLocation && leftBehind) content.current?.focus({ preventScroll: true })
      }),
    [router, content],
  )

  useEffect(() => {
    let last: { control: HTMLElement; dialog: Element | null; keeper: HTMLElement | null } | undefined
    const remember = ({ target }: Event) => {
      if (target instanceof HTMLElement)
        last = {
          control: target,
          dialog: target.closest('[role=dialog]'),
          keeper: target.closest('[data-keeps-focus]'),
        }
    }
    // A click beside every control gives the focus up on purpose.
    const forget = () => (last = undefined)
    const observer = new MutationObserver((changes) => {
      if (!last || document.activeElement !== document.body) return
      const { control, dialog, keeper } = last
      if (changes.some(({ type, target }) => type === 'attributes' && target === control))
        control.focus({ preventScroll: true })
      else if (keeper?.isConnected && !control.isConnected) keeper.focus({ preventScroll: true })
      else if (dialog && !dialog.isConnected) content.current?.focus({ preventScroll: true })
    })
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] })
    document.addEventListener('focusin', remember)
    document.addEventListener('pointerdown', forget)
    return () => {
      observer.disconnect()
      document.removeEventListener('focusin', remember)
      document.removeEventListener('pointerdown', forget)
    }
  }, [content])
}
