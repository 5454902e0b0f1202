import { Radio, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Page, Panel, Section } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { EventFields } from './EventFields'
import { HookFields } from './HookFields'
import { SecretFields, showSecret } from './HookSecret'
import { useMayAddRoutines, useRoutine, type Routine } from './routineQueries'
import { blankRoutine, inputOf, routineChecks, valuesOf, type RoutineValues } from './routineValues'
import { ScheduleFields } from './ScheduleFields'
import { TaskFields } from './TaskFields'
import { routines } from './texts'

const SaveRoutine = graphql(
  `
    mutation SaveRoutine($input: RoutineInput!) {
      saveRoutine(input: $input) {
        ...SecretFields
      }
    }
  `,
  [SecretFields],
)

export function NewRoutine() {
  if (!useMayAddRoutines()) return <Missing />
  return (
    <Page title={t('routines.new')} width="narrow" back={<BackLink to="/routines">{t('routines.title')}</BackLink>}>
      <Editing />
    </Page>
  )
}

export function EditRoutine() {
  const { routine, error } = useRoutine('network-only')
  if (routine === undefined) return <Pending error={error} />
  if (!routine?.canEdit) return <Missing />
  const back = (
    <BackLink to="/routines/$routineId" params={{ routineId: routine.id }}>
      {routine.name}
    </BackLink>
  )
  return (
    <Page title={t('common.editNamed', { name: routine.name })} width="narrow" back={back}>
      <Editing routine={routine} />
    </Page>
  )
}

function Editing({ routine }: { routine?: Routine }) {
  const { brand, viewer, can } = useSession()
  const navigate = useNavigate()
  const [save] = useAction(SaveRoutine)
  const form = useForm<RoutineValues>({
    initialValues: routine ? valuesOf(routine, brand.timeZone) : { ...blankRoutine, timeZone: brand.timeZone },
    validate: routineChecks,
  })
  const { trigger } = form.values
  const triggers = keysOf(routines.trigger).filter(
    (kind) => kind !== 'WEBHOOK' || can('CONNECTIONS_MANAGE') || routine?.onWebhook,
  )
  const open = (routineId: string) => navigate({ to: '/routines/$routineId', params: { routineId }, replace: true })

  async function submit(values: RoutineValues) {
    const input = { ...inputOf(values), id: routine?.id, brandId: routine?.brandId ?? brand.id }
    const saved = (await save({ input }, form))?.saveRoutine
    if (!saved) return
    await open(saved.routine.id)
    if (saved.secret || saved.secretUrl) showSecret(saved)
    else announce(t('common.saved'))
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      sticky
      submitLabel={routine ? undefined : t('routines.create')}
      onCancel={() => (routine ? open(routine.id) : navigate({ to: '/routines' }))}
    >
      <Stack gap="lg">
        <TextInput
          label={t('common.name')}
          placeholder={t('routines.nameHint')}
          autoComplete="off"
          autoFocus={!routine}
          {...form.getInputProps('name')}
        />
        <Section title={t('routines.when')}>
          <Radio.Group aria-label={t('routines.field.trigger')} {...form.getInputProps('trigger')}>
            <Stack gap="xs">
              {triggers.map((kind) => (
                <Radio key={kind} value={kind} label={t(`routines.trigger.${kind}`)} />
              ))}
            </Stack>
          </Radio.Group>
          <Panel>
            {trigger === 'SCHEDULE' && <ScheduleFields form={form} />}
            {trigger === 'EVENT' && <EventFields form={form} />}
            {trigger === 'WEBHOOK' && <HookFields form={form} savedProof={routine?.onWebhook?.proof} />}
          </Panel>
        </Section>
        <Section title={t('routines.theTask')}>
          <Panel>
            <TaskFields form={form} routine={routine} />
          </Panel>
        </Section>
        {routine && routine.owner.id !== viewer.id && (
          <Notice tone="gray">{t('routines.takeOver', { name: routine.owner.name })}</Notice>
        )}
      </Stack>
    </Form>
  )
}
