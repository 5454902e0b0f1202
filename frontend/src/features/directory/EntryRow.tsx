import { ActionIcon, Anchor, Badge, Box, Group, Text } from '@mantine/core'
import { IconPencil } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { MessageButton } from '@/features/messages/MessageButton'
import { useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Row, RowFacts, RowText } from '@/ui/Rows'
import { EntryName } from './EntryName'
import { PositionForm } from './PositionForm'
import type { Entry } from './useDirectory'

export function EntryRow({ entry }: { entry: Entry }) {
  const { can, viewer } = useSession()
  const { account, member, jobTitle, team, supervisor, workload } = entry
  const { id, name } = account
  const own = id === viewer.id
  const edit = () =>
    openDialog(
      t('directory.positionOf', { name }),
      <PositionForm accountId={id} position={entry} onClose={closeDialog} />,
      520,
    )
  const detail = (
    <>
      {[
        jobTitle,
        team?.name,
        supervisor && t('people.reportsTo', { name: supervisor.name }),
        t(member ? 'directory.queued' : 'directory.openTasks', { count: workload }),
      ]
        .filter(Boolean)
        .join(' · ')}
      <Abilities entry={entry} />
    </>
  )
  return (
    <Row>
      <Box style={{ alignSelf: 'flex-start' }}>
        <Face account={account} size={38} />
      </Box>
      <RowText title={<EntryName entry={entry} />} detail={detail} />
      <RowFacts>
        {!member && (own || can('PEOPLE_MANAGE')) && (
          <ActionIcon aria-label={t('directory.editPositionOf', { name })} onClick={edit}>
            <IconPencil size={17} />
          </ActionIcon>
        )}
        {!own && (!member || member.addressable) && <MessageButton accountId={id} size="xs" />}
      </RowFacts>
    </Row>
  )
}

function Abilities({ entry: { responsibilities, skills } }: { entry: Entry }) {
  const [whole, setWhole] = useState(false)
  const duties = whole ? responsibilities : responsibilities.slice(0, 4)
  const strengths = whole ? skills : skills.slice(0, 8)
  const hidden = responsibilities.length + skills.length - duties.length - strengths.length
  return (
    <>
      {duties.length > 0 && (
        <Text inherit c="var(--mantine-color-text)" mt={4}>
          {duties.join(' · ')}
        </Text>
      )}
      {strengths.length > 0 && (
        <Group gap={4} mt={6}>
          {strengths.map((skill) => (
            <Badge key={skill} color="gray">
              {skill}
            </Badge>
          ))}
        </Group>
      )}
      {hidden > 0 && (
        <Anchor component="button" inherit mt={4} onClick={() => setWhole(true)}>
          {t('directory.more', { count: hidden })}
        </Anchor>
      )}
    </>
  )
}
