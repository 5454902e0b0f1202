import { Button, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { Markdown } from '@/ui/Markdown'
import { Panel, Section } from '@/ui/Page'
import type { Book } from './handbookQuery'

const AdjustBuildingBlock = graphql(`
  mutation AdjustBuildingBlock($brandId: ID!, $profileKey: String!, $text: String) {
    adjustBuildingBlock(brandId: $brandId, profileKey: $profileKey, text: $text) {
      key
      adjustment
    }
  }
`)

export function Adjustment({ book }: { book: Book }) {
  const editable = useSession().can('KNOWLEDGE_MANAGE')
  const [editing, setEditing] = useState(false)
  if (!editable && !book.adjustment) return null
  const edit = editable && !editing && (
    <Button variant="default" onClick={() => setEditing(true)}>
      {t('handbooks.adjust')}
    </Button>
  )
  const saved = book.adjustment ? (
    <Markdown text={book.adjustment} />
  ) : (
    <Text c="dimmed">{t('handbooks.unadjusted')}</Text>
  )
  return (
    <Section title={t('handbooks.adjustment')} hint={t('handbooks.adjustmentHint')} action={edit}>
      <Panel>{editing ? <AdjustmentForm book={book} onClose={() => setEditing(false)} /> : saved}</Panel>
    </Section>
  )
}

function AdjustmentForm({ book, onClose }: { book: Book; onClose: () => void }) {
  const brandId = useSession().brand.id
  const [adjust] = useAction(AdjustBuildingBlock)
  const form = useForm({ initialValues: { text: book.adjustment ?? '' } })

  async function submit({ text }: { text: string }) {
    if (!(await adjust({ brandId, profileKey: book.key, text }, form))) return
    announce(t('common.saved'))
    onClose()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={onClose}>
      <Textarea
        label={t('handbooks.text')}
        description={t('handbooks.textHint')}
        autosize
        minRows={4}
        maxRows={18}
        autoFocus
        {...form.getInputProps('text')}
      />
    </Form>
  )
}
