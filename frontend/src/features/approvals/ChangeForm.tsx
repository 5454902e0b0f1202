import { Checkbox, Select, Stack, Text, Textarea } from '@mantine/core'
import { t } from 'i18next'
import type { KeyboardEvent, ReactNode } from 'react'
import { fieldsOfMeeting } from '@/features/calendar/editableFields'
import { revealField } from '@/lib/api/useAction'
import { locale } from '@/lib/i18n/language'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import type { Approval } from './approvalQuery'
import { asTyped, readChanges } from './changes'
import type { Field } from './effectFields'
import type { Mail } from './mailFields'
import { AiNotice, MailHead } from './MailView'
import { Preview } from './Preview'
import { isSteering, steeringChoices, steeringLabel } from './steering'
import { useApprove, type ApprovalForm } from './useApprove'
import type { VerdictProps } from './Verdict'

/** A mail always has the same fields, so that a copy can be added where there was none. A reply keeps its head. */
function fieldsOfMail(mail: Mail, approval: Approval): Field[] {
  const field = (path: 'to' | 'cc' | 'subject' | 'body', kind: Field['kind'], value: string) => {
    const masked = approval.fields.some((own) => own.path === path && own.masked)
    return { path, label: t(`approvals.mail.${path}`), kind, value, masked }
  }
  const head = [
    field('to', 'LIST', mail.to.join(', ')),
    field('cc', 'LIST', mail.cc.join(', ')),
    field('subject', 'TEXT', mail.subject),
  ]
  return [
    ...(mail.fixed ? [] : head),
    field('body', 'LONG_TEXT', mail.body),
    ...approval.fields.flatMap((own) => (own.path === 'attachments' ? { ...own, label: t('files.title') } : [])),
  ]
}

/** Enter on a checkbox would submit the form, and a slip must not approve. */
function holdEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

type ChangeProps = VerdictProps & { onClose: () => void; children: ReactNode }

export function ChangeForm({ approval, onSettled, onClose, children }: ChangeProps) {
  const { form, approve, conditions } = useApprove(approval, onSettled)
  const { mail, meeting } = approval
  const fields = mail
    ? fieldsOfMail(mail, approval)
    : meeting
      ? fieldsOfMeeting(meeting, approval.fields)
      : approval.fields

  async function submit({ typed }: typeof form.values) {
    const { changes, problems } = readChanges(fields, typed, mail ? null : approval.arguments, locale())
    if (!problems[0]) return approve(changes)
    const say = { notANumber: t('approvals.notANumber'), ambiguousAmount: t('common.ambiguousAmount') }
    form.setErrors(Object.fromEntries(problems.map(([index, problem]) => [`typed.${index}`, say[problem]])))
    revealField(form.getInputNode(`typed.${problems[0][0]}`))
  }

  const editor = (
    <>
      {mail?.fixed && <MailHead mail={mail} />}
      <Stack gap="xs" onKeyDown={holdEnter}>
        {fields.map((field, index) =>
          mail && field.path === 'attachments' ? (
            <FileChoice key={index} form={form} field={field} index={index} />
          ) : isSteering(approval) ? (
            <SteeringInput key={index} form={form} field={{ ...field, label: steeringLabel(field) }} index={index} />
          ) : (
            <ValueInput key={index} form={form} field={field} index={index} mail={!!mail} />
          ),
        )}
        {!mail && (
          <Text size="xs" c="dimmed">
            {t('approvals.emptyHint')}
          </Text>
        )}
      </Stack>
      {mail && <AiNotice mail={mail} />}
    </>
  )
  return (
    <Form form={form} onSubmit={submit} submitLabel={t('approvals.approveChanged')} onCancel={onClose}>
      <Preview approval={approval} editor={editor} />
      {children}
      {conditions}
      <div data-path="changes" tabIndex={-1} hidden={!form.errors.changes}>
        {form.errors.changes && <Notice tone="red">{form.errors.changes}</Notice>}
      </div>
    </Form>
  )
}

interface InputProps {
  form: ApprovalForm
  field: Field
  index: number
}

function ValueInput({ form, field, index, mail }: InputProps & { mail: boolean }) {
  const { label, kind, masked } = field
  const path = `typed.${index}`
  const value = (masked ? undefined : form.values.typed[index]) ?? asTyped(field, locale())
  const oneLine = kind === 'TEXT' || kind === 'NUMBER'
  if (kind === 'BOOLEAN' && !masked)
    return (
      <Checkbox
        label={label}
        checked={value === 'true'}
        onChange={(event) => form.setFieldValue(path, String(event.currentTarget.checked))}
      />
    )
  return (
    <Textarea
      label={label}
      description={masked ? t('approvals.revealToChange') : kind === 'LIST' && !mail && t('approvals.onePerLine')}
      autosize
      minRows={kind === 'LONG_TEXT' ? 4 : 1}
      autoFocus={mail ? kind === 'LONG_TEXT' : index === 0}
      inputMode={kind === 'NUMBER' ? 'decimal' : mail && kind === 'LIST' ? 'email' : undefined}
      readOnly={masked}
      variant={masked ? 'filled' : undefined}
      data-path={path}
      value={value}
      error={form.errors[path]}
      onKeyDown={(event) => oneLine && event.key === 'Enter' && event.preventDefault()}
      onChange={(event) => form.setFieldValue(path, event.currentTarget.value)}
    />
  )
}

function SteeringInput({ form, field, index }: InputProps) {
  const choices = steeringChoices(field.path)
  if (!choices) return <ValueInput form={form} field={field} index={index} mail={false} />
  return (
    <Select
      label={field.label}
      data={choices}
      autoFocus={index === 0}
      value={form.values.typed[index] ?? field.value}
      onChange={(value) => value && form.setFieldValue(`typed.${index}`, value)}
    />
  )
}

function FileChoice({ form, field, index }: InputProps) {
  const names = field.value.split('\n')
  return (
    <Checkbox.Group
      label={field.label}
      value={(form.values.typed[index] ?? field.value).split('\n')}
      onChange={(kept) => form.setFieldValue(`typed.${index}`, names.filter((name) => kept.includes(name)).join('\n'))}
    >
      <Stack gap={6}>
        {names.map((name) => (
          <Checkbox key={name} value={name} label={name} />
        ))}
      </Stack>
    </Checkbox.Group>
  )
}
