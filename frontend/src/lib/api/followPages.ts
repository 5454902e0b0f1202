type Stop = () => void

/**
 * Watches up to `limit` pages of a list. Each page starts where the one before it ends now, so that rows which come
 * and go leave no gap. It reports only whole chains.
 */
export function followPages<Page>(
  watch: (after: string | null, onPage: (page: Page) => void) => Stop,
  nextCursor: (page: Page) => string | null,
  limit: number,
  report: (pages: Page[]) => void,
  after: string | null = null,
): Stop {
  let own: Page
  let cursor: string | null = null
  let later: Page[] | undefined = []
  let stopLater: Stop | undefined

  function reportWith(pages: Page[]) {
    later = pages
    report([own, ...pages])
  }

  const stop = watch(after, (page) => {
    own = page
    const next = limit > 1 ? nextCursor(page) : null
    if (next === cursor) return later && reportWith(later)
    stopLater?.()
    cursor = next
    later = stopLater = undefined
    if (next) stopLater = followPages(watch, nextCursor, limit - 1, reportWith, next)
    else reportWith([])
  })

  return () => {
    stop()
    stopLater?.()
  }
}
