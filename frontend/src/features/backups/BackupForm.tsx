import { NativeSelect, NumberInput, SimpleGrid, Switch, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { locale } from '@/lib/i18n/language'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import type { Backups } from './backupsQuery'

const UpdateBackups = graphql(`
  mutation UpdateBackups($input: BackupsInput!) {
    updateBackups(input: $input) {
      nightly
      hour
      keep
      folder
    }
  }
`)

const valuesOf = ({ nightly, hour, keep, folder }: Pick<Backups, 'nightly' | 'hour' | 'keep' | 'folder'>) => ({
  nightly,
  hour: String(hour),
  keep,
  folder: folder ?? '',
})

const inputOf = (values: ReturnType<typeof valuesOf>) => ({
  ...values,
  hour: Number(values.hour),
  keep: Number(values.keep),
})

const hours = () =>
  Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: new Date(Date.UTC(2000, 0, 1, hour)).toLocaleTimeString(locale(), { timeStyle: 'short', timeZone: 'UTC' }),
  }))

export function BackupForm({ backups }: { backups: Backups }) {
  const [update] = useAction(UpdateBackups)
  const form = useForm({ initialValues: valuesOf(backups) })
  const field = form.getInputProps

  async function submit(values: typeof form.values) {
    const saved = await update({ input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form)
    if (!saved) return
    form.setInitialValues(valuesOf(saved.updateBackups))
    form.reset()
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <Switch label={t('backups.nightly')} {...field('nightly', { type: 'checkbox' })} />
      <SimpleGrid cols={{ xs: 2 }}>
        <NativeSelect
          label={t('backups.hour')}
          description={t('backups.hourHint', { zone: backups.timeZone })}
          data={hours()}
          disabled={!form.values.nightly}
          {...field('hour')}
        />
        <NumberInput
          label={t('backups.keep')}
          description={t('backups.keepHint')}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...field('keep')}
        />
      </SimpleGrid>
      <TextInput
        label={t('backups.folder')}
        description={t('backups.folderHint')}
        placeholder={backups.ownFolder}
        {...exactText}
        {...field('folder')}
      />
      {!backups.folder && <Notice tone="gray">{t('backups.ownFolder')}</Notice>}
    </Form>
  )
}
