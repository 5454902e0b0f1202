import i18next from 'i18next'

/** The log may hold names that this version has no words for; they are shown as they are. */
function lookUp(name: string, groups: string[]) {
  const texts = groups.map((group): unknown => i18next.getResource(i18next.language, 'translation', `${group}.${name}`))
  return texts.find((text) => typeof text === 'string') ?? name
}

export const actionWords = (action: string) => lookUp(action, ['audit.action'])

export const fieldWords = (field: string) =>
  lookUp(field, ['audit.field', 'tasks.field', 'members.field', 'common', 'models', 'settings', 'people'])

const enums: Record<string, string[] | undefined> = {
  status: ['tasks.status', 'members.status'],
  state: ['work.state'],
  type: ['tasks.type'],
  priority: ['tasks.priority'],
  rights: ['people.right'],
  protocol: ['models.protocols'],
}

export function valueWords(field: string, value: string) {
  if (value === 'true' || value === 'false') return i18next.t(value === 'true' ? 'common.yes' : 'common.no')
  const groups = enums[field]
  return groups ? value.replace(/[A-Z_]{3,}/g, (name) => lookUp(name, groups)) : value
}
