import { Checkbox, Select, Stack, Text, Textarea, TextInput } from '@mantine/core'
import { useForm, type GetInputPropsReturnType } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction, wholeForm } from '@/lib/api/useAction'
import { Disclosure } from '@/ui/Disclosure'
import { Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import type { Operation } from './operationQueries'
import classes from './operations.module.css'
import { nestArguments, readArgument, readJson, type Reading } from './trialArguments'

const TryOperation = graphql(`
  mutation TryOperation($id: ID!, $arguments: JSON) {
    tryOperation(id: $id, arguments: $arguments) {
      done
      problem
      answer
    }
  }
`)

type Outcome = ResultOf<typeof TryOperation>['tryOperation']

const problemOf = (reading: Reading) =>
  'problem' in reading ? t(reading.problem === 'notJson' ? 'operations.notJson' : 'operations.notNumber') : null

function checkTexts(known: Operation['arguments'], texts: string[]) {
  const errors: Record<string, string> = {}
  known.forEach(({ path, type, required }, index) => {
    const text = texts[index] ?? ''
    const problem = text.trim() && problemOf(readArgument(text, type))
    if (!problem) return
    errors[`texts.${index}`] = problem
    // The field of an optional argument may be folded away.
    if (!required) errors[wholeForm] = `${path}: ${problem}`
  })
  return errors
}

export function Trial({ system, operation }: { system: string; operation: Operation }) {
  const [call] = useAction(TryOperation)
  const [outcome, setOutcome] = useState<Outcome>()
  const known = operation.arguments
  const onlyReads = operation.class?.effect === null
  const form = useForm({
    initialValues: { texts: known.map(() => ''), asJson: false, json: '' },
    validate: ({ texts, asJson, json }) => (asJson ? { json: problemOf(readJson(json)) } : checkTexts(known, texts)),
  })
  const { texts, asJson } = form.values

  async function submit({ json }: typeof form.values) {
    setOutcome(undefined)
    const given: unknown = asJson ? JSON.parse(json) : nestArguments(known, texts)
    setOutcome((await call({ id: operation.id, arguments: given }, form))?.tryOperation)
  }

  const inputs = (required: boolean) =>
    known.flatMap((argument, index) =>
      argument.required === required
        ? [<ArgumentInput key={argument.path} argument={argument} field={form.getInputProps(`texts.${index}`)} />]
        : [],
    )
  const optional = inputs(false)
  const jsonSwitch = (
    <Checkbox
      label={t('operations.asJson')}
      checked={asJson}
      onChange={() => form.setValues({ asJson: !asJson, json: JSON.stringify(nestArguments(known, texts), null, 2) })}
    />
  )

  return (
    <Stack>
      <Form form={form} onSubmit={submit} submitLabel={t('operations.call')} aside={jsonSwitch}>
        <Notice tone={onlyReads ? 'gray' : 'yellow'}>
          {t(onlyReads ? 'operations.trialRead' : 'operations.trialEffect', { name: system })}
        </Notice>
        {asJson ? (
          <Textarea label={t('operations.arguments')} rows={8} {...exactText} {...form.getInputProps('json')} />
        ) : (
          <>
            {inputs(true)}
            {optional.length > 3 ? (
              <Disclosure label={t('operations.optional', { count: optional.length })} lazy>
                <Stack>{optional}</Stack>
              </Disclosure>
            ) : (
              optional
            )}
          </>
        )}
      </Form>
      {outcome && <Answer outcome={outcome} />}
    </Stack>
  )
}

function ArgumentInput({
  argument,
  field,
}: {
  argument: Operation['arguments'][number]
  field: GetInputPropsReturnType
}) {
  const { path, type, description, required } = argument
  const props = { label: path, description, required, ...field }
  if (type === 'boolean') {
    const answers = [
      { value: '', label: t('common.none') },
      { value: 'true', label: t('common.yes') },
      { value: 'false', label: t('common.no') },
    ]
    return <Select data={answers} {...props} />
  }
  return <TextInput placeholder={type === 'object' ? '{ }' : undefined} {...exactText} {...props} />
}

/** Indents JSON, unless reading it would change a number. */
function readable(answer: string) {
  const json = /\d{16}/.test(answer) ? undefined : readJson(answer)
  return json && 'value' in json ? JSON.stringify(json.value, null, 2) : answer
}

function Answer({ outcome: { done, problem, answer } }: { outcome: Outcome }) {
  return (
    <>
      <Notice tone={done ? 'green' : 'red'}>
        {t(done ? 'operations.worked' : 'operations.failed')} {problem}
      </Notice>
      {answer && (
        <Stack gap={4}>
          <Text fw={500}>{t('operations.answer')}</Text>
          <pre className={classes.answer} tabIndex={0} role="region" aria-label={t('operations.answer')}>
            {readable(answer)}
          </pre>
        </Stack>
      )}
    </>
  )
}
