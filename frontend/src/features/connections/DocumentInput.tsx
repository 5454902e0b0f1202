import { Button, FileButton, Group, Input, SegmentedControl, Stack, Text, Textarea, TextInput } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import { IconUpload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useRef } from 'react'
import { keysOf } from '@/lib/i18n/texts'
import { exactText } from '@/ui/inputs'
import { maxDocumentBytes, type DocumentValues } from './document'
import { connections } from './texts'

interface DocumentProps {
  form: {
    values: DocumentValues
    getInputProps: (name: keyof DocumentValues) => GetInputPropsReturnType
    setValues: (values: Partial<DocumentValues>) => void
    setFieldError: (name: 'document', error: string | null) => void
  }
  /** A connection keeps the address that it was made with, and one without cannot get one. */
  address?: 'any' | 'saved' | 'none'
}

export function DocumentInput({ form, address = 'any' }: DocumentProps) {
  const { source, fileName } = form.values
  const forgetFile = useRef<() => void>(null)
  const sources = keysOf(connections.source)
    .filter((value) => value !== 'address' || address !== 'none')
    .map((value) => ({ value, label: t(`connections.source.${value}`) }))

  function put(values: Partial<DocumentValues>, error: string | null = null) {
    form.setValues({ document: '', fileName: '', ...values })
    form.setFieldError('document', error)
  }

  async function read(file: File | null) {
    if (!file) return
    forgetFile.current?.()
    if (file.size > maxDocumentBytes) return put({}, t('connections.tooLarge'))
    try {
      put({ document: await file.text(), fileName: file.name })
    } catch {
      put({}, t('connections.unreadable'))
    }
  }

  return (
    <Input.Wrapper
      label={t('connections.document')}
      labelElement="div"
      description={t('connections.documentHint')}
      error={source === 'file' && form.getInputProps('document').error}
    >
      <Stack gap="xs" mb={6}>
        <SegmentedControl
          size="xs"
          aria-label={t('connections.document')}
          data={sources}
          value={source}
          onChange={(chosen) => put({ source: chosen })}
        />
        {source === 'file' && (
          <Group gap="xs">
            <FileButton resetRef={forgetFile} onChange={read}>
              {(props) => (
                <Button variant="default" leftSection={<IconUpload size={16} />} data-path="document" {...props}>
                  {t('connections.chooseFile')}
                </Button>
              )}
            </FileButton>
            <Text role="status">{fileName}</Text>
          </Group>
        )}
        {source === 'address' && (
          <TextInput
            aria-label={t(address === 'saved' ? 'connections.savedAddress' : 'connections.documentUrl')}
            placeholder="https://api.example.org/openapi.json"
            inputMode="url"
            readOnly={address === 'saved'}
            {...exactText}
            {...form.getInputProps('documentUrl')}
          />
        )}
        {source === 'text' && (
          <Textarea
            aria-label={t('connections.documentText')}
            rows={6}
            {...exactText}
            {...form.getInputProps('document')}
          />
        )}
      </Stack>
    </Input.Wrapper>
  )
}
