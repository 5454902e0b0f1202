import { Button, Group, List, Progress, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { Row, Rows, RowText } from '@/ui/Rows'
import { OutsideLink, shortAddress } from './OutsideLink'
import { useSiteImports, type SiteImport } from './siteImports'

const StopSiteImport = graphql(`
  mutation StopSiteImport($id: ID!) {
    stopSiteImport(id: $id) {
      id
    }
  }
`)

/** One that ends before the viewer's eyes stays, so that its problems are seen. */
export function RunningImports() {
  const imports = useSiteImports()
  const [followed, setFollowed] = useState<string>()
  const running = imports.find(({ finishedAt }) => !finishedAt)
  if (running && running.id !== followed) setFollowed(running.id)
  return <SiteImportRows imports={imports.filter(({ id }) => id === followed)} />
}

export function SiteImportRows({ imports }: { imports: SiteImport[] }) {
  if (!imports.length) return null
  return (
    <Rows>
      {imports.map((each) => (
        <ImportRow key={each.id} {...each} />
      ))}
    </Rows>
  )
}

function ImportRow({ id, address, found, visited, imported, cut, problems, createdAt, finishedAt }: SiteImport) {
  const [stop, stopping] = useAction(StopSiteImport)
  const detail = (
    <>
      {t(finishedAt ? 'web.ended' : 'web.running')} · {t('web.visited', { visited, found })} ·{' '}
      {t('web.imported', { count: imported })} · <Ago time={finishedAt ?? createdAt} />
    </>
  )
  const listed = (
    <List spacing={4} size="xs">
      {problems.map((problem) => (
        <List.Item key={problem.address}>
          <OutsideLink address={problem.address} underline="always" />: {problem.text}
        </List.Item>
      ))}
    </List>
  )
  return (
    <Row>
      <Stack gap={6} flex={1} miw={0}>
        <Group gap="xs" wrap="nowrap">
          <RowText title={shortAddress(address)} detail={detail} />
          {!finishedAt && (
            <Button variant="default" size="xs" loading={stopping} onClick={() => stop({ id })}>
              {t('work.stop')}
            </Button>
          )}
        </Group>
        {!finishedAt && (
          <Progress size={5} value={(100 * visited) / Math.max(found, 1)} aria-label={t('web.running')} />
        )}
        {cut && (
          <Text size="xs" c="yellow">
            {t('web.cut')}
          </Text>
        )}
        {problems.length === 1 && listed}
        {problems.length > 1 && <Disclosure label={t('web.problems', { total: problems.length })}>{listed}</Disclosure>}
      </Stack>
    </Row>
  )
}
