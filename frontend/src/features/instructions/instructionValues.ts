import { t } from 'i18next'
import type { Content, Layer } from './instructionFields'

export const enforced = ['forbiddenPhrases', 'forbiddenDomains', 'allowedDomains'] as const

const parts = ['personality', 'text', 'vision', 'hardNos', ...enforced] as const

export type Part = (typeof parts)[number]

/** The guidance that each layer's form asks for. */
export const guidance: Record<Layer, Part[]> = {
  PLATFORM: ['text', 'hardNos'],
  CHARTER: ['text', 'vision', 'hardNos'],
  TEAM: ['text', 'hardNos'],
  MEMBER: ['personality', 'text', 'hardNos'],
}

/** A brand has one charter, and a member one instruction of its own. The others have names. */
export const isNamed = (layer: Layer) => layer === 'PLATFORM' || layer === 'TEAM'

export const labelOf = (part: Part, layer: Layer) =>
  part === 'text' ? t(`instructions.text.${layer}`) : t(`instructions.part.${part}`)

export const valuesOf = (content?: Content) => ({
  enabled: content?.enabled ?? true,
  memberIds: content?.members.map(({ id }) => id) ?? [],
  title: content?.title ?? '',
  ...(Object.fromEntries(parts.map((part) => [part, [content?.[part] ?? ''].flat().join('\n')])) as Record<
    Part,
    string
  >),
})

export type InstructionValues = ReturnType<typeof valuesOf>

const split = (text: string, separator: RegExp) => text.split(separator).flatMap((piece) => piece.trim() || [])

export const inputOf = (values: InstructionValues) => ({
  ...values,
  hardNos: split(values.hardNos, /\n/),
  forbiddenPhrases: split(values.forbiddenPhrases, /\n/),
  forbiddenDomains: split(values.forbiddenDomains, /[\s,;]/),
  allowedDomains: split(values.allowedDomains, /[\s,;]/),
})

/** Everything that an instruction says, as one text in which two versions can be compared. */
export function wholeText(values: InstructionValues, layer: Layer, members: Content['members']) {
  const names = members.flatMap(({ id, account }) => (values.memberIds.includes(id) ? account.name : []))
  return [
    values.title,
    !values.enabled && t('instructions.off'),
    layer === 'TEAM' && `${t('instructions.members')}: ${names.join(', ') || t('instructions.everyone')}`,
    ...parts.map((part) => values[part] && `${labelOf(part, layer)}:\n${values[part]}`),
  ]
    .filter(Boolean)
    .join('\n\n')
}
