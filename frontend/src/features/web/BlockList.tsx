import { Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'

const BlockedDomains = graphql(`
  query BlockedDomains($id: ID!) {
    brand(id: $id) {
      id
      blockedDomains
    }
  }
`)
const SetBlockedDomains = graphql(`
  mutation SetBlockedDomains($brandId: ID!, $domains: [String!]!) {
    setBlockedDomains(brandId: $brandId, domains: $domains) {
      id
      blockedDomains
    }
  }
`)

export function BlockList() {
  const { id } = useSession().brand
  const [{ data, error }] = useQuery({ query: BlockedDomains, variables: { id }, requestPolicy: 'network-only' })
  const brand = data?.brand
  return brand ? (
    <BlockForm key={brand.id} brandId={brand.id} saved={brand.blockedDomains} />
  ) : (
    <Pending error={error} />
  )
}

function BlockForm({ brandId, saved }: { brandId: string; saved: string[] }) {
  const [save] = useAction(SetBlockedDomains)
  const form = useForm({ initialValues: { domains: saved.join('\n') } })

  async function submit({ domains }: typeof form.values) {
    const answer = await save({ brandId, domains: domains.split(/[\s,;]+/).filter(Boolean) }, form)
    if (!answer) return
    form.setValues({ domains: answer.setBlockedDomains.blockedDomains.join('\n') })
    announce(t('common.saved'))
  }

  return (
    <Section title={t('web.blocked')} hint={t('web.blockedHint')}>
      <Panel>
        <Form form={form} onSubmit={submit}>
          <Textarea
            label={t('web.blockedDomains')}
            description={t('web.blockedDomainsHint')}
            placeholder="example.com"
            autosize
            minRows={5}
            maxRows={20}
            {...exactText}
            {...form.getInputProps('domains')}
          />
        </Form>
      </Panel>
    </Section>
  )
}
