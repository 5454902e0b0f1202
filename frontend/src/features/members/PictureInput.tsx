import { Button, FileButton, Group, Input, Stack } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { useEffect, useRef, useState } from 'react'
import { upload } from '@/lib/api/upload'
import { useSession } from '@/lib/session'
import { Face } from '@/ui/AccountName'
import type { MemberValues } from './memberValues'

export function PictureInput({
  form,
  savedUrl = null,
}: {
  form: UseFormReturnType<MemberValues>
  savedUrl?: string | null
}) {
  const { brand } = useSession()
  const [preview, setPreview] = useState(savedUrl)
  const reset = useRef<() => void>(null)
  useEffect(() => () => URL.revokeObjectURL(preview ?? ''), [preview])

  async function choose(file: File | null) {
    if (!file) return
    // The form cannot be sent while its picture is on the way.
    form.setSubmitting(true)
    const outcome = await upload(brand.id, file)
    form.setSubmitting(false)
    reset.current?.()
    if ('refusal' in outcome) return form.setFieldError('pictureId', outcome.refusal)
    form.setFieldValue('pictureId', outcome.id)
    setPreview(URL.createObjectURL(file))
  }

  function remove() {
    form.setFieldValue('pictureId', null)
    setPreview(null)
  }

  return (
    <Stack gap={6}>
      <Group gap="sm">
        <Face account={{ name: form.values.name || '?', pictureUrl: preview, isAI: true }} size={56} />
        <FileButton accept="image/png,image/jpeg" resetRef={reset} onChange={choose}>
          {(props) => (
            <Button {...props} variant="default" size="xs" data-path="pictureId">
              {t('members.choosePicture')}
            </Button>
          )}
        </FileButton>
        {preview && (
          <Button variant="subtle" color="gray" size="xs" onClick={remove}>
            {t('members.removePicture')}
          </Button>
        )}
      </Group>
      {form.errors.pictureId && <Input.Error role="alert">{form.errors.pictureId}</Input.Error>}
    </Stack>
  )
}
