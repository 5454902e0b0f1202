import { access } from '@/features/access/texts'
import { approvals } from '@/features/approvals/texts'
import { autonomy } from '@/features/autonomy/texts'
import { chains } from '@/features/chains/texts'
import { backups } from '@/features/backups/texts'
import { connections } from '@/features/connections/texts'
import { cost } from '@/features/cost/texts'
import { decisions } from '@/features/decisions/texts'
import { directory } from '@/features/directory/texts'
import { files } from '@/features/files/texts'
import { home } from '@/features/home/texts'
import { instructions } from '@/features/instructions/texts'
import { knowledge } from '@/features/knowledge/texts'
import { lessons } from '@/features/lessons/texts'
import { logins } from '@/features/logins/texts'
import { members } from '@/features/members/texts'
import { messages } from '@/features/messages/texts'
import { models } from '@/features/models/texts'
import { notifications } from '@/features/notifications/texts'
import { operations } from '@/features/operations/texts'
import { people } from '@/features/people/texts'
import { performance } from '@/features/performance/texts'
import { permissions } from '@/features/permissions/texts'
import { privacy } from '@/features/privacy/texts'
import { ratings } from '@/features/ratings/texts'
import { routines } from '@/features/routines/texts'
import { settings } from '@/features/settings/texts'
import { signin } from '@/features/signin/texts'
import { system } from '@/features/system/texts'
import { tasks } from '@/features/tasks/texts'
import { watches } from '@/features/watches/texts'
import { web } from '@/features/web/texts'
import { webhooks } from '@/features/webhooks/texts'
import { work } from '@/features/work/texts'
import type { InEnglish, Texts } from '@/lib/i18n/texts'
import { common } from '@/ui/texts'
import type { laterCatalogue } from './laterCatalogue'
import { shell } from './texts'

export const catalogue = {
  access,
  approvals,
  autonomy,
  chains,
  common,
  backups,
  connections,
  cost,
  decisions,
  directory,
  files,
  home,
  instructions,
  knowledge,
  lessons,
  logins,
  members,
  messages,
  models,
  notifications,
  operations,
  people,
  performance,
  permissions,
  privacy,
  ratings,
  routines,
  settings,
  shell,
  signin,
  system,
  tasks,
  watches,
  web,
  webhooks,
  work,
} satisfies Texts

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: InEnglish<typeof catalogue & typeof laterCatalogue> }
  }
}
