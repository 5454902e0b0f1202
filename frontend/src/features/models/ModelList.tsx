import { Badge, Box, Button, Menu, Text } from '@mantine/core'
import { IconCpu } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { ActionMenu } from '@/ui/ActionMenu'
import { Ago } from '@/ui/Ago'
import { price } from '@/ui/amounts'
import { confirmRemoval } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { ModelsQuery, type Model } from './modelQueries'
import { openModelForm } from './openModelForm'
import { UseCases } from './UseCases'

const RemoveModel = graphql(`
  mutation RemoveModel($id: ID!) {
    removeModel(id: $id)
  }
`)

export function ModelList() {
  const [{ data, error }] = useQuery({ query: ModelsQuery })
  if (!data) return <Pending error={error} />
  const { models } = data
  const connect = <Button onClick={() => openModelForm()}>{t('models.connect')}</Button>
  if (!models.length)
    return (
      <Empty icon={IconCpu} title={t('models.empty')} hint={t('models.emptyHint')}>
        {connect}
      </Empty>
    )
  return (
    <>
      <Section title={t('settings.sections.models')} hint={t('models.hint')} action={connect}>
        {models.map((model) => (
          <Trouble key={model.id} model={model} />
        ))}
        <Rows>
          {models.map((model) => (
            <ModelRow key={model.id} model={model} />
          ))}
        </Rows>
      </Section>
      <UseCases models={models} />
    </>
  )
}

function Trouble({ model }: { model: Model }) {
  const { trouble } = model
  if (!trouble) return null
  return (
    <Notice
      tone="red"
      action={
        <Button variant="default" size="xs" onClick={() => openModelForm(model)}>
          {t('common.edit')}
        </Button>
      }
    >
      <b>{model.name}</b> · <Ago time={trouble.since} />
      <Text>{trouble.text}</Text>
      <Disclosure label={t('models.providerSays')}>
        <Text size="xs" ff="monospace">
          {trouble.detail}
        </Text>
      </Disclosure>
    </Notice>
  )
}

function ModelRow({ model }: { model: Model }) {
  const [remove] = useAction(RemoveModel)
  const { id, name, prices, destination, consentedAt } = model
  const detail = (
    <>
      {destination.host} ·{' '}
      {t(model.embeds ? 'models.embeddingPrice' : 'models.prices', {
        input: price(prices.input, prices.currency),
        output: price(prices.output, prices.currency),
      })}
      {consentedAt && <Box>{t('models.consentedOn', { time: formatTime(consentedAt) })}</Box>}
    </>
  )
  return (
    <Row>
      <RowText
        title={
          model.embeds ? (
            <>
              {name} <Badge ml={4}>{t('models.embeds')}</Badge>
            </>
          ) : (
            name
          )
        }
        detail={detail}
      />
      <RowFacts short>
        <Badge color={destination.hosted ? 'blue' : 'gray'}>
          {t(destination.hosted ? 'models.hosted' : 'models.local')}
        </Badge>
        <ActionMenu name={name}>
          <Menu.Item onClick={() => openModelForm(model)}>{t('common.edit')}</Menu.Item>
          <Menu.Item c="red" onClick={() => confirmRemoval(name, t('models.removeHint'), () => remove({ id }))}>
            {t('common.remove')}
          </Menu.Item>
        </ActionMenu>
      </RowFacts>
    </Row>
  )
}
