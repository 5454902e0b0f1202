import { Button } from '@mantine/core'
import { t } from 'i18next'
import { UpdateSettings } from '@/features/settings/updateSettings'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { confirm } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import type { Backups } from './backupsQuery'

const EndRestoreCaution = graphql(`
  mutation EndRestoreCaution {
    endRestoreCaution
  }
`)

export function AfterRestore({ restore, aiEnabled }: { restore: NonNullable<Backups['restore']>; aiEnabled: boolean }) {
  const [update, switching] = useAction(UpdateSettings)
  const [end] = useAction(EndRestoreCaution)
  const switchOn = (
    <Button size="xs" loading={switching} onClick={() => update({ input: { aiEnabled: true } })}>
      {t('backups.restore.switchOn')}
    </Button>
  )
  const askToEnd = () =>
    confirm({
      title: t('backups.restore.endQuestion'),
      text: t('backups.restore.endText'),
      action: t('backups.restore.end'),
      onConfirm: () => end({}),
    })
  const stopAsking = (
    <Button size="xs" variant="default" onClick={askToEnd}>
      {t('backups.restore.end')}
    </Button>
  )
  return (
    <Section
      title={t('backups.restore.title')}
      hint={t('backups.restore.hint', { backup: formatTime(restore.backupAt), time: formatTime(restore.at) })}
    >
      {!aiEnabled && <Notice action={switchOn}>{t('backups.restore.aiOff')}</Notice>}
      <Notice tone="gray" action={stopAsking}>
        {t('backups.restore.asks', { tasks: restore.openTasks })}
      </Notice>
    </Section>
  )
}
