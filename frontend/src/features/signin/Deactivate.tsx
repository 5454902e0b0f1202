import { Select, Stack, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Loading } from '@/ui/states'

const Departures = graphql(`
  query Departures($accountId: ID!) {
    departures(accountId: $accountId) {
      brandId
      brandName
      members
      tasks
      watches
      routines
      needsSuccessor
      candidates {
        id
        name
      }
    }
  }
`)
const DeactivatePerson = graphql(`
  mutation DeactivatePerson($accountId: ID!, $successors: [SuccessorInput!]!) {
    deactivatePerson(accountId: $accountId, successors: $successors)
  }
`)

type Departure = ResultOf<typeof Departures>['departures'][number]
type Leaver = Record<'id' | 'name', string>

export const openDeactivation = ({ id, name }: Leaver) =>
  openDialog(t('signin.deactivateTitle', { name }), <Deactivation id={id} name={name} />, 500)

function Deactivation({ id: accountId, name }: Leaver) {
  const [{ data, error }] = useQuery({ query: Departures, variables: { accountId }, requestPolicy: 'network-only' })
  const [deactivate] = useAction(DeactivatePerson)
  const form = useForm<Record<string, string>>({ initialValues: {} })
  if (!data) return error ? <Notice tone="red">{messageOf(error)}</Notice> : <Loading />
  const successorIn = ({ brandId, candidates }: Departure) => form.values[brandId] ?? candidates[0]?.id

  async function submit() {
    const successors = (data?.departures ?? []).flatMap((departure) => {
      const successorId = departure.needsSuccessor && successorIn(departure)
      return successorId ? [{ brandId: departure.brandId, successorId }] : []
    })
    if (!(await deactivate({ accountId, successors }, form))) return
    closeDialog()
    announce(t('signin.deactivatedNamed', { name }))
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('signin.deactivate')} onCancel={closeDialog}>
      <Text>{t('signin.deactivateHint', { name })}</Text>
      {data.departures
        .filter(({ needsSuccessor, routines }) => needsSuccessor || routines > 0)
        .map((departure) => (
          <Stack key={departure.brandId} gap="xs">
            {departure.needsSuccessor && (
              <Select
                label={t('signin.successorIn', { brand: departure.brandName })}
                description={leftBehind(departure)}
                searchable
                data={departure.candidates.map(({ id, name }) => ({ value: id, label: name }))}
                value={successorIn(departure)}
                onChange={(id) => id && form.setFieldValue(departure.brandId, id)}
              />
            )}
            {departure.routines > 0 && (
              <Notice>{t('signin.routinesStop', { count: departure.routines, brand: departure.brandName })}</Notice>
            )}
          </Stack>
        ))}
    </Form>
  )
}

function leftBehind({ members, tasks, watches }: Departure) {
  return [
    members.length && t('signin.leavesMembers', { count: members.length, names: members.join(', ') }),
    tasks && t('signin.leavesTasks', { count: tasks }),
    watches && t('signin.leavesWatches', { count: watches }),
  ]
    .filter(Boolean)
    .join(' · ')
}
