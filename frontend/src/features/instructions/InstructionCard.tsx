import { Badge, Button, Group, Menu, Stack, Text, Title } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { AccountName } from '@/ui/AccountName'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirmDeletion } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { Panel } from '@/ui/Page'
import type { Instruction } from './instructionFields'
import { InstructionForm } from './InstructionForm'
import { InstructionHistory } from './InstructionHistory'
import { InstructionText } from './InstructionText'

const DeleteInstruction = graphql(`
  mutation DeleteInstruction($id: ID!) {
    deleteInstruction(id: $id)
  }
`)

interface InstructionCardProps {
  instruction: Instruction
  /** Whose own it is, in the layer MEMBER. */
  memberId?: string
  editable: boolean
}

export function InstructionCard({ instruction, memberId, editable }: InstructionCardProps) {
  const { id, layer, version, content } = instruction
  const [editing, setEditing] = useState(false)
  const [remove] = useAction(DeleteInstruction)
  const name = content.title || t(`instructions.layer.${layer}`)

  if (editing)
    return (
      <Panel>
        <InstructionForm
          layer={layer}
          instruction={instruction}
          memberId={memberId}
          onClose={() => setEditing(false)}
        />
      </Panel>
    )

  const heading = (content.title || !content.enabled) && (
    <Group gap="0.25rem 0.625rem" mih={30}>
      {content.title && <Title order={3}>{content.title}</Title>}
      {!content.enabled && <Badge color="yellow">{t('instructions.off')}</Badge>}
      {layer === 'TEAM' && (
        <Text component={Group} gap="0.125rem 0.375rem" size="xs" c="dimmed">
          {content.members.length > 0 && `${t('instructions.members')}:`}
          {content.members.map((member) => (
            <AccountName key={member.id} account={member.account} face={false} />
          ))}
          {!content.members.length && t('instructions.everyone')}
        </Text>
      )}
    </Group>
  )
  const actions = editable && (
    <Group gap={4} wrap="nowrap" ml="auto">
      <Button variant="default" size="xs" aria-label={t('common.editNamed', { name })} onClick={() => setEditing(true)}>
        {t('common.edit')}
      </Button>
      <ActionMenu name={name}>
        <Menu.Item c="red" onClick={() => confirmDeletion(name, t('instructions.deleteHint'), () => remove({ id }))}>
          {t('common.delete')}
        </Menu.Item>
      </ActionMenu>
    </Group>
  )
  return (
    <Panel>
      <Stack>
        {(heading || actions) && (
          <Group gap="xs" wrap="nowrap" align="flex-start" mb={heading ? -6 : { base: -6, md: -42 }}>
            {heading}
            {actions}
          </Group>
        )}
        <InstructionText instruction={instruction} />
        {version > 1 && (
          <Disclosure lazy label={t('common.versions.title', { count: version })}>
            <InstructionHistory instruction={instruction} memberId={memberId} editable={editable} />
          </Disclosure>
        )}
      </Stack>
    </Panel>
  )
}
