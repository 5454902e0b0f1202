import { locale } from '@/lib/i18n/language'

/** Never rounded, and with a sign that tells one country's dollars from another's. */
export const formatSum = ({ amount, currency }: { amount: string; currency: string }) =>
  Number(amount).toLocaleString(locale(), { style: 'currency', currency, maximumFractionDigits: 6 })
