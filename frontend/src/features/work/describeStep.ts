import {
  IconArrowBackUp,
  IconArrowForward,
  IconBook2,
  IconBulb,
  IconCalculator,
  IconCalendar,
  IconChartBar,
  IconChecks,
  IconClockPause,
  IconFilePencil,
  IconFileText,
  IconHelpCircle,
  IconHistory,
  IconInbox,
  IconMail,
  IconMessage,
  IconMessageQuestion,
  IconNote,
  IconPlayerPlay,
  IconPlug,
  IconRadar2,
  IconSearch,
  IconSquarePlus,
  IconSubtask,
  IconTool,
  IconUsers,
  IconWorld,
  IconWorldSearch,
  type Icon,
} from '@tabler/icons-react'
import { t } from 'i18next'
import { oneOf } from '@/lib/address'
import { keysOf } from '@/lib/i18n/texts'

/** Each tool's picture, and the argument that says most about a call. */
const tools = {
  take_on: [IconPlayerPlay, 'plan'],
  ask: [IconHelpCircle, 'question'],
  report: [IconChecks, 'text'],
  note: [IconNote, 'text'],
  hand_over: [IconArrowForward, 'reason'],
  own_inbox: [IconInbox],
  find_colleagues: [IconUsers, 'query'],
  search: [IconSearch, 'query'],
  read_task: [IconFileText],
  read_attachment: [IconFileText, 'name'],
  read_more: [IconFileText, 'page'],
  search_knowledge: [IconBook2, 'query'],
  read_knowledge: [IconBook2],
  look_up_expertise: [IconBook2, 'chapter'],
  look_up_help: [IconHelpCircle, 'topic'],
  draft_article: [IconFilePencil, 'title'],
  mark_article_reviewed: [IconChecks],
  web_search: [IconWorldSearch, 'query'],
  web_read: [IconWorld, 'url'],
  proxy_mail_list: [IconInbox, 'query'],
  proxy_mail_read: [IconMail],
  proxy_mail_reply: [IconMail, 'body'],
  proxy_day: [IconCalendar],
  proxy_task: [IconSquarePlus, 'title'],
  proxy_follow_up: [IconClockPause, 'title'],
  proxy_task_give: [IconArrowForward, 'title'],
  proxy_calendar_read: [IconCalendar, 'from'],
  proxy_calendar_slots: [IconCalendar, 'from'],
  proxy_calendar_event: [IconCalendar, 'start'],
  create_watch: [IconRadar2, 'source'],
  calculate: [IconCalculator, 'expression'],
  write_file: [IconFilePencil, 'name'],
  send_email: [IconMail, 'subject'],
  reply_ticket: [IconMail, 'body'],
  update_ticket: [IconFilePencil, 'rationale'],
  find_operations: [IconSearch, 'query'],
  invoke_operation: [IconPlug, 'operation'],
  wait: [IconClockPause, 'until'],
  assign_subtask: [IconSubtask, 'title'],
  give_task: [IconSquarePlus, 'title'],
  set_task_status: [IconFilePencil, 'rationale'],
  answer_question: [IconMessage, 'answer'],
  withdraw_subtask: [IconArrowBackUp, 'reason'],
  ask_colleague: [IconMessageQuestion, 'question'],
  answer: [IconMessage, 'text'],
  team_report: [IconChartBar],
  propose_team_lesson: [IconBulb, 'lesson'],
  reply: [IconMessage, 'text'],
  create_task: [IconSquarePlus, 'title'],
  own_work: [IconHistory],
} satisfies Record<string, [Icon, string?]>

/** A step in human words. Its arguments come from a model, so they can have any shape. */
export function describeStep(step: { tool: string | null; arguments: unknown }) {
  if (!step.tool) return { icon: IconBulb, title: t('work.step.prose'), subject: '' }
  const tool = oneOf(keysOf(tools), step.tool)
  if (!tool) return { icon: IconTool, title: t('work.step.other'), subject: step.tool }
  const [icon, argument] = tools[tool]
  const value: unknown = argument && Object(step.arguments)[argument]
  const subject = typeof value === 'string' || typeof value === 'number' ? String(value) : ''
  return { icon, title: tool === 'wait' && !subject ? t('work.step.waitForParts') : t(`work.step.${tool}`), subject }
}

/** A call to the outside is listed argument by argument. Of any other, the subject and its details say it all. */
export function inputOf(step: { tool: string | null; arguments: unknown }) {
  const { subject } = describeStep(step)
  const given: Record<string, unknown> = Object(step.arguments)
  const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value))
  const line = (label: string, value: unknown) =>
    [value].flat().length && value !== undefined ? [`${label}: ${[value].flat().map(shown).join(', ')}`] : []
  if (step.tool === 'invoke_operation')
    return [subject, ...Object.entries(Object(given.arguments)).flatMap(([name, value]) => line(name, value))].join(
      '\n',
    )
  const details = step.tool === 'wait' ? given.reason : given.description
  if (step.tool !== 'send_email') return [subject, details && shown(details)].filter(Boolean).join('\n\n')
  const head = (['to', 'cc', 'subject'] as const).flatMap((key) => line(t(`approvals.mail.${key}`), given[key]))
  return [...head, ...line(t('files.title'), given.attachments), '', shown(given.body ?? '')].join('\n')
}
