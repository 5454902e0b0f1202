import { Button } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { entriesOf } from '@/features/workspace/useMatches'
import { WorkspacePicker } from '@/features/workspace/WorkspacePicker'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { checkAmount, MoneyInput, toAmount, toTyped, useMoney } from '@/ui/amounts'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'

const AgentAllowances = graphql(`
  query AgentAllowances($brandId: ID!) {
    agentAllowances(brandId: $brandId) {
      monthlyBudget
      workspace
      role {
        id
        name
        rights
      }
    }
  }
`)

const SetAgentAllowance = graphql(`
  mutation SetAgentAllowance($brandId: ID!, $roleId: ID!, $monthlyBudget: Money!, $workspace: [String!]!) {
    setAgentAllowance(brandId: $brandId, roleId: $roleId, monthlyBudget: $monthlyBudget, workspace: $workspace) {
      monthlyBudget
    }
  }
`)

type Allowance = ResultOf<typeof AgentAllowances>['agentAllowances'][number]

export function Allowances() {
  const [{ data, error }] = useQuery({ query: AgentAllowances, variables: { brandId: useSession().brand.id } })
  const money = useMoney()
  if (!data) return <Pending error={error} />

  function inWords({ monthlyBudget, workspace, role }: Allowance) {
    if (!Number(monthlyBudget)) return t('agents.allowance.off')
    return [
      t('agents.allowance.each', { amount: money(monthlyBudget) }),
      workspace.join(', ') || t('agents.allowance.noSystems'),
      role.rights.includes('AGENTS_UNCONFIRMED') && t('agents.allowance.unconfirmed'),
    ]
      .filter(Boolean)
      .join(' · ')
  }

  return (
    <Section title={t('settings.sections.agents')} hint={t('agents.allowance.hint')}>
      <Rows>
        {data.agentAllowances.map((allowance) => {
          const { id, name } = allowance.role
          const title = t('agents.allowance.of', { name })
          return (
            <Row key={id}>
              <RowText title={name} detail={inWords(allowance)} />
              <Button
                variant="default"
                size="xs"
                aria-label={t('common.editNamed', { name })}
                onClick={() => openDialog(title, <AllowanceForm allowance={allowance} />, 'lg')}
              >
                {t('common.edit')}
              </Button>
            </Row>
          )
        })}
      </Rows>
    </Section>
  )
}

function AllowanceForm({ allowance: { role, monthlyBudget, workspace } }: { allowance: Allowance }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SetAgentAllowance)
  const form = useForm({
    initialValues: { monthlyBudget: toTyped(monthlyBudget), workspace: workspace.join('\n') },
    validate: { monthlyBudget: checkAmount },
  })

  async function submit(values: typeof form.values) {
    const allowed = { monthlyBudget: toAmount(values.monthlyBudget) ?? '0', workspace: entriesOf(values.workspace) }
    if (await save({ brandId, roleId: role.id, ...allowed }, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <MoneyInput
        label={t('agents.allowance.budget')}
        description={t('agents.allowance.budgetHint')}
        data-autofocus
        {...form.getInputProps('monthlyBudget')}
      />
      <WorkspacePicker
        value={form.values.workspace}
        field={form.getInputProps('workspace')}
        hint={t('agents.allowance.workspaceHint')}
      />
    </Form>
  )
}
