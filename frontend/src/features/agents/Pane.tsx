import { ActionIcon, Box, Menu, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconChevronLeft } from '@tabler/icons-react'
import { Link, useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import frame from '@/features/messages/messages.module.css'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirmDeletion } from '@/ui/dialogs'
import { Notice } from '@/ui/Notice'
import type { Agent } from './agentFields'
import { openAgentForm } from './AgentForm'
import classes from './agents.module.css'

interface PaneProps {
  title: string
  agent: Agent
  /** Deletes what the pane shows. `run` resolves to undefined if that failed. */
  deletion: { label: string; hint: string; run: () => Promise<unknown> }
  composer: ReactNode
  children: ReactNode
}

/** The frame of a conversation, begun or not. It stays scrolled to its end. */
export function Pane({ title, agent, deletion, composer, children }: PaneProps) {
  const navigate = useNavigate()
  useDocumentTitle(`${title} · Tenure`)

  async function remove() {
    if (await deletion.run()) await navigate({ to: '/agents' })
  }

  const level = t(`agents.level.${agent.effectiveLevel}`)
  return (
    <section aria-label={title} className={frame.pane}>
      <div className={frame.head}>
        <ActionIcon component={Link} to="/agents" size="lg" className={frame.back} aria-label={t('messages.back')}>
          <IconChevronLeft size={20} />
        </ActionIcon>
        <Box flex={1} miw={0}>
          <Title order={1} size="md" className={frame.title}>
            {title}
          </Title>
          <Text size="xs" c="dimmed" className={frame.title}>
            {title === agent.name ? level : `${agent.name} · ${level}`}
          </Text>
        </Box>
        <ActionMenu name={title}>
          <Menu.Item onClick={() => openAgentForm(agent)}>{t('common.editNamed', { name: agent.name })}</Menu.Item>
          <Menu.Item c="red" onClick={() => confirmDeletion(title, deletion.hint, remove)}>
            {deletion.label}
          </Menu.Item>
        </ActionMenu>
      </div>
      <div className={classes.scroller} tabIndex={0} role="log" aria-label={t('messages.title')}>
        <div className={classes.column}>{children}</div>
      </div>
      <div className={classes.foot}>
        {agent.level !== agent.effectiveLevel && <Notice tone="gray">{t('agents.lostRight')}</Notice>}
        {composer}
      </div>
    </section>
  )
}
