import { Button, Group, Select, SimpleGrid, Stack, Text, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { Disclosure } from '@/ui/Disclosure'
import { exactText, SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Conditions } from './Conditions'
import type { RoutineForm, RoutineValues } from './routineValues'
import { routines } from './texts'

const senders = {
  GitHub: { header: 'X-Hub-Signature-256', prefix: 'sha256=', encoding: 'HEX' },
  Shopify: { header: 'X-Shopify-Hmac-Sha256', prefix: '', encoding: 'BASE64' },
} as const

const encodings = [
  { value: 'HEX', label: 'Hex' },
  { value: 'BASE64', label: 'Base64' },
]

export function HookFields({ form, savedProof }: { form: RoutineForm; savedProof?: RoutineValues['proof'] }) {
  const { proof } = form.values
  const field = form.getInputProps
  return (
    <Stack>
      <Select
        label={t('routines.proofLabel')}
        description={t(`routines.proofHint.${proof}`)}
        data={keysOf(routines.proof).map((value) => ({ value, label: t(`routines.proof.${value}`) }))}
        {...field('proof')}
      />
      {savedProof && savedProof !== proof && <Notice>{t('routines.proofChanges')}</Notice>}
      {proof === 'HMAC' && (
        <>
          <Group gap="xs">
            {Object.entries(senders).map(([sender, values]) => (
              <Button key={sender} variant="default" size="xs" onClick={() => form.setValues(values)}>
                {t('routines.fillInFor', { sender })}
              </Button>
            ))}
          </Group>
          <SimpleGrid cols={{ sm: 3 }}>
            <TextInput label={t('routines.header')} {...exactText} {...field('header')} />
            <TextInput label={t('routines.prefix')} {...exactText} {...field('prefix')} />
            <Select label={t('routines.encoding')} data={encodings} {...field('encoding')} />
          </SimpleGrid>
        </>
      )}
      {proof !== 'SECRET_URL' && (
        <SecretInput
          label={t('routines.ownSecret')}
          description={t(savedProof === proof ? 'routines.keepSecretHint' : 'routines.ownSecretHint')}
          autoComplete="new-password"
          {...field('secret')}
        />
      )}
      <Disclosure label={t('routines.filter')}>
        <Stack>
          <Conditions form={form} />
          <TextInput
            label={t('routines.eventIdField')}
            description={t('routines.eventIdFieldHint')}
            {...exactText}
            {...field('eventIdField')}
          />
        </Stack>
      </Disclosure>
      <Text size="xs" c="dimmed">
        {t('routines.payloadHint')}
      </Text>
    </Stack>
  )
}
