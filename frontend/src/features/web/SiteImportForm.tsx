import { Button, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconWorldDownload } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { SiteImportRows } from './SiteImportRows'
import { useSiteImports } from './siteImports'

const ImportSite = graphql(`
  mutation ImportSite($brandId: ID!, $address: String!) {
    importSite(brandId: $brandId, address: $address) {
      id
    }
  }
`)

export function SiteImportButton() {
  return (
    <Button
      variant="default"
      leftSection={<IconWorldDownload size={16} />}
      onClick={() => openDialog(t('web.importSite'), <SiteImportForm />, 'lg')}
    >
      {t('web.importSite')}
    </Button>
  )
}

function SiteImportForm() {
  const brandId = useSession().brand.id
  const imports = useSiteImports()
  const [start] = useAction(ImportSite)
  const form = useForm({ initialValues: { address: '' }, validate: { address: checkFilled } })

  async function submit({ address }: typeof form.values) {
    if (await start({ brandId, address }, form)) form.reset()
  }

  return (
    <Stack>
      <Form form={form} onSubmit={submit} submitLabel={t('web.startImport')}>
        <Text c="dimmed">{t('web.importHint')}</Text>
        <TextInput
          label={t('web.siteAddress')}
          description={t('web.siteAddressHint')}
          placeholder="https://help.example.com"
          inputMode="url"
          data-autofocus
          {...exactText}
          {...form.getInputProps('address')}
        />
      </Form>
      <SiteImportRows imports={imports} />
    </Stack>
  )
}
