import { Menu, Select } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession, type Session } from '@/lib/session'
import { announce } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmDeletion, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { asOptions } from '@/ui/inputs'
import { MenuLink } from '@/ui/links'
import { useExport } from './useExport'

const CopyTemplate = graphql(`
  mutation CopyTemplate($id: ID!, $brandId: ID) {
    copyTemplate(id: $id, brandId: $brandId) {
      id
    }
  }
`)
const DeleteTemplate = graphql(`
  mutation DeleteTemplate($id: ID!) {
    deleteTemplate(id: $id)
  }
`)

export function TemplateActions({ id, title }: { id: string; title: string }) {
  const { brand, brands } = useSession()
  const navigate = useNavigate()
  const exportTemplate = useExport()
  const [copy] = useAction(CopyTemplate)
  const [remove] = useAction(DeleteTemplate)
  const others = brands.filter((other) => other.id !== brand.id && other.myRights.includes('TEAM_MANAGE'))

  /** A copy has the same title, so it opens to be told apart. */
  async function copyHere() {
    const copied = await copy({ id })
    if (!copied) return
    announce(t('templates.copied'))
    await navigate({ to: '/team/templates/$templateId', params: { templateId: copied.copyTemplate.id } })
  }

  return (
    <ActionMenu name={title}>
      <MenuLink to="/team/templates/$templateId" params={{ templateId: id }}>
        {t('common.edit')}
      </MenuLink>
      <Menu.Item onClick={copyHere}>{t('common.copy')}</Menu.Item>
      {others.length > 0 && (
        <Menu.Item onClick={() => openDialog(t('templates.share'), <ShareForm id={id} brands={others} />)}>
          {t('templates.share')}
        </Menu.Item>
      )}
      <Menu.Item onClick={() => exportTemplate(title, id)}>{t('templates.download')}</Menu.Item>
      <Menu.Item c="red" onClick={() => confirmDeletion(title, t('templates.deleteHint'), () => remove({ id }))}>
        {t('common.delete')}
      </Menu.Item>
    </ActionMenu>
  )
}

function ShareForm({ id, brands }: { id: string; brands: Session['brands'] }) {
  const [copy] = useAction(CopyTemplate)
  const form = useForm({ initialValues: { brandId: brands[0]?.id } })

  async function submit({ brandId }: typeof form.values) {
    if (!(await copy({ id, brandId }, form))) return
    announce(t('templates.shared', { name: brands.find((brand) => brand.id === brandId)?.name ?? '' }))
    closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('common.copy')} onCancel={closeDialog}>
      <Select
        label={t('templates.brand')}
        data-autofocus
        description={t('templates.shareHint')}
        data={asOptions(brands)}
        {...form.getInputProps('brandId')}
      />
    </Form>
  )
}
