const options = (currency: string, maximumFractionDigits: number) =>
  ({
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: 2,
    maximumFractionDigits,
  }) as const

/** Cents, and more digits where a small cost would otherwise look like nothing. */
export function formatMoney(amount: string, currency: string, locale: string) {
  const value = Number(amount)
  return value.toLocaleString(locale, options(currency, value >= 0.01 ? 2 : value >= 0.001 ? 4 : 6))
}

/** A price is never rounded. */
export const formatPrice = (amount: string, currency: string, locale: string) =>
  Number(amount).toLocaleString(locale, options(currency, 6))

const decimalMark = (locale: string) => (1.5).toLocaleString(locale).charAt(1)

/** An amount as a person would type it. */
export function typedMoney(amount: string | null | undefined, locale: string) {
  if (!amount) return ''
  const [whole, fraction = ''] = amount.split('.')
  const digits = fraction.replace(/0+$/, '')
  return digits ? `${whole}${decimalMark(locale)}${digits.padEnd(2, '0')}` : `${whole}`
}

export type ReadMoney = { amount: string | null } | { problem: 'notAnAmount' | 'ambiguousAmount' }

/**
 * Reads an amount with either decimal mark, with or without grouping. "1,250" in English and "1.250" in German could
 * differ a thousandfold from what was meant, so they are refused. An empty text is no amount.
 */
export function readMoney(text: string, locale: string): ReadMoney {
  const typed = text.replace(/[\s'’\p{Sc}]/gu, '')
  if (!text.trim()) return { amount: null }
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(typed) && !typed.includes(decimalMark(locale))) {
    return { problem: 'ambiguousAmount' }
  }
  const parts =
    /^(\d*)(?:[.,](\d{0,6}))?$/.exec(typed) ??
    /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,6}))?$/.exec(typed) ??
    /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d{0,6}))?$/.exec(typed)
  if (!parts || !/\d/.test(typed)) return { problem: 'notAnAmount' }
  const whole = parts[1]?.replace(/\D/g, '') || '0'
  return { amount: parts[2] ? `${whole}.${parts[2]}` : whole }
}
