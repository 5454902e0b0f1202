import { access } from '@/features/access/texts'
import { approvals } from '@/features/approvals/texts'
import { chains } from '@/features/chains/texts'
import { cost } from '@/features/cost/texts'
import { decisions } from '@/features/decisions/texts'
import { directory } from '@/features/directory/texts'
import { files } from '@/features/files/texts'
import { home } from '@/features/home/texts'
import { knowledge } from '@/features/knowledge/texts'
import { members } from '@/features/members/texts'
import { messages } from '@/features/messages/texts'
import { models } from '@/features/models/texts'
import { notifications } from '@/features/notifications/texts'
import { people } from '@/features/people/texts'
import { performance } from '@/features/performance/texts'
import { ratings } from '@/features/ratings/texts'
import { settings } from '@/features/settings/texts'
import { signin } from '@/features/signin/texts'
import { system } from '@/features/system/texts'
import { tasks } from '@/features/tasks/texts'
import { work } from '@/features/work/texts'
import type { InEnglish, Texts } from '@/lib/i18n/texts'
import { common } from '@/ui/texts'
import type { laterCatalogue } from './laterCatalogue'
import { shell } from './texts'

export const catalogue = {
  access,
  approvals,
  chains,
  common,
  cost,
  decisions,
  directory,
  files,
  home,
  knowledge,
  members,
  messages,
  models,
  notifications,
  people,
  performance,
  ratings,
  settings,
  shell,
  signin,
  system,
  tasks,
  work,
} satisfies Texts

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: InEnglish<typeof catalogue & typeof laterCatalogue> }
  }
}
