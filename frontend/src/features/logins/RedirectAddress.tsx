import { ActionIcon, TextInput } from '@mantine/core'
import { useClipboard } from '@mantine/hooks'
import { IconCheck, IconCopy } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'

const ConsentRedirectUrl = graphql(`
  query ConsentRedirectUrl {
    consentRedirectUrl
  }
`)

export function RedirectAddress() {
  const [{ data }] = useQuery({ query: ConsentRedirectUrl })
  return (
    <CopyField
      label={t('logins.redirect')}
      description={t('logins.redirectHint')}
      value={data?.consentRedirectUrl ?? ''}
    />
  )
}

export function CopyField(props: Record<'label' | 'description' | 'value', string>) {
  const clipboard = useClipboard()
  return (
    <TextInput
      {...props}
      readOnly
      variant="filled"
      onFocus={(event) => event.currentTarget.select()}
      error={clipboard.error && t('common.copyByHand')}
      rightSection={
        <ActionIcon
          aria-label={t(clipboard.copied ? 'common.copied' : 'common.copy')}
          onClick={() => clipboard.copy(props.value)}
        >
          {clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        </ActionIcon>
      }
    />
  )
}
