import { Chip, Group, Input, NumberInput, Select, SimpleGrid, Stack, Switch, Text, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { weekdays } from '@/features/members/hours'
import { keysOf } from '@/lib/i18n/texts'
import { exactText, TimeZoneSelect } from '@/ui/inputs'
import { NextRuns } from './NextRuns'
import classes from './routines.module.css'
import { scheduleInput, type RoutineForm } from './routineValues'
import { routines } from './texts'

const intervals = [1, 2, 3, 4, 6, 8, 12]

export function ScheduleFields({ form }: { form: RoutineForm }) {
  const { repeat, quiet } = form.values
  const field = form.getInputProps
  return (
    <div className={classes.schedule}>
      <Stack>
        <SimpleGrid cols={{ xs: 2 }}>
          <Select
            label={t('routines.repeats')}
            data={keysOf(routines.repeat).map((value) => ({ value, label: t(`routines.repeat.${value}`) }))}
            {...field('repeat')}
          />
          {repeat === 'MONTHLY' && (
            <NumberInput
              label={t('routines.dayOfMonth')}
              description={Number(form.values.dayOfMonth) > 28 && t('routines.dayOfMonthHint')}
              min={1}
              max={31}
              allowDecimal={false}
              hideControls
              {...field('dayOfMonth')}
            />
          )}
          {repeat === 'HOURLY' && (
            <Select
              label={t('routines.interval')}
              data={intervals.map((count) => ({ value: String(count), label: t('routines.hours', { count }) }))}
              {...field('everyHours')}
            />
          )}
        </SimpleGrid>
        {repeat === 'WEEKLY' && <Days form={form} />}
        <SimpleGrid cols={{ xs: 2 }}>
          {repeat === 'CRON' ? (
            <TextInput
              label={t('routines.cron')}
              description={t('routines.cronHint')}
              {...exactText}
              {...field('cron')}
            />
          ) : (
            <TextInput
              type="time"
              label={t(repeat === 'HOURLY' ? 'routines.countedFrom' : 'routines.at')}
              {...field('at')}
            />
          )}
          <TimeZoneSelect {...field('timeZone')} />
        </SimpleGrid>
        <Switch label={t('routines.quiet')} {...field('quiet', { type: 'checkbox' })} />
        {quiet && (
          <Stack gap={6}>
            <SimpleGrid cols={2}>
              <TextInput type="time" label={t('routines.quietFrom')} {...field('quietFrom')} />
              <TextInput type="time" label={t('routines.quietTo')} {...field('quietTo')} />
            </SimpleGrid>
            <Text size="xs" c="dimmed">
              {t('routines.quietHint')}
            </Text>
          </Stack>
        )}
      </Stack>
      <section className={classes.preview} aria-label={t('routines.nextRuns')} aria-live="polite">
        <Text c="dimmed" mb={4}>
          {t('routines.nextRuns')}
        </Text>
        <NextRuns schedule={scheduleInput(form.values)} count={5} />
      </section>
    </div>
  )
}

function Days({ form }: { form: RoutineForm }) {
  const choose = (chosen: string[]) =>
    form.setFieldValue(
      'days',
      weekdays.filter((day) => chosen.includes(day)),
    )
  return (
    <Input.Wrapper label={t('members.hours.days')} labelElement="div" error={form.errors.days}>
      <Chip.Group multiple value={form.values.days} onChange={choose}>
        <Group gap={6} mb={4} className={classes.days} role="group" aria-label={t('members.hours.days')}>
          {weekdays.map((day) => (
            <Chip key={day} value={day} variant="light" data-path="days">
              {t(`members.day.${day}`)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </Input.Wrapper>
  )
}
