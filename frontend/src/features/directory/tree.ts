import type { Entry } from './useDirectory'

export interface Branch {
  entry: Entry
  reports: Branch[]
  /** Everyone under it, on any level. */
  below: number
}

/** The lines of reporting, the largest first. Someone whose supervisor is not listed stands at the top. */
export function growTree(entries: Entry[]): Branch[] {
  const reportsOf = new Map(entries.map(({ account }) => [account.id, [] as Entry[]]))
  const tops: Entry[] = []
  for (const entry of entries) (reportsOf.get(entry.supervisor?.id ?? '') ?? tops).push(entry)

  function grow(entry: Entry): Branch {
    const reports = (reportsOf.get(entry.account.id) ?? []).map(grow)
    return { entry, reports, below: reports.reduce((sum, report) => sum + 1 + report.below, 0) }
  }
  return tops.map(grow).sort((one, other) => other.below - one.below)
}
