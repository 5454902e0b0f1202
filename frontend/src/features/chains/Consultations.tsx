import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { RunSteps } from '@/features/work/RunSteps'
import { AccountName } from '@/ui/AccountName'
import { Markdown } from '@/ui/Markdown'
import type { Consultation } from './chainFields'
import classes from './chains.module.css'

/** The quick questions that a member put to AI colleagues, with their answers. */
export function Consultations({ consultations }: { consultations: Consultation[] }) {
  if (!consultations.length) return null
  return (
    <Stack gap="md">
      {consultations.map(({ colleague, question, answer, run }) => (
        <Stack key={run.id} gap={4}>
          <Text size="xs" c="dimmed">
            {t('chains.asked')} <AccountName account={colleague} face={false} />
          </Text>
          {question && <Markdown text={question} />}
          {question && (
            <div className={classes.answer}>
              {answer ? (
                <Markdown text={answer} />
              ) : (
                <Text c="dimmed">{run.reason?.text ?? t('chains.noAnswerYet')}</Text>
              )}
              <RunSteps entryId={run.id} cost={run.cost} />
            </div>
          )}
        </Stack>
      ))}
    </Stack>
  )
}
