/** For a form in a row that is about to close. The keys of the queue work only while the row has the focus. */
export const keepRowFocus = () =>
  document.activeElement?.closest<HTMLElement>('[data-row]')?.focus({ preventScroll: true })
