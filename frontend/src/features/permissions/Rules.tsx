import { Stack, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { checkOptionalAmount, toAmount, toTyped } from '@/ui/amounts'
import { Form } from '@/ui/Form'
import { Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'
import type { PartProps, Rule } from './permissionsQuery'
import { RuleRow, type TypedRule } from './RuleRow'
import { ToolPicker, useRuleTools } from './ToolPicker'

const SetPermissions = graphql(`
  mutation SetPermissions($memberId: ID!, $rules: [PermissionInput!]!) {
    setPermissions(memberId: $memberId, rules: $rules) {
      id
    }
  }
`)

const typed = (rule: Rule): TypedRule => {
  const { effect, tool, permission, askAbove } = rule
  return { effect, tool, permission, askAbove: toTyped(askAbove) }
}

export function Rules({ memberId, permissions, editable }: PartProps) {
  const [save] = useAction(SetPermissions)
  const tools = useRuleTools(memberId)
  const form = useForm({
    initialValues: { rules: permissions.rules.map(typed) },
    validate: { rules: { askAbove: checkOptionalAmount } },
  })
  const { rules } = form.values

  async function submit(values: typeof form.values) {
    const saved = values.rules.map((rule) => ({ ...rule, askAbove: toAmount(rule.askAbove) }))
    if (await save({ memberId, rules: saved }, form)) announce(t('common.saved'))
  }

  // A rule for a tool starts as its type's, so that adding one grants nothing.
  function add({ tool, effect }: Pick<Rule, 'tool' | 'effect'>) {
    const general = rules.find((rule) => rule.effect === effect && !rule.tool)
    if (general) form.insertListItem('rules', { ...general, tool })
  }

  const rows = (forTools: boolean) =>
    rules.map((rule, index) => {
      const { effect, tool } = rule
      const type = t(`permissions.effect.${effect}`)
      return (
        !!tool === forTools && (
          <RuleRow
            key={`${effect} ${tool}`}
            title={tool ? (tools.find((known) => known.tool === tool)?.title ?? tool) : type}
            detail={tool ? type : t(`permissions.covers.${effect}`)}
            rule={rule}
            editable={editable}
            amountProps={form.getInputProps(`rules.${index}.askAbove`)}
            onChoose={(permission) => form.setFieldValue(`rules.${index}`, { ...rule, permission, askAbove: '' })}
            onRemove={tool && editable ? () => form.removeListItem('rules', index) : undefined}
          />
        )
      )
    })

  const hasToolRules = rules.some(({ tool }) => tool)
  const sections = (
    <Stack gap="xl">
      <Section title={t('permissions.byType')} hint={t('permissions.byTypeHint')}>
        <Rows>{rows(false)}</Rows>
      </Section>
      {(editable || hasToolRules) && (
        <Section title={t('permissions.byTool')} hint={t('permissions.byToolHint')}>
          {hasToolRules && <Rows>{rows(true)}</Rows>}
          {editable && <ToolPicker memberId={memberId} taken={rules} onChoose={add} />}
        </Section>
      )}
    </Stack>
  )
  if (!editable) return sections
  const unsaved = form.isDirty()
  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t('permissions.saveRules')}
      onCancel={unsaved ? form.reset : undefined}
      aside={unsaved && <Text c="yellow">{t('permissions.unsaved')}</Text>}
      sticky={unsaved}
    >
      {sections}
    </Form>
  )
}
