import { Button, Group, Stack, Text } from '@mantine/core'
import { IconThumbDown, IconThumbUp, type Icon } from '@tabler/icons-react'
import { t } from 'i18next'
import { useId, useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import type { Tone } from '@/ui/theme'
import { ReasonForm } from './ReasonForm'
import type { Remark } from './verdictFields'
import { VerdictList } from './VerdictList'

const RateResult = graphql(`
  mutation RateResult($entryId: ID!, $rating: Rating!, $reason: String) {
    rateResult(entryId: $entryId, rating: $rating, reason: $reason) {
      id
    }
  }
`)

interface RatingProps {
  entryId: string
  /** The member's name. */
  name: string
  result: { ratings: Remark[]; canRate: boolean }
}

/** A thumb for each kind of rating that a result has got. */
export function RatingMarks({ ratings }: { ratings: Remark[] }) {
  const mark = (kind: Remark['kind'], Picture: Icon, tone: Tone) =>
    ratings.some((rating) => rating.kind === kind) && (
      <Picture size={16} color={`var(--mantine-color-${tone}-text)`} role="img" title={t(`ratings.kind.${kind}`)} />
    )
  return (
    <>
      {mark('RATED_GOOD', IconThumbUp, 'green')}
      {mark('RATED_BAD', IconThumbDown, 'red')}
    </>
  )
}

export function ResultRating({ entryId, name, result: { ratings, canRate } }: RatingProps) {
  const [send, busy] = useAction(RateResult)
  const [step, setStep] = useState<'ask' | 'explain' | 'done'>('ask')
  const question = useId()

  async function rate(...input: Parameters<typeof send>) {
    if (!(await send(...input))) return
    announce(t('ratings.rated'))
    setStep('done')
  }

  if (!canRate && !ratings.length) return null
  const thumb = { variant: 'default', size: 'xs', disabled: busy }
  return (
    <Stack gap="xs">
      <VerdictList verdicts={ratings} />
      {canRate && step === 'ask' && (
        <Group gap="xs" role="group" aria-labelledby={question}>
          <Text id={question} c="dimmed">
            {t('ratings.question')}
          </Text>
          <Group gap={6}>
            <Button
              {...thumb}
              leftSection={<IconThumbUp size={15} />}
              onClick={() => rate({ entryId, rating: 'GOOD' })}
            >
              {t('ratings.good')}
            </Button>
            <Button {...thumb} leftSection={<IconThumbDown size={15} />} onClick={() => setStep('explain')}>
              {t('ratings.bad')}
            </Button>
          </Group>
        </Group>
      )}
      {canRate && step === 'explain' && (
        <ReasonForm
          label={t('ratings.badPrompt')}
          hint={t('ratings.badHint', { name })}
          submitLabel={t('ratings.sendRating')}
          onSubmit={(reason, form) => rate({ entryId, rating: 'BAD', reason }, form)}
          onClose={() => setStep('ask')}
        />
      )}
    </Stack>
  )
}
