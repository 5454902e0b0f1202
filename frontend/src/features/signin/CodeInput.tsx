import { TextInput, type TextInputProps } from '@mantine/core'
import { t } from 'i18next'

export function CodeInput(props: TextInputProps) {
  return (
    <TextInput
      label={t('signin.code')}
      description={t('signin.codeHint')}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  )
}
