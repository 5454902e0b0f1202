import { ActionIcon, Button, Group, Loader, Stack, Text, Title, VisuallyHidden } from '@mantine/core'
import { IconPlus, IconSparkles } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import list from '@/features/messages/ChannelList.module.css'
import frame from '@/features/messages/messages.module.css'
import { useMoney } from '@/ui/amounts'
import { Meter } from '@/ui/BudgetBar'
import { Pending } from '@/ui/states'
import { useMyAgents } from './agentFields'
import { openAgentForm } from './AgentForm'
import classes from './agents.module.css'

export function AgentList({ alone }: { alone: boolean }) {
  const { data, error } = useMyAgents()
  return (
    <nav aria-label={t('shell.agents')} className={frame.list}>
      <div className={frame.head}>
        <Title order={alone ? 1 : 2} size="lg">
          {t('shell.agents')}
        </Title>
      </div>
      {data ? (
        <>
          <div className={list.groups}>
            <Heading title={t('agents.start')}>
              <ActionIcon aria-label={t('agents.add')} title={t('agents.add')} onClick={() => openAgentForm()}>
                <IconPlus size={16} />
              </ActionIcon>
            </Heading>
            {!data.agents.length && (
              <Button variant="default" fullWidth mt={4} onClick={() => openAgentForm()}>
                {t('agents.add')}
              </Button>
            )}
            {data.agents.map(({ id, name }) => (
              <Link key={id} to="/agents/with/$agentId" params={{ agentId: id }} className={list.link}>
                <IconSparkles size={16} />
                <span className={list.name}>{name}</span>
              </Link>
            ))}
            <Heading title={t('messages.conversations')} />
            {!data.agentChats.length && (
              <Text size="xs" c="dimmed" px={8} py={4}>
                {t('agents.noChats')}
              </Text>
            )}
            {data.agentChats.map(({ id, title, state }) => (
              <Link key={id} to="/agents/$chatId" params={{ chatId: id }} className={list.link} title={title}>
                <span className={list.name}>{title}</span>{' '}
                {state === 'WORKING' && <Loader type="dots" size={16} color="gray" aria-hidden />}
                {state === 'WAITING_FOR_APPROVAL' && (
                  <span className={classes.dot}>
                    <VisuallyHidden>{t('agents.waits')}</VisuallyHidden>
                  </span>
                )}
              </Link>
            ))}
          </div>
          <Budget spent={data.agentScope.budget.spent} limit={data.agentScope.budget.limit ?? '0'} />
        </>
      ) : (
        <Pending error={error} />
      )}
    </nav>
  )
}

function Heading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <Group justify="space-between" pl={8} mt="sm" mih={28}>
      <Title order={3} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {children}
    </Group>
  )
}

function Budget({ spent, limit }: { spent: string; limit: string }) {
  const money = useMoney()
  const isOff = !Number(limit)
  return (
    <Stack gap={6} className={classes.budget}>
      {!isOff && <Meter spent={spent} limit={limit} />}
      <Text size="xs" c="dimmed">
        {isOff ? t('agents.noBudget') : t('agents.budget', { spent: money(spent), limit: money(limit) })}
      </Text>
    </Stack>
  )
}
