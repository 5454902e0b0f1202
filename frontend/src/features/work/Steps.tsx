import { Badge, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { describeStep, inputOf } from './describeStep'
import classes from './work.module.css'

const StepList = graphql(`
  query Steps($id: ID!, $after: String) {
    workEntry(id: $id) {
      id
      steps(after: $after) {
        nodes {
          id
          tool
          arguments
          result
          open
          failed
          reasoning
          createdAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`)

type Step = NonNullable<NonNullable<ResultOf<typeof StepList>['workEntry']>['steps']>['nodes'][number]

/** They tell the model which text is third-party data, and mean nothing to a reader. */
const outsideMarks = /<\/?outside-content[^>]*>\n?/g

/** The first line of a text, without the marks for bold, headings and links. */
const gist = (text: string) =>
  text
    .trim()
    .slice(0, 200)
    .replace(/\n.*/s, '')
    .replace(/^#+ |\*\*/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')

export function Steps({ entryId }: { entryId: string }) {
  const steps = usePaged(StepList, { id: entryId }, (data) => data.workEntry?.steps)
  if (!steps.data) return <Pending error={steps.error} />
  if (!steps.data.length) return <Text c="dimmed">{t('work.noSteps')}</Text>
  return (
    <>
      <ol className={classes.steps}>
        {steps.data.map((step) => (
          <li key={step.id}>
            <StepView step={step} />
          </li>
        ))}
      </ol>
      <ShowMore list={steps} />
    </>
  )
}

export function StepLine({ step }: { step: Pick<Step, 'tool' | 'arguments' | 'open' | 'failed' | 'reasoning'> }) {
  const { icon: Picture, title, subject } = describeStep(step)
  return (
    <>
      <Picture size={16} color="var(--mantine-color-dimmed)" />
      <Text span truncate flex={1}>
        {title}{' '}
        <Text span c="dimmed" ml={4}>
          {gist(step.tool ? subject : (step.reasoning ?? ''))}
        </Text>
      </Text>
      {step.open && <Badge color="yellow">{t('work.open')}</Badge>}
      {step.failed && step.tool && <Badge color="red">{t('work.refused')}</Badge>}
    </>
  )
}

function StepView({ step }: { step: Step }) {
  const [open, setOpen] = useState(false)
  return (
    <details className={classes.step} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <StepLine step={step} />
        <Text span size="xs" c="dimmed" visibleFrom="xs">
          <Ago time={step.createdAt} />
        </Text>
      </summary>
      {open && (
        <div className={classes.stepDetails}>
          <Passage label={t('work.reasoning')} text={step.reasoning} />
          {step.tool && <Passage label={t('work.input')} text={inputOf(step)} />}
          <Passage label={t('work.result')} text={step.result.replace(outsideMarks, '')} />
          <Disclosure
            lazy
            label={
              <Text span size="xs">
                {t('work.raw')}
              </Text>
            }
          >
            <Text className={classes.passage} ff="monospace" size="xs" tabIndex={0}>
              {JSON.stringify({ tool: step.tool, arguments: step.arguments, result: step.result }, null, 2)}
            </Text>
          </Disclosure>
        </div>
      )}
    </details>
  )
}

function Passage({ label, text }: { label: string; text: string | null }) {
  if (!text) return null
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text className={classes.passage} tabIndex={0}>
        {text}
      </Text>
    </div>
  )
}
