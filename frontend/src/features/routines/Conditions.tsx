import { Button, CloseButton, Input, Select, Stack, TextInput } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import classes from './routines.module.css'
import { blankCondition, type RoutineForm } from './routineValues'
import { routines } from './texts'

export function Conditions({ form }: { form: RoutineForm }) {
  const places = [
    { value: 'body', label: t('routines.bodyField') },
    { value: 'header', label: t('routines.header') },
  ]
  const tests = keysOf(routines.test).map((value) => ({ value, label: t(`routines.test.${value}`) }))
  return (
    <Input.Wrapper
      label={t('routines.conditions')}
      labelElement="div"
      description={t('routines.conditionsHint')}
      error={form.errors.conditions}
    >
      <Stack gap="xs" mb={6} align="flex-start">
        {form.values.conditions.map(({ inHeader, test }, index) => {
          const name = t('routines.condition', { number: index + 1 })
          const field = (part: string) => form.getInputProps(`conditions.${index}.${part}`)
          return (
            <div key={index} role="group" aria-label={name} className={classes.condition}>
              <Select
                aria-label={t('routines.place')}
                data={places}
                value={inHeader ? 'header' : 'body'}
                onChange={(place) => form.setFieldValue(`conditions.${index}.inHeader`, place === 'header')}
              />
              <TextInput
                aria-label={t(inHeader ? 'routines.header' : 'routines.bodyField')}
                placeholder={inHeader ? 'X-GitHub-Event' : 'order.status'}
                {...exactText}
                {...field('field')}
              />
              <Select aria-label={t('routines.comparison')} data={tests} {...field('test')} />
              {test !== 'EXISTS' && (
                <TextInput
                  aria-label={t('routines.value')}
                  placeholder={t('routines.value')}
                  {...exactText}
                  {...field('value')}
                />
              )}
              <CloseButton
                aria-label={t('common.removeNamed', { name })}
                onClick={() => form.removeListItem('conditions', index)}
              />
            </div>
          )
        })}
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          data-path="conditions"
          onClick={() => form.insertListItem('conditions', { ...blankCondition })}
        >
          {t('routines.addCondition')}
        </Button>
      </Stack>
    </Input.Wrapper>
  )
}
