import { Badge, Button, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import type { Account } from '@/lib/session'
import { announce } from '@/lib/toast'
import { AccountName } from './AccountName'
import { Disclosure } from './Disclosure'
import { Notice } from './Notice'
import { Panel } from './Page'
import { Row, Rows, ShowMore } from './Rows'
import { Pending } from './states'
import { TextChanges } from './TextChanges'

interface VersionsProps<Version> {
  /** Newest first. */
  list: Omit<ReturnType<typeof usePaged>, 'data'> & { data?: Version[] }
  textOf: (version: Version) => string
  /** Resolves to nothing if it failed. */
  onRestore?: (version: number) => Promise<unknown>
  restoring: boolean
}

/** A text's history, with what each version changed. */
export function Versions<Version extends { version: number; author: Account; createdAt: string }>({
  list,
  textOf,
  onRestore,
  restoring,
}: VersionsProps<Version>) {
  const all = list.data
  if (!all) return <Pending error={list.error} />
  // The last of a page is there to compare with, and is listed once the next page is.
  const shown = list.hasMore ? all.slice(0, -1) : all
  const restore = async (version: number) =>
    (await onRestore?.(version)) && announce(t('common.versions.restored', { version }))
  return (
    <>
      <Rows>
        {shown.map((each, index) => {
          const { version, author, createdAt } = each
          const former = all[index + 1]
          return (
            <Row key={version}>
              <Stack gap={2} flex={1} miw={0}>
                <Group gap="xs" mih={30} wrap="nowrap" justify="space-between">
                  <Group gap="0 0.625rem">
                    <Text fw={500}>{t('common.versions.numbered', { version })}</Text>
                    <Text size="xs" c="dimmed">
                      <AccountName account={author} face={false} /> · {formatTime(createdAt)}
                    </Text>
                  </Group>
                  {index === 0 && <Badge color="gray">{t('common.versions.current')}</Badge>}
                  {index > 0 && onRestore && (
                    <Button variant="default" size="xs" disabled={restoring} onClick={() => restore(version)}>
                      {t('common.versions.restore')}
                    </Button>
                  )}
                </Group>
                <Disclosure lazy label={t(former ? 'common.versions.changes' : 'common.versions.first')}>
                  <TextChanges before={former ? textOf(former) : ''} after={textOf(each)} />
                </Disclosure>
              </Stack>
            </Row>
          )
        })}
      </Rows>
      <ShowMore list={list} />
    </>
  )
}

interface OvertakenProps {
  /** The text that the viewer began with, and the one that is saved now. */
  before: string
  after: string
  onOverwrite: () => void
}

/** For a form whose text someone else has changed meanwhile. */
export function Overtaken({ before, after, onOverwrite }: OvertakenProps) {
  return (
    <Notice>
      <Stack gap="xs">
        <Text>{t('common.versions.overtaken')}</Text>
        <Panel>
          <TextChanges before={before} after={after} />
        </Panel>
        <Button variant="default" size="xs" mr="auto" onClick={onOverwrite}>
          {t('common.versions.overwrite')}
        </Button>
      </Stack>
    </Notice>
  )
}
