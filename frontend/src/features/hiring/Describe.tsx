import { Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { checkFilled, Form } from '@/ui/Form'
import { Panel } from '@/ui/Page'
import { DraftMember, keepDescribed, readDescribed } from './suggestion'

export function Describe() {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [draft] = useAction(DraftMember)
  const [drafted, setDrafted] = useState(false)
  const form = useForm({
    initialValues: { text: readDescribed(brandId).text },
    validate: { text: checkFilled },
    onValuesChange: ({ text }) => keepDescribed(brandId, text),
  })

  // A model can take a while. Someone who has moved on meanwhile is not pulled back.
  useEffect(() => {
    if (drafted) void navigate({ to: '/team/hire', search: { from: 'draft' } })
  }, [drafted, navigate])

  async function submit({ text }: { text: string }) {
    const answer = await draft({ brandId, text }, form)
    if (!answer) return
    keepDescribed(brandId, text, answer.draftMember)
    setDrafted(true)
  }

  const hint = (
    <Text size="xs" c="dimmed" role="status">
      {t(form.submitting ? 'hiring.drafting' : 'hiring.describeHint')}
    </Text>
  )
  return (
    <Panel>
      <Form form={form} onSubmit={submit} submitLabel={t('hiring.suggest')} aside={hint}>
        <Textarea
          label={t('hiring.describe')}
          placeholder={t('hiring.describeExample')}
          autosize
          minRows={3}
          maxRows={12}
          autoFocus
          {...form.getInputProps('text')}
        />
      </Form>
    </Panel>
  )
}
