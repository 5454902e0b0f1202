import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { NameForm } from '@/ui/NameForm'

const CreateBrand = graphql(`
  mutation CreateBrand($name: String!) {
    createBrand(name: $name) {
      id
    }
  }
`)

function NewBrand({ onCreated }: { onCreated: (id: string) => void }) {
  const [create] = useAction(CreateBrand)
  return (
    <NameForm
      hint={t('shell.newBrandHint')}
      submitLabel={t('shell.createBrand')}
      onSubmit={async (name, form) => {
        const created = await create({ name }, form)
        if (!created) return
        closeDialog()
        onCreated(created.createBrand.id)
      }}
    />
  )
}

export const openNewBrand = (onCreated: (id: string) => void) =>
  openDialog(t('shell.newBrand'), <NewBrand onCreated={onCreated} />)
