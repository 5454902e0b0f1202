import { PasswordInput, Select, type PasswordInputProps, type SelectProps } from '@mantine/core'
import { t } from 'i18next'

export function SecretInput(props: PasswordInputProps) {
  return <PasswordInput visibilityToggleButtonProps={{ 'aria-label': t('common.showPassword') }} {...props} />
}

export function TimeZoneSelect(props: SelectProps) {
  // Browsers list only one name of each zone, and the saved one may be another.
  const zones = new Set([props.value || 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')])
  const data = [...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
  return (
    <Select
      label={t('common.timeZone')}
      data={data}
      searchable
      limit={60}
      nothingFoundMessage={t('common.nothingFound')}
      onFocus={(event) => event.currentTarget.select()}
      {...props}
    />
  )
}

export function CurrencySelect(props: SelectProps) {
  return (
    <Select
      data={Intl.supportedValuesOf('currency')}
      searchable
      nothingFoundMessage={t('common.nothingFound')}
      {...props}
    />
  )
}

export const asOptions = (things: { id: string; name: string }[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }))

/** For names, keys and addresses, which a keyboard must not correct. */
export const exactText = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false }
