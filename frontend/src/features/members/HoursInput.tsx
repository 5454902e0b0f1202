import { Chip, Group, Input, SimpleGrid, Stack, Switch, TextInput } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useSession } from '@/lib/session'
import { TimeZoneSelect } from '@/ui/inputs'
import { weekdays, type Hours } from './hours'

interface HoursInputProps {
  value?: Hours | null
  onChange: (hours: Hours | null) => void
  error?: ReactNode
  'data-path'?: string
}

export function HoursInput({ value, onChange, error, 'data-path': path }: HoursInputProps) {
  const { timeZone } = useSession().brand
  const officeHours = { days: weekdays.slice(0, 5), from: '09:00', to: '17:00', timeZone }
  const set = (change: Partial<Hours>) => value && onChange({ ...value, ...change })
  return (
    <Stack gap="sm">
      <Switch
        label={t('members.hours.limited')}
        data-path={path}
        checked={!!value}
        onChange={() => onChange(value ? null : officeHours)}
      />
      {value && (
        <>
          <Chip.Group
            multiple
            value={value.days}
            onChange={(days) => set({ days: weekdays.filter((day) => days.includes(day)) })}
          >
            <Group gap={6} role="group" aria-label={t('members.hours.days')}>
              {weekdays.map((day) => (
                <Chip key={day} value={day} variant="light">
                  {t(`members.day.${day}`)}
                </Chip>
              ))}
            </Group>
          </Chip.Group>
          <SimpleGrid cols={{ base: 2, xs: 3 }}>
            <TextInput
              type="time"
              label={t('members.hours.from')}
              value={value.from}
              onChange={(event) => set({ from: event.currentTarget.value })}
            />
            <TextInput
              type="time"
              label={t('members.hours.to')}
              description={value.to <= value.from && t('members.hours.overnight')}
              value={value.to}
              onChange={(event) => set({ to: event.currentTarget.value })}
            />
            <TimeZoneSelect value={value.timeZone} onChange={(zone) => zone && set({ timeZone: zone })} />
          </SimpleGrid>
        </>
      )}
      {error && <Input.Error role="alert">{error}</Input.Error>}
    </Stack>
  )
}
