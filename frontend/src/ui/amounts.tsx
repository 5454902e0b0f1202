import { Text, TextInput, type TextInputProps } from '@mantine/core'
import { t } from 'i18next'
import { locale } from '@/lib/i18n/language'
import { formatMoney, formatPrice, readMoney, typedMoney } from '@/lib/money'
import { useInstallation } from '@/lib/session'

/** Writes amounts in the installation's currency. */
export function useMoney() {
  const { currency } = useInstallation()
  return (amount: string) => formatMoney(amount, currency, locale())
}

export const price = (amount: string, currency: string) => formatPrice(amount, currency, locale())

export function MoneyInput({ currency, ...props }: TextInputProps & { currency?: string }) {
  const installation = useInstallation()
  const unit = (
    <Text size="xs" c="dimmed">
      {currency ?? installation.currency}
    </Text>
  )
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      rightSection={unit}
      rightSectionWidth={48}
      rightSectionPointerEvents="none"
      {...props}
    />
  )
}

/** From the API to a MoneyInput. */
export const toTyped = (amount: string | null | undefined) => typedMoney(amount, locale())

/** From a MoneyInput that passed its check to the API. */
export function toAmount(text: string) {
  const read = readMoney(text, locale())
  return 'amount' in read ? read.amount : null
}

export function checkOptionalAmount(text: string) {
  const read = readMoney(text, locale())
  return 'problem' in read ? t(`common.${read.problem}`) : null
}

export const checkAmount = (text: string) => (text.trim() ? checkOptionalAmount(text) : t('common.notAnAmount'))
