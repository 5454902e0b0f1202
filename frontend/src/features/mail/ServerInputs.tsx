import { Group, NumberInput, Select, TextInput } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import { mail } from './texts'

type Security = keyof typeof mail.security

interface ServerProps extends Record<'host' | 'security' | 'port', GetInputPropsReturnType> {
  label: string
  example: string
  usualPorts: Record<Security, number>
}

/** Where a server listens. A usual port follows the encryption, and any other stays. */
export function ServerInputs({ label, example, usualPorts, host, security, port }: ServerProps) {
  function encrypt(chosen: Security | null) {
    if (!chosen) return
    if (port.value === usualPorts[security.value as Security]) port.onChange(usualPorts[chosen])
    security.onChange(chosen)
  }

  return (
    <Group role="group" aria-label={label} align="flex-start">
      <TextInput label={label} placeholder={example} flex="3 1 15rem" {...exactText} {...host} />
      <Select
        label={t('mail.encryption')}
        data={keysOf(mail.security).map((value) => ({ value, label: t(`mail.security.${value}`) }))}
        flex="1 1 9rem"
        {...security}
        onChange={encrypt}
      />
      <NumberInput label={t('mail.port')} w="5rem" allowDecimal={false} allowNegative={false} hideControls {...port} />
    </Group>
  )
}
