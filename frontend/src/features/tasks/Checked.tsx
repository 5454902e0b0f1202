import { Disclosure } from '@/ui/Disclosure'
import { Markdown } from '@/ui/Markdown'
import { splitFooter } from './footer'
import { useComments } from './useComments'

/** The points that a member ticked for a report. They are the same every time, so they are folded. */
export function Checked({ report }: { report: string }) {
  const { checked } = splitFooter(report)
  if (!checked) return null
  return (
    <Disclosure lazy label={`${checked.heading} (${checked.points.length})`}>
      <Markdown text={checked.points.join('\n')} />
    </Disclosure>
  )
}

export function LastChecked({ taskId, accountId }: { taskId: string; accountId: string }) {
  const report = useComments(taskId).data?.findLast(({ kind, author }) => kind === 'REPORT' && author?.id === accountId)
  return report ? <Checked report={report.body} /> : null
}
