import { Button } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { confirm } from '@/ui/dialogs'

const UnlinkChat = graphql(`
  mutation UnlinkChat($id: ID!) {
    unlinkChat(id: $id)
  }
`)

export function UnlinkButton({ link: { id, name } }: { link: { id: string; name: string } }) {
  const [unlink] = useAction(UnlinkChat)
  const title = t('chats.unlinkNamed', { name })
  const action = t('chats.unlink')
  return (
    <Button
      variant="default"
      size="xs"
      aria-label={title}
      onClick={() => confirm({ title, text: t('chats.unlinkHint'), action, onConfirm: () => unlink({ id }) })}
    >
      {action}
    </Button>
  )
}
