import { ActionIcon, Button, Group, Input, Select, Stack, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { randomId } from '@mantine/hooks'
import { IconArrowUp, IconPlus, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import type { ProviderValues, SignOn } from './signOnQuery'

const options = (named: { id: string; name: string }[] = []) =>
  named.map(({ id, name }) => ({ value: id, label: name }))

export function RuleFields({ form, brands }: { form: UseFormReturnType<ProviderValues>; brands: SignOn['brands'] }) {
  const { brand } = useSession()
  const add = () => form.insertListItem('rules', { key: randomId(), group: '', brandId: brand.id, roleId: '' })
  return (
    <Input.Wrapper label={t('signin.rules')} description={t('signin.rulesHint')} labelElement="div">
      <Stack gap="sm" my="xs" align="stretch">
        {form.values.rules.map(({ key, brandId }, index) => (
          <Group
            key={key}
            gap="xs"
            align="flex-start"
            role="group"
            aria-label={t('signin.rule', { number: index + 1 })}
          >
            <TextInput
              flex="3 1 14rem"
              aria-label={t('signin.providerGroup')}
              placeholder={t('signin.groupOrDomain')}
              autoCapitalize="none"
              {...form.getInputProps(`rules.${index}.group`)}
            />
            {brands.length > 1 && (
              <Select
                flex="1 1 9rem"
                aria-label={t('signin.brand')}
                data={options(brands)}
                value={brandId}
                onChange={(id) => {
                  form.setFieldValue(`rules.${index}.brandId`, id ?? brandId)
                  form.setFieldValue(`rules.${index}.roleId`, '')
                }}
              />
            )}
            <Group gap={4} flex="2 1 13rem" wrap="nowrap" align="flex-start">
              <Select
                key={brandId}
                flex={1}
                aria-label={t('common.role')}
                placeholder={t('common.role')}
                data={options(brands.find(({ id }) => id === brandId)?.roles)}
                {...form.getInputProps(`rules.${index}.roleId`)}
              />
              <ActionIcon
                size="input-sm"
                aria-label={t('signin.moveUp')}
                style={{ visibility: index ? undefined : 'hidden' }}
                onClick={() => form.reorderListItem('rules', { from: index, to: index - 1 })}
              >
                <IconArrowUp size={16} />
              </ActionIcon>
              <ActionIcon
                size="input-sm"
                aria-label={t('signin.removeRule')}
                onClick={() => form.removeListItem('rules', index)}
              >
                <IconX size={16} />
              </ActionIcon>
            </Group>
          </Group>
        ))}
        <Button variant="default" size="xs" mr="auto" leftSection={<IconPlus size={14} />} onClick={add}>
          {t('signin.addRule')}
        </Button>
      </Stack>
    </Input.Wrapper>
  )
}
