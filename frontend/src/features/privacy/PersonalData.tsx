import { SimpleGrid, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { useAction } from '@/lib/api/useAction'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { ErasureProgress, Erasures } from './Erasures'
import { PrivacySearch, SearchPerson, type Search } from './search'
import { SearchResult } from './SearchResult'

export function PersonalData() {
  const [{ data, error }] = useQuery({ query: PrivacySearch, requestPolicy: 'network-only' })
  const [erasureId, setErasureId] = useState<string>()
  if (!data) return <Pending error={error} />
  const search = data.privacySearch
  return (
    <>
      <Section title={t('privacy.find')} hint={t('privacy.findHint')}>
        <Panel>
          <SearchForm key={search?.id} last={search} />
        </Panel>
        {!search && erasureId && <ErasureProgress id={erasureId} />}
      </Section>
      {search && <SearchResult search={search} onErasure={setErasureId} />}
      <Erasures />
    </>
  )
}

function SearchForm({ last }: { last: Search | null }) {
  const [start] = useAction(SearchPerson)
  const form = useForm({
    initialValues: {
      email: last?.email ?? '',
      names: last?.names.join('\n') ?? '',
      addresses: last?.addresses.join('\n') ?? '',
    },
    validate: { email: checkFilled },
  })
  const submit = ({ email, names, addresses }: typeof form.values) =>
    start({ email, names: [names], addresses: [addresses] }, form)

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('privacy.search')}>
      <TextInput label={t('privacy.email')} inputMode="email" {...exactText} {...form.getInputProps('email')} />
      <SimpleGrid cols={{ xs: 2 }}>
        {(['names', 'addresses'] as const).map((name) => (
          <Textarea
            key={name}
            label={t(`privacy.${name}`)}
            description={t(`privacy.${name}Hint`)}
            autosize
            minRows={2}
            {...exactText}
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
    </Form>
  )
}
