import { Button, FileButton, Group, Stack, Text } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useRef } from 'react'
import { useSession } from '@/lib/session'
import { BackLink, ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Page, Panel, Section } from '@/ui/Page'
import { Missing } from '@/ui/states'
import { ImportItems } from './ImportItems'
import { useImport } from './useImport'

export function ImportPage() {
  const { can } = useSession()
  const { fileName, reading, problem, items, done, importing, choose, confirm } = useImport()
  const forgetFile = useRef<() => void>(null)
  if (!can('TEAM_MANAGE')) return <Missing />

  async function read(file: File | null) {
    // The same file can then be chosen again, once it is mended.
    forgetFile.current?.()
    if (file) await choose(file)
  }

  const added = items?.filter((item) => !item.problem) ?? []
  const withMembers = added.some(({ kind }) => kind === 'MEMBER')
  const onward = (
    <ButtonLink to={withMembers ? '/team' : '/team/templates'} variant="default" size="xs">
      {t(withMembers ? 'members.list' : 'members.templates')}
    </ButtonLink>
  )
  const back = <BackLink to="/team/templates">{t('members.templates')}</BackLink>
  return (
    <Page title={t('templates.import')} width="narrow" back={back}>
      <Panel>
        <Stack gap="sm">
          <Text>{t('templates.importHint')}</Text>
          <Group gap="xs">
            <FileButton resetRef={forgetFile} onChange={read}>
              {(props) => (
                <Button
                  variant={items ? 'default' : 'filled'}
                  leftSection={<IconUpload size={16} />}
                  loading={reading}
                  disabled={importing}
                  {...props}
                >
                  {t('connections.chooseFile')}
                </Button>
              )}
            </FileButton>
            <Text c="dimmed">{fileName}</Text>
          </Group>
          {problem && <Notice tone="red">{problem}</Notice>}
        </Stack>
      </Panel>
      {items && done && (
        <>
          <Notice tone="green" action={onward}>
            {t('templates.imported', { added: added.length, total: items.length })}{' '}
            {withMembers && t('templates.switchOn')}
          </Notice>
          <ImportItems items={items} done />
        </>
      )}
      {items && !done && (
        <Section
          title={t('templates.preview')}
          hint={t(added.length ? 'templates.previewHint' : 'templates.nothingNew')}
        >
          {items.length > 0 && <ImportItems items={items} />}
          {added.length > 0 && (
            <Button ml="auto" loading={importing} onClick={confirm}>
              {t('templates.confirm', { count: added.length })}
            </Button>
          )}
        </Section>
      )}
    </Page>
  )
}
