import { Input, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { nestArguments, readArgument, readJson } from '@/features/operations/trialArguments'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { exactText } from '@/ui/inputs'
import type { WatchForm } from './watchValues'

const ReadOperations = graphql(`
  query ReadOperations($memberId: ID!, $search: String) {
    member(id: $memberId) {
      id
      readOperations(search: $search) {
        tool
        title
      }
    }
  }
`)
const KnownArguments = graphql(`
  query KnownArguments($brandId: ID!, $name: String!) {
    integrations(brandId: $brandId) {
      id
      operations(search: $name, first: 20) {
        nodes {
          id
          tool
          arguments {
            path
            type
            description
            required
          }
        }
      }
    }
  }
`)

type Argument = ResultOf<
  typeof KnownArguments
>['integrations'][number]['operations']['nodes'][number]['arguments'][number]

export function OperationFields({ member, form }: { member: Member; form: WatchForm }) {
  const { source } = form.values
  const [typed, setTyped] = useState('')
  const [search] = useDebouncedValue(typed, 250)
  const [{ data }] = useQuery({ query: ReadOperations, variables: { memberId: member.id, search } })
  const titles = new Map(data?.member?.readOperations.map(({ tool, title }) => [tool, `${title} (${tool})`]))
  if (source && !titles.has(source)) titles.set(source, source)
  return (
    <>
      <Select
        label={t('watches.operation')}
        description={t('watches.typeHint.OPERATION')}
        data={[...titles].map(([value, label]) => ({ value, label }))}
        searchable
        filter={({ options }) => options}
        nothingFoundMessage={t('watches.noOperation', { name: member.account.name })}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onDropdownClose={() => setTyped('')}
        data-path="source"
        error={form.errors.source}
        value={source || null}
        onChange={(tool) => tool && form.setValues({ source: tool, arguments: '', threshold: '' })}
      />
      {source && <Arguments key={source} form={form} />}
    </>
  )
}

/** A field for each argument. Who may not read how operations are defined gives them as JSON. */
function Arguments({ form }: { form: WatchForm }) {
  const { brand, can } = useSession()
  const { source } = form.values
  const seesDefinitions = can('TEAM_MANAGE') || can('CONNECTIONS_MANAGE')
  const variables = { brandId: brand.id, name: source.slice(source.indexOf(':') + 1) }
  const [{ data, error }] = useQuery({ query: KnownArguments, variables, pause: !seesDefinitions })
  if (seesDefinitions && !data && !error) return null
  const operation = data?.integrations.flatMap(({ operations }) => operations.nodes).find(({ tool }) => tool === source)
  if (operation) return <ArgumentFields known={operation.arguments} form={form} />
  return (
    <Textarea
      label={t('operations.arguments')}
      description={t('watches.argumentsHint')}
      autosize
      {...exactText}
      {...form.getInputProps('arguments')}
    />
  )
}

function textAt(json: string, path: string) {
  const read = readJson(json)
  const value = path.split('.').reduce((parent, name) => Object(parent)[name], 'value' in read ? read.value : {})
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '')
}

function ArgumentFields({ known, form }: { known: Argument[]; form: WatchForm }) {
  const [texts, setTexts] = useState<Record<string, string>>(() =>
    Object.fromEntries(known.map(({ path }) => [path, textAt(form.values.arguments, path)])),
  )

  function change(next: typeof texts) {
    const given = known.map(({ path }) => next[path] ?? '')
    // What does not fit its type goes as text, so that the server refuses it by name.
    const typed = known.map(({ path, type }) => ({
      path,
      type: 'problem' in readArgument(next[path] ?? '', type) ? 'string' : type,
    }))
    setTexts(next)
    form.setFieldValue('arguments', JSON.stringify(nestArguments(typed, given)))
  }

  return (
    <>
      {known.length > 0 && (
        <SimpleGrid cols={{ xs: 2 }}>
          {known.map(({ path, type, description, required }) => (
            <TextInput
              key={path}
              label={path}
              description={description}
              required={required}
              placeholder={type === 'boolean' ? 'true / false' : undefined}
              {...exactText}
              value={texts[path] ?? ''}
              onChange={(event) => change({ ...texts, [path]: event.currentTarget.value })}
            />
          ))}
        </SimpleGrid>
      )}
      {form.errors.arguments && <Input.Error role="alert">{form.errors.arguments}</Input.Error>}
    </>
  )
}
