import { createRootRoute, createRoute, createRouter, lazyRouteComponent as lazy } from '@tanstack/react-router'
import { t } from 'i18next'
import { readHistorySearch } from '@/features/approvals/search'
import { readAuditSearch } from '@/features/audit/search'
import { readCostSearch } from '@/features/cost/search'
import { readDecisionSearch } from '@/features/decisions/search'
import { readDirectorySearch } from '@/features/directory/search'
import { readKnowledgeSearch, readNewArticleSearch } from '@/features/knowledge/search'
import { readConsentSearch } from '@/features/logins/search'
import { readHireSearch, readProfileSearch } from '@/features/members/search'
import { readMessageSearch } from '@/features/messages/search'
import { readOperationSearch } from '@/features/operations/search'
import { readTaskSearch } from '@/features/tasks/search'
import { readTicketSearch } from '@/features/tickets/search'
import { readWorkSearch } from '@/features/work/search'
import { asText, oneOf, parseSearch, stringifySearch } from '@/lib/address'
import { Failed, Loading, Missing } from '@/ui/states'
import { Root } from './Root'
import { SignedIn } from './SignedIn'

type Search = Record<string, unknown>

const root = createRootRoute({ component: Root })
const shell = createRoute({ getParentRoute: () => root, id: 'shell', component: SignedIn })
const outside = { getParentRoute: () => root }
const first = { getParentRoute: () => shell }
const inside = { ...first, loader: async () => (await import('./laterCatalogue')).addLaterTexts() }
const withToken = { ...outside, validateSearch: (search: Search) => ({ token: asText(search.token) ?? '' }) }

const doorways = [
  createRoute({ ...withToken, path: 'setup', component: lazy(() => import('@/features/access/SetUp'), 'SetUp') }),
  createRoute({ ...withToken, path: 'invite', component: lazy(() => import('@/features/access/Invite'), 'Invite') }),
  createRoute({ ...withToken, path: 'reset', component: lazy(() => import('@/features/access/Reset'), 'Reset') }),
  createRoute({ ...outside, path: 'forgot', component: lazy(() => import('@/features/access/Forgot'), 'Forgot') }),
  createRoute({
    ...outside,
    path: 'sign-in',
    validateSearch: (search: Search): { next?: string } => ({ next: asText(search.next) }),
    component: lazy(() => import('@/features/access/SignIn'), 'SignIn'),
  }),
  createRoute({
    ...outside,
    path: 'sign-in/return',
    validateSearch: readConsentSearch,
    component: lazy(() => import('@/features/signin/SignOnReturn'), 'SignOnReturn'),
  }),
] as const

const messages = createRoute({
  ...inside,
  path: 'messages',
  component: lazy(() => import('@/features/messages/Messages'), 'Messages'),
})
const conversations = [
  createRoute({
    getParentRoute: () => messages,
    path: '/',
    component: lazy(() => import('@/features/messages/Messages'), 'NoConversation'),
  }),
  createRoute({
    getParentRoute: () => messages,
    path: '$channelId',
    validateSearch: readMessageSearch,
    component: lazy(() => import('@/features/messages/Conversation'), 'Conversation'),
  }),
] as const
const messagePages = messages.addChildren(conversations)

const agents = createRoute({
  ...inside,
  path: 'agents',
  component: lazy(() => import('@/features/agents/Agents'), 'Agents'),
})
const withAgents = { getParentRoute: () => agents }
const agentChats = [
  createRoute({ ...withAgents, path: '/', component: lazy(() => import('@/features/agents/Agents'), 'NoChat') }),
  createRoute({
    ...withAgents,
    path: 'with/$agentId',
    component: lazy(() => import('@/features/agents/NewChat'), 'NewChat'),
  }),
  createRoute({ ...withAgents, path: '$chatId', component: lazy(() => import('@/features/agents/Chat'), 'Chat') }),
] as const
const agentPages = agents.addChildren(agentChats)

