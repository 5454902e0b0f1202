import { agents } from '@/features/agents/texts'
import { audit } from '@/features/audit/texts'
import { calendar } from '@/features/calendar/texts'
import { chats } from '@/features/chats/texts'
import { delegation } from '@/features/delegation/texts'
import { desk } from '@/features/desk/texts'
import { exams } from '@/features/exams/texts'
import { handbooks } from '@/features/handbooks/texts'
import { hiring } from '@/features/hiring/texts'
import { letters } from '@/features/letters/texts'
import { mail } from '@/features/mail/texts'
import { mailboxes } from '@/features/mailboxes/texts'
import { runtimes } from '@/features/runtimes/texts'
import { mcp } from '@/features/mcp/texts'
import { templates } from '@/features/templates/texts'
import { tickets } from '@/features/tickets/texts'
import { workspace } from '@/features/workspace/texts'
import { addTexts } from '@/lib/i18n/language'
import type { Texts } from '@/lib/i18n/texts'

/** Texts that the first page does without. A route that shows any of them is made `withLaterTexts`. */
export const laterCatalogue = {
  agents,
  audit,
  calendar,
  chats,
  delegation,
  desk,
  exams,
  handbooks,
  hiring,
  letters,
  mail,
  mailboxes,
  runtimes,
  mcp,
  templates,
  tickets,
  workspace,
} satisfies Texts

export const addLaterTexts = () => addTexts(laterCatalogue)
