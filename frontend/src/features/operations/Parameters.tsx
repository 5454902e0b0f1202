import { Button, Checkbox, CloseButton, Group, Input, NativeSelect, Paper, Stack, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import { blankParameter, type DefinitionValues } from './definitionValues'
import { operations } from './texts'

export function Parameters({ form }: { form: UseFormReturnType<DefinitionValues> }) {
  const { protocol, method, parameters } = form.values
  const add = () => form.insertListItem('parameters', { ...blankParameter, in: /^P/.test(method) ? 'BODY' : 'QUERY' })
  return (
    <Input.Wrapper
      label={t('operations.parameters')}
      labelElement="div"
      description={t(protocol === 'http' ? 'operations.parametersHint' : 'operations.variablesHint')}
      error={form.errors.parameters}
    >
      <Stack gap="xs" mb={6}>
        {parameters.map((_, index) => (
          <Parameter key={index} form={form} index={index} />
        ))}
        <Button
          variant="default"
          size="xs"
          mr="auto"
          leftSection={<IconPlus size={14} />}
          data-path="parameters"
          onClick={add}
        >
          {t('operations.addParameter')}
        </Button>
      </Stack>
    </Input.Wrapper>
  )
}

function Parameter({ form, index }: { form: UseFormReturnType<DefinitionValues>; index: number }) {
  const name = t('operations.parameter', { number: index + 1 })
  const field = (key: keyof typeof blankParameter) => form.getInputProps(`parameters.${index}.${key}`)
  return (
    <Paper role="group" aria-label={name} p="xs" bg="var(--canvas)">
      <Group gap="xs" align="flex-start">
        <TextInput size="xs" flex="2 1 10rem" label={t('common.name')} {...exactText} {...field('name')} />
        {form.values.protocol === 'http' && (
          <NativeSelect
            size="xs"
            flex="1 1 6rem"
            label={t('operations.goes')}
            data={keysOf(operations.place).map((value) => ({ value, label: t(`operations.place.${value}`) }))}
            {...field('in')}
          />
        )}
        <NativeSelect
          size="xs"
          flex="1 1 7rem"
          label={t('operations.holds')}
          data={keysOf(operations.type).map((value) => ({ value, label: t(`operations.type.${value}`) }))}
          {...field('type')}
        />
      </Group>
      <Group gap="xs" mt="xs" wrap="nowrap">
        <TextInput
          size="xs"
          flex={1}
          aria-label={t('operations.explanation')}
          placeholder={t('operations.explanation')}
          {...field('description')}
        />
        <Checkbox
          size="xs"
          label={t('operations.required')}
          {...form.getInputProps(`parameters.${index}.required`, { type: 'checkbox' })}
        />
        <CloseButton
          ml="auto"
          aria-label={t('common.removeNamed', { name })}
          onClick={() => form.removeListItem('parameters', index)}
        />
      </Group>
    </Paper>
  )
}
