/** The last paragraph of a question, a report or a failure is Tenure's own, and rests on the records. */
export function splitFooter(body: string) {
  const end = body.lastIndexOf('\n\n')
  return end < 0 ? { words: body, footer: '' } : { words: body.slice(0, end), footer: body.slice(end + 2) }
}
