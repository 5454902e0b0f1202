/** One text in English and in German. Side by side, neither can be left out. */
export type Wording = readonly [english: string, german: string]

export interface Texts {
  readonly [key: string]: Wording | Texts
}

export type InEnglish<T> = T extends Wording ? T[0] : { [Key in keyof T]: InEnglish<T[Key]> }

const isWording = (entry: Wording | Texts): entry is Wording => Array.isArray(entry)

/** The texts of one language, in the shape that i18next reads. */
export function column(texts: Texts, index: 0 | 1): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(texts).map(([key, entry]) => [key, isWording(entry) ? entry[index] : column(entry, index)]),
  )
}

/** The values of an enum, in the order of their texts. */
export const keysOf = <Key extends string>(texts: Record<Key, unknown>) => Object.keys(texts) as Key[]
