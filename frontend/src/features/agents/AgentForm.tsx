import { Checkbox, Radio, Stack, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { useMyAgents, type Agent } from './agentFields'
import { agents } from './texts'

const SaveAgent = graphql(`
  mutation SaveAgent($input: AgentInput!) {
    saveAgent(input: $input) {
      id
    }
  }
`)

const abilities = keysOf(agents.ability)

export const openAgentForm = (agent?: Agent) =>
  openDialog(agent ? t('common.editNamed', { name: agent.name }) : t('agents.add'), <AgentForm agent={agent} />, 'lg')

function AgentForm({ agent }: { agent?: Agent }) {
  const { brand, can } = useSession()
  const { data } = useMyAgents()
  const navigate = useNavigate()
  const [save] = useAction(SaveAgent)
  const form = useForm({
    initialValues: {
      name: agent?.name ?? '',
      instructions: agent?.instructions ?? '',
      level: agent?.level ?? 'WITH_CONFIRMATION',
      abilities: agent?.abilities ?? abilities,
    },
    validate: { name: checkFilled },
  })

  async function submit(values: typeof form.values) {
    const saved = await save({ input: { ...values, id: agent?.id, brandId: brand.id } }, form)
    if (!saved) return
    closeDialog()
    if (!agent) await navigate({ to: '/agents/with/$agentId', params: { agentId: saved.saveAgent.id } })
  }

  return (
    <Form sticky form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={agent ? undefined : t('agents.add')}>
      <TextInput label={t('common.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <Textarea
        label={t('agents.instructions')}
        description={t('agents.instructionsHint')}
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('instructions')}
      />
      <Radio.Group label={t('agents.levelLabel')} {...form.getInputProps('level')}>
        <Stack gap="xs" mt={6}>
          {keysOf(agents.level).map((level) => {
            const barred = level === 'WITHOUT_CONFIRMATION' && !can('AGENTS_UNCONFIRMED')
            const hint = barred ? t('agents.needsRight') : t(`agents.levelHint.${level}`)
            return (
              <Radio
                key={level}
                value={level}
                label={t(`agents.level.${level}`)}
                description={hint}
                disabled={barred}
              />
            )
          })}
        </Stack>
      </Radio.Group>
      {form.values.level !== 'ADVISORY' && (
        <Checkbox.Group label={t('agents.abilities')} {...form.getInputProps('abilities')}>
          <Stack gap="xs" mt={6}>
            {abilities.map((ability) => (
              <Checkbox
                key={ability}
                value={ability}
                label={t(`agents.ability.${ability}`)}
                description={data && !data.agentScope.abilities.includes(ability) && t('agents.notOpen')}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
    </Form>
  )
}
