/** A report's checklist ends its footer, and is the only nested list there. */
const checklist = /\n- (.*?):?((?:\n {2}- .*)+)$/

/** The last paragraph of a question, a report or a failure is Tenure's own, and rests on the records. */
export function splitFooter(body: string) {
  const end = body.lastIndexOf('\n\n')
  if (end < 0) return { words: body, footer: '' }
  const whole = body.slice(end + 2)
  const [, heading, points] = checklist.exec(whole) ?? []
  return {
    words: body.slice(0, end),
    footer: whole.replace(checklist, ''),
    checked: points ? { heading, points: points.split('\n  ').slice(1) } : undefined,
  }
}
