import { Button, Group, List, Text } from '@mantine/core'
import { IconDownload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { openDialog } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { EraseForm } from './EraseForm'
import { SearchPerson, type Search } from './search'

export function SearchResult({ search, onErasure }: { search: Search; onErasure: (id: string) => void }) {
  const [start, starting] = useAction(SearchPerson)
  const { email, names, addresses, counts, finishedAt, obstacle, archiveUrl } = search
  if (!finishedAt && search.failures) return <Notice tone="red">{t('privacy.failed')}</Notice>
  if (!finishedAt) return <Notice tone="gray">{t('privacy.searching')}</Notice>

  const addName = (name: string) => (
    <Button
      variant="default"
      size="xs"
      loading={starting}
      onClick={() => start({ email, names: [...names, name], addresses })}
    >
      {t('privacy.addName')}
    </Button>
  )
  const erase = () => openDialog(t('privacy.eraseQuestion'), <EraseForm search={search} onStarted={onErasure} />)
  return (
    <Section
      title={t('privacy.found')}
      hint={`${[email, ...addresses, ...names].join(', ')} · ${formatTime(finishedAt)}`}
    >
      {search.otherNames.map((name) => (
        <Notice key={name} action={addName(name)}>
          {t('privacy.otherName', { name })}
        </Notice>
      ))}
      {counts.length ? <Counts search={search} /> : <Notice tone="green">{t('privacy.nothing')}</Notice>}
      {obstacle && <Notice>{obstacle}</Notice>}
      <Group gap="xs" justify="space-between">
        <Button
          component="a"
          href={archiveUrl ?? undefined}
          download
          variant="default"
          leftSection={<IconDownload size={16} />}
        >
          {t('privacy.download')}
        </Button>
        <Button color="red" disabled={Boolean(obstacle)} onClick={erase}>
          {t('privacy.erase')}
        </Button>
      </Group>
      <Text size="xs" c="dimmed">
        {t('privacy.downloadHint')}
      </Text>
    </Section>
  )
}

function Counts({ search: { counts, taskTitles } }: { search: Search }) {
  const more = (counts.find(({ kind }) => kind === 'TASKS')?.whole ?? 0) - taskTitles.length
  return (
    <>
      <Rows>
        {counts.map(({ kind, whole, mentions }) => (
          <Row key={kind}>
            <RowText title={t(`privacy.kind.${kind}`)} />
            <RowFacts short>
              {whole > 0 && <span>{t('privacy.whole', { count: whole })}</span>}
              {mentions > 0 && <span>{t('privacy.mentions', { count: mentions })}</span>}
            </RowFacts>
          </Row>
        ))}
      </Rows>
      {taskTitles.length > 0 && (
        <Disclosure label={t('privacy.tasks')}>
          <List spacing={4} size="sm">
            {taskTitles.map((title, index) => (
              <List.Item key={index}>{title}</List.Item>
            ))}
            {more > 0 && <List.Item>{t('privacy.moreTasks', { count: more })}</List.Item>}
          </List>
        </Disclosure>
      )}
    </>
  )
}
