import { agents } from '@/features/agents/texts'
import { audit } from '@/features/audit/texts'
import { autonomy } from '@/features/autonomy/texts'
import { backups } from '@/features/backups/texts'
import { calendar } from '@/features/calendar/texts'
import { chats } from '@/features/chats/texts'
import { connections } from '@/features/connections/texts'
import { delegation } from '@/features/delegation/texts'
import { desk } from '@/features/desk/texts'
import { exams } from '@/features/exams/texts'
import { handbooks } from '@/features/handbooks/texts'
import { hiring } from '@/features/hiring/texts'
import { instructions } from '@/features/instructions/texts'
import { lessons } from '@/features/lessons/texts'
import { letters } from '@/features/letters/texts'
import { logins } from '@/features/logins/texts'
import { mail } from '@/features/mail/texts'
import { mailboxes } from '@/features/mailboxes/texts'
import { mcp } from '@/features/mcp/texts'
import { operations } from '@/features/operations/texts'
import { permissions } from '@/features/permissions/texts'
import { privacy } from '@/features/privacy/texts'
import { routines } from '@/features/routines/texts'
import { runtimes } from '@/features/runtimes/texts'
import { templates } from '@/features/templates/texts'
import { tickets } from '@/features/tickets/texts'
import { watches } from '@/features/watches/texts'
import { web } from '@/features/web/texts'
import { webhooks } from '@/features/webhooks/texts'
import { workspace } from '@/features/workspace/texts'
import { addTexts } from '@/lib/i18n/language'
import type { Texts } from '@/lib/i18n/texts'

/** Texts that Home and the pages for signing in do without. Every other route loads them. */
export const laterCatalogue = {
  agents,
  audit,
  autonomy,
  backups,
  calendar,
  chats,
  connections,
  delegation,
  desk,
  exams,
  handbooks,
  hiring,
  instructions,
  lessons,
  letters,
  logins,
  mail,
  mailboxes,
  mcp,
  operations,
  permissions,
  privacy,
  routines,
  runtimes,
  templates,
  tickets,
  watches,
  web,
  webhooks,
  workspace,
} satisfies Texts

export const addLaterTexts = () => addTexts(laterCatalogue)
