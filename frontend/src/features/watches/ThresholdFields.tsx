import { Select, SimpleGrid, TextInput } from '@mantine/core'
import { t } from 'i18next'
import type { Preview } from './usePreview'
import type { WatchForm } from './watchValues'
import { formatNumber } from './wording'

export function ThresholdFields({ form, numbers }: { form: WatchForm; numbers?: Preview['numbers'] }) {
  const { threshold } = form.values
  const labels = new Map<string, string>(
    numbers?.map(({ field, value }) => [field, t('watches.numberNow', { field, value: formatNumber(value) })]),
  )
  if (threshold && !labels.has(threshold)) labels.set(threshold, threshold)
  return (
    <>
      <Select
        label={t('watches.lookAt')}
        description={numbers ? !numbers.length && t('watches.noNumbers') : t('watches.lookAtHint')}
        data={[
          { value: '', label: t('watches.anyChange') },
          ...[...labels].map(([value, label]) => ({ value, label })),
        ]}
        {...form.getInputProps('threshold')}
      />
      {threshold && (
        <SimpleGrid cols={2}>
          <Select
            label={t('watches.direction')}
            data={[
              { value: 'above', label: t('watches.above') },
              { value: 'below', label: t('watches.below') },
            ]}
            {...form.getInputProps('direction')}
          />
          <TextInput label={t('watches.limit')} autoComplete="off" {...form.getInputProps('limit')} />
        </SimpleGrid>
      )}
    </>
  )
}
