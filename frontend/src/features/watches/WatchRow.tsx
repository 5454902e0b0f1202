import { Badge, Group, Loader, Menu, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { OutsideLink } from '@/features/web/OutsideLink'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { Ago } from '@/ui/Ago'
import { confirmDeletion } from '@/ui/dialogs'
import { MenuLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Row } from '@/ui/Rows'
import classes from './watches.module.css'
import type { Watch } from './watchFields'
import { describeHit, describeRhythm, describeTarget, sourceIcons } from './wording'

const CheckWatch = graphql(`
  mutation CheckWatch($id: ID!) {
    checkWatch(id: $id) {
      id
    }
  }
`)
const PauseWatch = graphql(`
  mutation PauseWatch($id: ID!, $paused: Boolean!) {
    pauseWatch(id: $id, paused: $paused) {
      id
    }
  }
`)
const DeleteWatch = graphql(`
  mutation DeleteWatch($id: ID!) {
    deleteWatch(id: $id)
  }
`)

const tones = {
  STARTED: 'gray',
  NOTHING_NEW: 'gray',
  NOT_RELEVANT: 'gray',
  HIT: 'green',
  RESTING: 'yellow',
  UNREADABLE: 'red',
  NOT_ASSESSED: 'yellow',
}

interface WatchRowProps {
  memberId: string
  watch: Watch
}

export function WatchRow({ memberId, watch }: WatchRowProps) {
  const { title, sourceType, source, paused, resting, outcome, problem, checkedAt, nextCheckAt, lastFinding } = watch
  const { timeZone } = useSession().brand
  const Picture = sourceIcons[sourceType]
  const reason = !paused && (resting ?? problem)
  return (
    <Row>
      <div className={classes.watch}>
        <Picture size={18} role="img" aria-label={t(`watches.type.${sourceType}`)} />
        <Stack gap={4} miw={0}>
          <Group gap="2px 10px">
            <Text fw={500}>{title}</Text>
            <Standing watch={watch} />
          </Group>
          {title !== source && sourceType !== 'COLLEAGUE' && (
            <Text size="xs" c="dimmed" truncate>
              <OutsideLink address={source} c="inherit" />
            </Text>
          )}
          <Text lineClamp={3}>{describeHit(watch)}</Text>
          <Text size="xs" c="dimmed">
            {describeRhythm(watch, timeZone)} · {describeTarget(watch)}
            {checkedAt && (
              <>
                {` · ${t('watches.checked')} `}
                <Ago time={checkedAt} />
              </>
            )}
            {nextCheckAt && !paused && !watch.checking && ` · ${t('watches.next', { time: formatTime(nextCheckAt) })}`}
          </Text>
          {lastFinding && (
            <Text size="xs" c="dimmed" lineClamp={2}>
              {t('watches.lastFinding')} <Ago time={lastFinding.seenAt} />:{' '}
              {lastFinding.link ? (
                <OutsideLink address={lastFinding.link} c="inherit" underline="always">
                  {lastFinding.summary}
                </OutsideLink>
              ) : (
                lastFinding.summary
              )}
            </Text>
          )}
          {reason && <Notice tone={!resting && outcome === 'UNREADABLE' ? 'red' : 'yellow'}>{reason}</Notice>}
        </Stack>
        {watch.canEdit && <Actions memberId={memberId} watch={watch} />}
      </div>
    </Row>
  )
}

/** What holds a watch up comes before its last outcome, which would read as if all were well. */
function Standing({ watch: { paused, resting, checking, outcome } }: { watch: Watch }) {
  if (paused) return <Badge color="gray">{t('watches.paused')}</Badge>
  if (checking && !resting)
    return (
      <Badge color="blue" leftSection={<Loader size={10} color="blue" />}>
        {t('watches.checking')}
      </Badge>
    )
  const shown = resting ? 'RESTING' : outcome
  return shown && <Badge color={tones[shown]}>{t(`watches.outcome.${shown}`)}</Badge>
}

function Actions({ memberId, watch: { id, title, paused } }: WatchRowProps) {
  const [check] = useAction(CheckWatch)
  const [pause] = useAction(PauseWatch)
  const [remove] = useAction(DeleteWatch)
  return (
    <ActionMenu name={title}>
      {!paused && <Menu.Item onClick={() => check({ id })}>{t('watches.checkNow')}</Menu.Item>}
      <MenuLink to="/team/$memberId/watches/$watchId" params={{ memberId, watchId: id }}>
        {t('common.edit')}
      </MenuLink>
      <Menu.Item onClick={() => pause({ id, paused: !paused })}>
        {t(paused ? 'watches.resume' : 'watches.pause')}
      </Menu.Item>
      <Menu.Item color="red" onClick={() => confirmDeletion(title, t('watches.deleteHint'), () => remove({ id }))}>
        {t('common.delete')}
      </Menu.Item>
    </ActionMenu>
  )
}
