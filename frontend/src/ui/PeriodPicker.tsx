import { Group, Select, Text, TextInput, type SelectProps } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { asDay, daysOf, presets, readPeriod, type Period } from '@/lib/period'

interface PickerProps extends Pick<SelectProps, 'flex' | 'miw' | 'maw'> {
  value: Period
  today: string
  onChoose: (period: Period) => unknown
  /** Whether no period at all is a choice. */
  optional?: boolean
}

/** It belongs in a row of filters. A period of one's own starts from the days that were shown. */
export function PeriodPicker({ value, today, onChoose, optional, ...size }: PickerProps) {
  const choices = [...presets, 'custom' as const].map((name) => ({ value: name, label: t(`common.period.${name}`) }))
  const setDay = (side: 'from' | 'until') => (day?: string) => onChoose({ ...value, [side]: day })
  return (
    <>
      <Select
        {...size}
        aria-label={t('common.period.label')}
        data={optional ? [{ value: '', label: t('common.period.any') }, ...choices] : choices}
        maxDropdownHeight={320}
        value={value.period ?? ''}
        onChange={(period) => onChoose(readPeriod({ period, ...(period === 'custom' && daysOf(value, today)) }))}
      />
      {value.period === 'custom' && (
        <Group gap={6} wrap="nowrap" flex="1 1 20rem" miw={0} maw={{ sm: 340 }}>
          <DayInput label={t('common.period.from')} day={value.from} onChoose={setDay('from')} />
          <Text c="dimmed" aria-hidden>
            –
          </Text>
          <DayInput label={t('common.period.until')} day={value.until} onChoose={setDay('until')} />
        </Group>
      )}
    </>
  )
}

function DayInput({ label, day, onChoose }: { label: string; day?: string; onChoose: (day?: string) => unknown }) {
  const [typed, setTyped] = useState<string>()
  return (
    <TextInput
      type="date"
      max="9999-12-31"
      flex={1}
      miw={0}
      aria-label={label}
      value={typed ?? day ?? ''}
      onChange={({ currentTarget: { value, validity } }) => {
        setTyped(value)
        if (value ? asDay(value) : !validity.badInput) onChoose(asDay(value))
      }}
      onBlur={() => setTyped(undefined)}
    />
  )
}
