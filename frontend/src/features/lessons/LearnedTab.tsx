import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Rows, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { LessonFields } from './lessonFields'
import { LessonList } from './LessonList'
import { LessonRow } from './LessonRow'
import { NoteList } from './NoteList'

const Learning = graphql(`
  query Learning($memberId: ID!) {
    member(id: $memberId) {
      id
      learning {
        waiting
        since
        reason
      }
    }
  }
`)
const Examples = graphql(
  `
    query Examples($memberId: ID!, $after: String) {
      member(id: $memberId) {
        id
        examples(first: 5, after: $after) {
          nodes {
            ...LessonFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [LessonFields],
)

export function LearnedTab({ memberId }: { memberId: string }) {
  return (
    <Stack gap="xl">
      <Backlog memberId={memberId} />
      <LessonList memberId={memberId} />
      <ExampleList memberId={memberId} />
      <NoteList memberId={memberId} />
    </Stack>
  )
}

function Backlog({ memberId }: { memberId: string }) {
  const [{ data }] = useQuery({ query: Learning, variables: { memberId } })
  const learning = data?.member?.learning
  if (!learning?.waiting) return null
  const { waiting, since, reason } = learning
  return (
    <Notice tone={reason ? 'yellow' : 'gray'}>
      {t('lessons.backlog', { count: waiting })} {since && t('lessons.backlogSince', { time: formatTime(since) })}
      <Text>{reason ?? t('lessons.underWay')}</Text>
    </Notice>
  )
}

function ExampleList({ memberId }: { memberId: string }) {
  const list = usePaged(Examples, { memberId }, (data) => data.member?.examples)
  return (
    <Section title={t('lessons.examples')} hint={t('lessons.examplesHint')}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Text c="dimmed">{t('lessons.noExamples')}</Text>}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((example) => (
            <LessonRow key={example.id} lesson={example} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}
