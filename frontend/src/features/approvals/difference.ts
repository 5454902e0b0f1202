/** Two texts as their common start, the words that differ in each, and their common end. */
export function difference(before: string, after: string) {
  const [old, fresh] = [before.split(/(\s+)/), after.split(/(\s+)/)]
  const most = Math.min(old.length, fresh.length)
  let start = 0
  while (start < most && old[start] === fresh[start]) start++
  let end = 0
  while (start + end < most && old.at(-end - 1) === fresh.at(-end - 1)) end++
  return {
    start: old.slice(0, start).join(''),
    removed: old.slice(start, old.length - end).join(''),
    added: fresh.slice(start, fresh.length - end).join(''),
    end: old.slice(old.length - end).join(''),
  }
}
