import { Button, Group, Stack } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { KeyboardEvent, ReactNode } from 'react'
import { revealField, wholeForm } from '@/lib/api/useAction'
import classes from './Form.module.css'
import { Notice } from './Notice'

interface FormProps<Values> {
  form: UseFormReturnType<Values>
  onSubmit: (values: Values) => Promise<unknown>
  submitLabel?: string
  onCancel?: () => void
  /** Further controls, at the start of the row of buttons. */
  aside?: ReactNode
  /** Something that the form needs, such as an upload, is not there yet. */
  waiting?: boolean
  wide?: boolean
  /** What it does cannot be taken back. */
  destructive?: boolean
  /** Keeps the buttons of a long form in sight. */
  sticky?: boolean
  children: ReactNode
}

function submitOnModEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return
  event.preventDefault()
  event.currentTarget.requestSubmit()
}

export function Form<Values>({
  form,
  onSubmit,
  submitLabel,
  onCancel,
  aside,
  waiting,
  wide,
  destructive,
  sticky,
  children,
}: FormProps<Values>) {
  const submit = form.onSubmit(onSubmit, (errors) => revealField(form.getInputNode(Object.keys(errors)[0] ?? '')))
  const busy = form.submitting || waiting
  return (
    <form noValidate onSubmit={(event) => (busy ? event.preventDefault() : submit(event))} onKeyDown={submitOnModEnter}>
      <Stack>
        {children}
        {form.errors[wholeForm] && (
          <Notice tone="red" reveal>
            {form.errors[wholeForm]}
          </Notice>
        )}
        <Group gap="xs" justify="flex-end" className={sticky ? classes.sticky : undefined}>
          {aside && (
            <Group gap="xs" mr="auto">
              {aside}
            </Group>
          )}
          <Group gap="xs" justify="flex-end" flex={wide ? 1 : undefined}>
            {onCancel && (
              <Button variant="default" onClick={onCancel}>
                {t('common.cancel')}
              </Button>
            )}
            <Button type="submit" loading={busy} fullWidth={wide} color={destructive ? 'red' : undefined}>
              {submitLabel ?? t('common.save')}
            </Button>
          </Group>
        </Group>
      </Stack>
    </form>
  )
}

export const checkFilled = (text: string) => (text.trim() ? null : t('common.required'))
export const checkChosen = (value: string | null) => (value ? null : t('common.chooseOne'))