const pages = [
  createRoute({ ...first, path: '/', component: lazy(() => import('@/features/home/Home'), 'Home') }),
  createRoute({
    ...inside,
    path: 'decisions',
    validateSearch: readDecisionSearch,
    component: lazy(() => import('@/features/decisions/DecisionList'), 'DecisionList'),
  }),
  createRoute({
    ...inside,
    path: 'decisions/history',
    validateSearch: readHistorySearch,
    component: lazy(() => import('@/features/approvals/History'), 'History'),
  }),
  createRoute({
    ...inside,
    path: 'decisions/$approvalId',
    component: lazy(() => import('@/features/approvals/ApprovalPage'), 'ApprovalPage'),
  }),
  createRoute({
    ...inside,
    path: 'notifications',
    validateSearch: (search: Search): { show?: 'unread' } => ({ show: oneOf(['unread'], search.show) }),
    component: lazy(() => import('@/features/notifications/NotificationList'), 'NotificationList'),
  }),
  createRoute({
    ...inside,
    path: 'tasks',
    validateSearch: readTaskSearch,
    component: lazy(() => import('@/features/tasks/Tasks'), 'Tasks'),
  }),
  createRoute({
    ...inside,
    path: 'tasks/$taskId',
    component: lazy(() => import('@/features/tasks/TaskPage'), 'TaskPage'),
  }),
  createRoute({
    ...inside,
    path: 'tickets',
    validateSearch: readTicketSearch,
    component: lazy(() => import('@/features/tickets/Tickets'), 'Tickets'),
  }),
  createRoute({
    ...inside,
    path: 'tickets/$ticketId',
    validateSearch: (search: Search): { write?: 'reply' } => ({ write: oneOf(['reply'], search.write) }),
    component: lazy(() => import('@/features/tickets/TicketPage'), 'TicketPage'),
  }),
  createRoute({
    ...inside,
    path: 'team',
    validateSearch: (search: Search): { show?: 'archived' } => ({ show: oneOf(['archived'], search.show) }),
    component: lazy(() => import('@/features/members/MemberList'), 'MemberList'),
  }),
  createRoute({
    ...inside,
    path: 'team/work',
    validateSearch: readWorkSearch,
    component: lazy(() => import('@/features/work/AllWork'), 'AllWork'),
  }),
  createRoute({
    ...inside,
    path: 'team/week',
    component: lazy(() => import('@/features/performance/TeamWeek'), 'TeamWeek'),
  }),
  createRoute({
    ...inside,
    path: 'team/cost',
    validateSearch: readCostSearch,
    component: lazy(() => import('@/features/cost/CostPage'), 'CostPage'),
  }),
  createRoute({
    ...inside,
    path: 'team/colleagues',
    validateSearch: readDirectorySearch,
    component: lazy(() => import('@/features/directory/Directory'), 'Directory'),
  }),
  createRoute({
    ...inside,
    path: 'team/chart',
    component: lazy(() => import('@/features/directory/OrgChart'), 'OrgChart'),
  }),
  createRoute({
    ...inside,
    path: 'team/hire',
    validateSearch: readHireSearch,
    component: lazy(() => import('@/features/hiring/HirePage'), 'HirePage'),
  }),
  createRoute({
    ...inside,
    path: 'team/handbooks/$profileKey',
    component: lazy(() => import('@/features/handbooks/HandbookPage'), 'HandbookPage'),
  }),
  createRoute({
    ...inside,
    path: 'team/templates',
    component: lazy(() => import('@/features/templates/TemplateList'), 'TemplateList'),
  }),
  createRoute({
    ...inside,
    path: 'team/templates/new',
    component: lazy(() => import('@/features/templates/TemplateEditor'), 'TemplateEditor'),
  }),
  createRoute({
    ...inside,
    path: 'team/templates/$templateId',
    component: lazy(() => import('@/features/templates/TemplateEditor'), 'TemplateEditor'),
  }),
  createRoute({
    ...inside,
    path: 'team/import',
    component: lazy(() => import('@/features/templates/ImportPage'), 'ImportPage'),
  }),
  createRoute({
    ...inside,
    path: 'team/$memberId',
    validateSearch: readProfileSearch,
    component: lazy(() => import('@/features/members/MemberProfile'), 'MemberProfile'),
  }),
  createRoute({
    ...inside,
    path: 'team/$memberId/edit',
    component: lazy(() => import('@/features/members/EditMemberForm'), 'EditMemberForm'),
  }),
  createRoute({
    ...inside,
    path: 'team/$memberId/watches/new',
    component: lazy(() => import('@/features/watches/WatchEditor'), 'WatchEditor'),
  }),
  createRoute({
    ...inside,
    path: 'team/$memberId/watches/$watchId',
    component: lazy(() => import('@/features/watches/WatchEditor'), 'WatchEditor'),
  }),
  createRoute({
    ...inside,
    path: 'knowledge',
    validateSearch: readKnowledgeSearch,
    component: lazy(() => import('@/features/knowledge/ArticleList'), 'ArticleList'),
  }),
  createRoute({
    ...inside,
    path: 'knowledge/instructions',
    component: lazy(() => import('@/features/instructions/BrandInstructions'), 'BrandInstructions'),
  }),
  createRoute({
    ...inside,
    path: 'knowledge/new',
    validateSearch: readNewArticleSearch,
    component: lazy(() => import('@/features/knowledge/ArticleEditor'), 'NewArticle'),
  }),
  createRoute({
    ...inside,
    path: 'knowledge/$articleId',
    component: lazy(() => import('@/features/knowledge/ArticlePage'), 'ArticlePage'),
  }),
  createRoute({
    ...inside,
    path: 'knowledge/$articleId/edit',
    component: lazy(() => import('@/features/knowledge/ArticleEditor'), 'EditArticle'),
  }),
  createRoute({
    ...inside,
    path: 'routines',
    component: lazy(() => import('@/features/routines/RoutineList'), 'RoutineList'),
  }),
  createRoute({
    ...inside,
    path: 'routines/new',
    component: lazy(() => import('@/features/routines/RoutineEditor'), 'NewRoutine'),
  }),
  createRoute({
    ...inside,
    path: 'routines/$routineId',
    component: lazy(() => import('@/features/routines/RoutinePage'), 'RoutinePage'),
  }),
  createRoute({
    ...inside,
    path: 'routines/$routineId/edit',
    component: lazy(() => import('@/features/routines/RoutineEditor'), 'EditRoutine'),
  }),
  createRoute({
    ...inside,
    path: 'settings/{-$section}',
    validateSearch: readAuditSearch,
    // Its menu keeps its place from one section to the next.
    remountDeps: () => null,
    component: lazy(() => import('@/features/settings/Settings'), 'Settings'),
  }),
  createRoute({
    ...inside,
    path: 'settings/connections/$connectionId',
    validateSearch: readOperationSearch,
    component: lazy(() => import('@/features/connections/ConnectionPage'), 'ConnectionPage'),
  }),
  createRoute({
    ...inside,
    path: 'settings/webhooks/$webhookId',
    component: lazy(() => import('@/features/webhooks/WebhookPage'), 'WebhookPage'),
  }),
  createRoute({
    ...inside,
    path: 'consent',
    validateSearch: readConsentSearch,
    component: lazy(() => import('@/features/logins/ConsentReturn'), 'ConsentReturn'),
  }),
  createRoute({
    ...inside,
    path: 'link-chat',
    validateSearch: withToken.validateSearch,
    component: lazy(() => import('@/features/chats/LinkPage'), 'LinkPage'),
  }),
  createRoute({
    ...inside,
    path: 'explorer',
    component: lazy(() => import('@/features/explorer/Explorer'), 'Explorer'),
  }),
  createRoute({ ...inside, path: '$', component: Missing }),
] as const

const signedIn = shell.addChildren([...pages, messagePages, agentPages])
const routeTree = root.addChildren([...doorways, signedIn])

export const router = createRouter({
  routeTree,
  parseSearch,
  stringifySearch,
  scrollRestoration: true,
  defaultPreload: 'intent',
  defaultRemountDeps: ({ params }) => params,
  defaultPendingComponent: Loading,
  defaultPendingMinMs: 0,
  defaultNotFoundComponent: Missing,
  defaultErrorComponent: () => <Failed message={t('shell.crashed')} retry={() => location.reload()} />,
})

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router
  }
}
