import { NumberInput, SimpleGrid, Stack, Switch } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { locale } from '@/lib/i18n/language'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { UpdateSettings } from './updateSettings'

const LearningSettingsQuery = graphql(`
  query LearningSettings {
    settings {
      retrospectives
      learnTokenBudget
      correctionDays
      promotionStreak
      promotionWindow
      demotionCases
      demotionDays
      spotCheckPercent
      spotCheckMinPercent
      hiringCasePassPercent
      hiringPassPercent
    }
  }
`)

type Settings = ResultOf<typeof LearningSettingsQuery>['settings']

/** The figures of each topic, with their least and greatest values. */
const topics = {
  learning: [
    ['learnTokenBudget', 0, 20_000],
    ['correctionDays', 1, 365],
  ],
  promotion: [
    ['promotionStreak', 1, 1000],
    ['promotionWindow', 1, 1000],
  ],
  demotion: [
    ['demotionCases', 1, 100],
    ['demotionDays', 1, 365],
  ],
  spotChecks: [
    ['spotCheckPercent', 0, 100],
    ['spotCheckMinPercent', 0, 100],
  ],
  hiringTest: [
    ['hiringCasePassPercent', 1, 100],
    ['hiringPassPercent', 1, 100],
  ],
} as const

const figures = Object.values(topics).flat()

const checkRange = (min: number, max: number) => (value: number | string) =>
  value !== '' && Number(value) >= min && Number(value) <= max
    ? null
    : t('settings.range', { min, max: max.toLocaleString(locale()) })

const inputOf = (values: Settings) => ({
  retrospectives: values.retrospectives,
  ...Object.fromEntries(figures.map(([name]) => [name, Number(values[name])])),
})

export function LearningSettings() {
  const [{ data, error }] = useQuery({ query: LearningSettingsQuery, requestPolicy: 'network-only' })
  return data ? <LearningForm settings={data.settings} /> : <Pending error={error} />
}

function LearningForm({ settings }: { settings: Settings }) {
  const [update] = useAction(UpdateSettings)
  const form = useForm<Settings>({
    initialValues: settings,
    validate: Object.fromEntries(figures.map(([name, min, max]) => [name, checkRange(min, max)])),
  })

  async function submit(values: Settings) {
    if (!(await update({ input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form))) return
    form.resetDirty(values)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} sticky={form.isDirty()}>
      <Stack gap="xl">
        {keysOf(topics).map((topic) => (
          <Section key={topic} title={t(`settings.topic.${topic}`)} hint={t(`settings.topicHint.${topic}`)}>
            <Panel>
              {topic === 'learning' && (
                <Switch
                  mb="md"
                  label={t('settings.retrospectives')}
                  description={t('settings.retrospectivesHint')}
                  {...form.getInputProps('retrospectives', { type: 'checkbox' })}
                />
              )}
              <SimpleGrid cols={{ xs: 2 }}>
                {topics[topic].map(([name]) => (
                  <NumberInput
                    key={name}
                    label={t(`settings.${name}`)}
                    description={t(`settings.${name}Hint`)}
                    allowDecimal={false}
                    allowNegative={false}
                    hideControls
                    {...form.getInputProps(name)}
                  />
                ))}
              </SimpleGrid>
            </Panel>
          </Section>
        ))}
      </Stack>
    </Form>
  )
}
