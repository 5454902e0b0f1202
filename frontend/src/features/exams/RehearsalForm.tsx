import { Button, NumberInput, Select, SimpleGrid, Switch, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useModelChoices } from '@/features/models/useModelChoices'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useMoney } from '@/ui/amounts'
import { closeDialog } from '@/ui/dialogs'
import { checkChosen, Form } from '@/ui/Form'
import { asOptions } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { useEstimate } from './useEstimate'

const StartRehearsal = graphql(`
  mutation StartRehearsal($input: RehearsalInput!) {
    startRehearsal(input: $input) {
      id
    }
  }
`)

export interface Change {
  /** Empty for the default model. */
  modelId?: string
  instruction?: string
}

interface RehearsalFormProps {
  memberId: string
  /** The text of the member's own instruction. */
  own: string
  change?: Change
  onStarted: (id: string) => void
}

const maxCases = 20

export function RehearsalForm({ memberId, own, change, onStarted }: RehearsalFormProps) {
  const models = useModelChoices()
  const [start] = useAction(StartRehearsal)
  // A rehearsal takes a model by its name, and only the operator can see which one is the default.
  const toDefault = change?.modelId === ''
  const form = useForm({
    initialValues: { modelId: '', instruction: own, withLessons: true, cases: maxCases as number | string, ...change },
    validate: { modelId: (id) => (toDefault ? checkChosen(id) : null) },
  })
  const { modelId, instruction, withLessons, cases } = form.values
  const input = {
    memberId,
    modelId: modelId || null,
    instruction: instruction === own ? null : instruction,
    withLessons,
    cases: Number(cases),
  }
  const cost = useEstimate(input)

  async function submit() {
    // Nothing starts whose cost has not been shown.
    if (!cost.estimate) return cost.retry()
    const started = await start({ input }, form)
    if (started) onStarted(started.startRehearsal.id)
  }

  if (cost.estimate?.cases === 0) return <Notice tone="gray">{t('exams.nothingToReplay')}</Notice>
  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t('exams.startRehearsal')}
      onCancel={closeDialog}
      waiting={!cost.current}
    >
      <Text c="dimmed">{t('exams.nothingRuns')}</Text>
      <SimpleGrid cols={{ xs: 2 }}>
        <Select
          label={t('members.field.model')}
          description={toDefault && t('exams.nameDefault')}
          data={[...(toDefault ? [] : [{ value: '', label: t('exams.sameModel') }]), ...asOptions(models)]}
          {...form.getInputProps('modelId')}
        />
        <NumberInput
          label={t('exams.cases')}
          description={t('exams.casesHint', { count: maxCases })}
          min={1}
          max={maxCases}
          clampBehavior="strict"
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...form.getInputProps('cases')}
        />
      </SimpleGrid>
      <Textarea
        label={t('instructions.text.MEMBER')}
        description={t('exams.instructionHint')}
        autosize
        minRows={3}
        maxRows={10}
        {...form.getInputProps('instruction')}
      />
      <Switch
        label={t('exams.lessons')}
        description={t('exams.lessonsHint')}
        {...form.getInputProps('withLessons', { type: 'checkbox' })}
      />
      <Cost {...cost} />
    </Form>
  )
}

function Cost({ estimate, error, retry }: ReturnType<typeof useEstimate>) {
  const money = useMoney()
  if (error) {
    const again = (
      <Button variant="default" size="xs" onClick={retry}>
        {t('common.tryAgain')}
      </Button>
    )
    return (
      <Notice tone="red" action={again}>
        {messageOf(error)}
      </Notice>
    )
  }
  if (!estimate) return <Notice tone="gray">{t('exams.estimating')}</Notice>
  const { cases: count, model, likely, atMost } = estimate
  return (
    <Notice tone="gray">
      <Text fw={500}>{t('exams.estimate', { likely: money(likely), atMost: money(atMost) })}</Text>
      {t('exams.estimateFor', { count, model })}
    </Notice>
  )
}
