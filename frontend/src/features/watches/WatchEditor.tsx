import { Stack, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { useMember, type Member } from '@/features/members/memberQuery'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page, Panel, Section } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { RhythmFields, TargetFields } from './DeliveryFields'
import { toWatches } from './search'
import { SourceFields } from './SourceFields'
import { ThresholdFields } from './ThresholdFields'
import { usePreview } from './usePreview'
import { WatchesQuery, type Watch } from './watchFields'
import { checks, inputOf, valuesOf, type WatchValues } from './watchValues'

const SaveWatch = graphql(`
  mutation SaveWatch($input: WatchInput!) {
    saveWatch(input: $input) {
      id
    }
  }
`)

export function WatchEditor() {
  const { memberId = '', watchId } = useParams({ strict: false })
  const { member, error } = useMember()
  const [list] = useQuery({ query: WatchesQuery, variables: { memberId }, requestPolicy: 'network-only' })
  if (member === null && !error) return <Missing />
  if (!member || !list.data) return <Pending error={error ?? list.error} />
  const watch = list.data.member?.watches.find(({ id }) => id === watchId)
  if (watchId && !watch?.canEdit) return <Missing />
  return (
    <Page
      title={t(watch ? 'watches.edit' : 'watches.new')}
      width="narrow"
      back={<BackLink {...toWatches(memberId)}>{member.account.name}</BackLink>}
    >
      <WatchForm member={member} watch={watch} />
    </Page>
  )
}

function WatchForm({ member, watch }: { member: Member; watch?: Watch }) {
  const navigate = useNavigate()
  const [save] = useAction(SaveWatch)
  const form = useForm<WatchValues>({ initialValues: valuesOf(watch), validate: checks })
  const look = usePreview(member.id, form)
  const isOperation = form.values.sourceType === 'OPERATION'
  const leave = () => navigate(toWatches(member.id))

  async function submit(values: WatchValues) {
    if (!(await save({ input: { id: watch?.id, memberId: member.id, ...inputOf(values) } }, form))) return
    announce(t('common.saved'))
    await leave()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={leave} sticky>
      <Stack gap="xl">
        <Section title={t('watches.source')} hint={t(watch ? 'watches.sourceChangeHint' : 'watches.sourceHint')}>
          <Panel>
            <SourceFields member={member} form={form} look={look} />
          </Panel>
        </Section>
        <Section title={t('watches.hit')}>
          <Panel>
            <Stack>
              {isOperation && <ThresholdFields form={form} numbers={look.preview?.numbers} />}
              <Textarea
                label={t('watches.criteria')}
                description={t(isOperation ? 'watches.criteriaOptional' : 'watches.criteriaHint')}
                placeholder={isOperation ? undefined : t('watches.criteriaPrompt')}
                autosize
                minRows={2}
                {...form.getInputProps('criteria')}
              />
              <TextInput
                label={t('common.name')}
                description={t('watches.nameHint')}
                autoComplete="off"
                {...form.getInputProps('name')}
              />
            </Stack>
          </Panel>
        </Section>
        <Section title={t('watches.delivery')}>
          <Panel>
            <Stack>
              <RhythmFields form={form} />
              <TargetFields member={member} form={form} />
            </Stack>
          </Panel>
        </Section>
      </Stack>
    </Form>
  )
}
