import { Button, Group, Select } from '@mantine/core'
import { IconBulb, IconPlus, IconSearch } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Rows, ShowMore } from '@/ui/Rows'
import { SearchInput } from '@/ui/SearchInput'
import { Empty, Pending } from '@/ui/states'
import { LessonFields, type Lesson } from './lessonFields'
import { LessonForm } from './LessonForm'
import { LessonRow } from './LessonRow'
import { lessons } from './texts'

const Lessons = graphql(
  `
    query Lessons($memberId: ID!, $state: LessonState, $search: String, $after: String) {
      member(id: $memberId) {
        id
        lessons(state: $state, search: $search, first: 20, after: $after) {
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
const UnconfirmedLessons = graphql(`
  query UnconfirmedLessons($memberId: ID!) {
    member(id: $memberId) {
      id
      lessons(state: AWAITING_CONFIRMATION, first: 1) {
        totalCount
      }
    }
  }
`)

const states = keysOf(lessons.state).filter((state) => state !== 'REPLACED')

export function LessonList({ memberId }: { memberId: string }) {
  const manages = useSession().can('TEAM_MANAGE')
  const [search, setSearch] = useState('')
  const [state, setState] = useState<Lesson['state']>()
  const list = usePaged(Lessons, { memberId, state, search: search.trim() || null }, (data) => data.member?.lessons)
  const [{ data }] = useQuery({ query: UnconfirmedLessons, variables: { memberId } })
  const unconfirmed = data?.member?.lessons.totalCount ?? 0
  const filtered = !!(search.trim() || state)

  const form = <LessonForm memberId={memberId} onSaved={closeDialog} onCancel={closeDialog} />
  const teach = manages && (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} />}
      onClick={() => openDialog(t('lessons.teach'), form, 'lg')}
    >
      {t('lessons.teach')}
    </Button>
  )
  const showUnconfirmed = (
    <Button variant="default" size="xs" onClick={() => setState('AWAITING_CONFIRMATION')}>
      {t('lessons.showThese')}
    </Button>
  )
  return (
    <Section title={t('lessons.title')} hint={t('lessons.hint')} action={teach}>
      {unconfirmed > 0 && state !== 'AWAITING_CONFIRMATION' && (
        <Notice action={showUnconfirmed}>{t('lessons.unconfirmed', { count: unconfirmed })}</Notice>
      )}
      <Group gap="xs" role="search">
        <SearchInput label={t('lessons.search')} value={search} onSearch={setSearch} />
        <Select
          flex="1 1 12rem"
          maw={{ sm: 220 }}
          aria-label={t('lessons.stateFilter')}
          data={[
            { value: '', label: t('lessons.anyState') },
            ...states.map((value) => ({ value, label: t(`lessons.state.${value}`) })),
          ]}
          value={state ?? ''}
          onChange={(value) => setState(states.find((each) => each === value))}
        />
      </Group>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 &&
        (filtered ? (
          <Empty icon={IconSearch} title={t('common.nothingFound')} />
        ) : (
          <Empty icon={IconBulb} title={t('lessons.empty')} hint={t('lessons.emptyHint')} />
        ))}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((lesson) => (
            <LessonRow key={lesson.id} lesson={lesson} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}
