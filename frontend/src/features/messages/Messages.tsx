import { Button } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconMessages } from '@tabler/icons-react'
import { Outlet, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { Empty, Missing } from '@/ui/states'
import { ChannelList } from './ChannelList'
import { openNewChannel, openNewDirect } from './forms'
import classes from './messages.module.css'

/** The list of conversations beside the open one. A narrow screen shows one pane at a time. */
export function Messages() {
  const { channelId } = useParams({ strict: false })
  if (!useSession().can('TASKS_VIEW')) return <Missing />
  return (
    <div className={classes.frame} data-open={!!channelId}>
      <ChannelList alone={!channelId} />
      <div className={classes.stage}>
        <Outlet />
      </div>
    </div>
  )
}

export function NoConversation() {
  const { can } = useSession()
  useDocumentTitle(`${t('messages.title')} · Tenure`)
  return (
    <div className={classes.centered}>
      <Empty icon={IconMessages} title={t('messages.choose')} hint={t('messages.chooseHint')}>
        <Button onClick={openNewDirect}>{t('messages.writeToSomeone')}</Button>
        {can('TASKS_EDIT') && (
          <Button variant="default" onClick={openNewChannel}>
            {t('messages.createChannel')}
          </Button>
        )}
      </Empty>
    </div>
  )
}
