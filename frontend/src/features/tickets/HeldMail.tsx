import { Badge, Stack, Text } from '@mantine/core'
import { IconMailPause } from '@tabler/icons-react'
import { t } from 'i18next'
import { LetterFields } from '@/features/letters/letterFields'
import { LetterView, senderOf } from '@/features/letters/LetterView'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { useSession } from '@/lib/session'
import { Ago } from '@/ui/Ago'
import { FoldedRow } from '@/ui/FoldedRow'
import { TextLink } from '@/ui/links'
import { RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'

const HeldMailQuery = graphql(
  `
    query HeldMail($brandId: ID!, $after: String) {
      heldMail(brandId: $brandId, first: 25, after: $after) {
        nodes {
          ...LetterFields
          task {
            id
            title
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [LetterFields],
)

export function HeldMail() {
  const list = usePaged(HeldMailQuery, { brandId: useSession().brand.id }, (data) => data.heldMail)
  if (!list.data) return <Pending error={list.error} />
  if (!list.data.length)
    return <Empty icon={IconMailPause} title={t('tickets.noneHeld')} hint={t('tickets.heldHint')} />
  return (
    <Stack gap="sm">
      <Text c="dimmed">{t('tickets.heldHint')}</Text>
      <Rows>
        {list.data.map((letter) => {
          const { id, subject, hold, task, createdAt } = letter
          const detail = (
            <>
              <bdi>{senderOf(letter)}</bdi> · <Ago time={createdAt} />
            </>
          )
          const head = (
            <>
              <RowText title={subject || t('letters.noSubject')} detail={detail} />
              <RowFacts>{hold && <Badge color="gray">{t(`letters.hold.${hold.code}`)}</Badge>}</RowFacts>
            </>
          )
          return (
            <FoldedRow key={id} head={head}>
              <LetterView letter={letter} bounded />
              {task && (
                <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} size="xs" mr="auto">
                  {t('tickets.belongsTo', { title: task.title })}
                </TextLink>
              )}
            </FoldedRow>
          )
        })}
      </Rows>
      <ShowMore list={list} />
    </Stack>
  )
}
