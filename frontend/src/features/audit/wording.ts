import i18next from 'i18next'

/** The log may hold names that this version has no words for; they are shown as they are. */
function lookUp(name: string, groups: string[]) {
  const texts = groups.map((group): unknown => i18next.getResource(i18next.language, 'translation', `${group}.${name}`))
  return texts.find((text) => typeof text === 'string') ?? name
}

export const actionWords = (action: string) => lookUp(action, ['audit.action'])

export const kindWords = (kind: string) => lookUp(kind, ['audit.kind'])

/** What has no name of its own is logged under that of its kind. */
export function subjectWords(action: string, name: string) {
  if (action === 'model.assigned') return lookUp(name, ['models.use'])
  return action.startsWith('instruction.') && name === 'CHARTER' ? i18next.t('instructions.layer.CHARTER') : name
}

const fieldGroups = [
  'audit.field',
  'tasks.field',
  'members.field',
  'common',
  'models',
  'settings',
  'people',
  'mail',
  'mail.footer',
  'desk',
  'web',
  'logins',
  'connections',
  'instructions.part',
  'routines.field',
  'chats.field',
  'webhooks.field',
  'signin',
]
const effects = ['permissions.effect', 'operations.class']

/** A permission's field is a type of effect, followed by a tool if the rule is for one. */
const permission = /^[A-Z_]{3,}(?= |$)/

export const fieldWords = (field: string) =>
  permission.test(field) ? field.replace(permission, (effect) => lookUp(effect, effects)) : lookUp(field, fieldGroups)

const enums: Record<string, string[] | undefined> = {
  status: ['tasks.status', 'members.status'],
  state: ['work.state', 'lessons.state', 'watches.state'],
  kind: ['knowledge.kind', 'lessons.kind'],
  verdict: ['ratings.kind'],
  type: ['tasks.type'],
  priority: ['tasks.priority'],
  rights: ['people.right'],
  hold: ['letters.hold'],
  protocol: ['models.protocols'],
  effect: effects,
  class: effects,
  target: ['watches.target'],
  rhythm: ['watches.rhythms', 'watches.day'],
  provider: ['web.providers'],
  scopes: ['permissions.scope'],
  fields: ['operations.treatment'],
  modules: ['connections.module'],
  login: ['logins.kind'],
  signOnMode: ['signin.mode'],
  signIn: ['mail.signIn'],
  events: ['routines.event'],
  reportTo: ['audit.reportTo'],
  security: ['mail.security'],
}

export function valueWords(field: string, value: string) {
  if (value === 'true' || value === 'false') return i18next.t(value === 'true' ? 'common.yes' : 'common.no')
  // The log separates scopes by spaces alone.
  if (field === 'scopes') value = value.replaceAll(' ', ', ')
  const groups = permission.test(field) ? ['permissions.choice'] : enums[field]
  return groups ? value.replace(/\b[A-Z_]{2,}\b/g, (name) => lookUp(name, groups)) : value
}
