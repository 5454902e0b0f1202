import { List, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { Section } from '@/ui/Page'
import { OutsideLink, shortAddress } from './OutsideLink'

const TaskSourcesQuery = graphql(`
  query TaskSources($taskId: ID!) {
    task(id: $taskId) {
      id
      sources {
        address
        title
        readAt
      }
    }
  }
`)

const shownAtOnce = 8

/** The pages that were read for a task. A title is the page's own claim, so its host stands beside it. */
export function TaskSources({ taskId }: { taskId: string }) {
  const [{ data }] = useQuery({ query: TaskSourcesQuery, variables: { taskId } })
  const sources = data?.task?.sources
  if (!sources?.length) return null
  const list = (
    <List spacing={4} size="sm">
      {sources.map(({ address, title, readAt }) => (
        <List.Item key={address}>
          <OutsideLink address={address}>{title}</OutsideLink>{' '}
          <Text span size="xs" c="dimmed">
            {shortAddress(address).split('/')[0]} · <Ago time={readAt} />
          </Text>
        </List.Item>
      ))}
    </List>
  )
  return (
    <Section title={t('web.sources')}>
      {sources.length > shownAtOnce ? (
        <Disclosure label={t('web.pages', { total: sources.length })}>{list}</Disclosure>
      ) : (
        list
      )}
    </Section>
  )
}
