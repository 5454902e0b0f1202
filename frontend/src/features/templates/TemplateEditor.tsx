import { SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { Basis } from '@/features/hiring/Basis'
import { withPosition } from '@/features/hiring/position'
import { useStart, type Start } from '@/features/hiring/useStart'
import { JobFields } from '@/features/members/JobFields'
import { blankMember, inputOf, type MemberValues } from '@/features/members/memberValues'
import { RoleSelect } from '@/features/people/placement'
import { WorkspacePicker } from '@/features/workspace/WorkspacePicker'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { checkOptionalAmount, MoneyInput } from '@/ui/amounts'
import { checkFilled, Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page, Panel } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { useTemplates, type Template } from './templateQuery'

const SaveTemplate = graphql(`
  mutation SaveTemplate($input: TemplateInput!) {
    saveTemplate(input: $input) {
      id
    }
  }
`)

export function TemplateEditor() {
  const { templateId } = useParams({ strict: false })
  const { templates, error } = useTemplates()
  const start = useStart(blankMember)
  if (!templates || !start.loaded) return <Pending error={error ?? start.error} />

  const template = templates.find(({ id }) => id === templateId)
  if (templateId && !template) return <Missing />
  const back = <BackLink to="/team/templates">{t('members.templates')}</BackLink>
  return (
    <Page title={t(template ? 'templates.edit' : 'templates.new')} width="narrow" back={back}>
      <TemplateForm start={start} template={template} />
    </Page>
  )
}

function TemplateForm({ start, template }: { start: Start; template?: Template }) {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [save] = useAction(SaveTemplate)
  const form = useForm<MemberValues>({
    initialValues: template
      ? { ...withPosition(blankMember, template.position), roleId: template.position.role?.id ?? '' }
      : start.fromProfile(),
    validate: { jobTitle: checkFilled, monthlyBudget: checkOptionalAmount },
  })
  const field = form.getInputProps
  const toList = () => navigate({ to: '/team/templates' })

  async function submit(values: MemberValues) {
    const { jobDescription, tone, monthlyBudget, responsibilities, skills, blockKeys, workspace } = inputOf(values)
    const input = {
      ...{ jobDescription, tone, monthlyBudget, responsibilities, skills, blockKeys, workspace },
      brandId,
      id: template?.id,
      jobTitle: values.jobTitle,
      name: values.name || null,
      profileKey: values.profileKey || null,
      roleId: values.roleId || null,
    }
    if (!(await save({ input }, form))) return
    announce(t('templates.saved'))
    await toList()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={toList} sticky>
      <Basis form={form} start={start} template={template} />
      <Stack gap="lg">
        <Panel>
          <Stack>
            <JobFields form={form} nameLabel={t('templates.name')} />
            <SimpleGrid cols={{ xs: 2 }}>
              <RoleSelect {...field('roleId')} />
              <MoneyInput
                label={t('members.field.monthlyBudget')}
                placeholder={t('templates.defaultBudget')}
                {...field('monthlyBudget')}
              />
            </SimpleGrid>
            <TextInput label={t('members.field.tone')} placeholder={t('members.hint.tone')} {...field('tone')} />
          </Stack>
        </Panel>
        <WorkspacePicker
          value={form.values.workspace}
          field={field('workspace')}
          proposed={start.find(form.values.profileKey)?.proposal.operations}
        />
      </Stack>
    </Form>
  )
}
