import { Box, Group, Input, Select, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { EffectList } from '@/features/approvals/EffectList'
import { Relations } from '@/features/chains/Relations'
import { TaskAttachments } from '@/features/tasks/TaskAttachments'
import layout from '@/features/tasks/TaskPage.module.css'
import { AssigneeProperty, PriorityProperty, StatusProperty, WatchersProperty } from '@/features/tasks/TaskProperties'
import type { Task } from '@/features/tasks/taskQuery'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { asOptions } from '@/ui/inputs'
import { Section } from '@/ui/Page'
import { StageIcon, StageTime } from './marks'
import { OtherTickets, Requester } from './Requester'
import { UpdateTicket, type Ticket } from './ticketQuery'
import classes from './tickets.module.css'
import { useDesk } from './useDesk'

export function TicketProperties({ task, ticket }: { task: Task; ticket: Ticket }) {
  const readOnly = !useSession().can('TASKS_EDIT')
  const categories = useDesk().desk?.categories ?? [ticket.category]
  const [update] = useAction(UpdateTicket)
  return (
    <Stack gap="lg" miw={0}>
      <section aria-label={t('tasks.properties')} className={layout.properties}>
        <Input.Wrapper label={t('tickets.field.stage')} labelElement="div" className={layout.wide}>
          <Group gap={8} wrap="nowrap" align="flex-start" className={layout.note}>
            <Box mt={2} lh={0}>
              <StageIcon stage={ticket.stage} />
            </Box>
            <div>
              <Text>{t(`tickets.stage.${ticket.stage}`)}</Text>
              <Text size="xs" c="dimmed">
                <StageTime ticket={ticket} />
              </Text>
            </div>
          </Group>
        </Input.Wrapper>
        <StatusProperty task={task} />
        <AssigneeProperty task={task} />
        <PriorityProperty task={task} />
        <Select
          label={t('tasks.field.category')}
          readOnly={readOnly}
          rightSection={readOnly ? null : undefined}
          data={asOptions(categories)}
          value={ticket.category.id}
          onChange={(categoryId) => update({ id: ticket.id, input: { categoryId } })}
        />
        <Requester ticket={ticket} />
        <OtherTickets ticket={ticket} />
        <Relations task={{ ...task, requester: null }} />
        <WatchersProperty task={task} />
      </section>
      <div className={classes.records}>
        <TaskAttachments task={task} />
        {task.effects.some(({ state }) => state !== 'WAITING') && (
          <Section title={t('approvals.done')}>
            <EffectList effects={task.effects} />
          </Section>
        )}
      </div>
    </Stack>
  )
}
