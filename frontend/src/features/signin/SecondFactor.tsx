import { Box, Button, Code, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { useClipboard } from '@mantine/hooks'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { CodeInput } from './CodeInput'

const Begin = graphql(`
  mutation BeginSecondFactor($password: String!) {
    beginSecondFactor(password: $password) {
      secret
      qrCode
    }
  }
`)
const Confirm = graphql(`
  mutation ConfirmSecondFactor($code: String!) {
    confirmSecondFactor(code: $code)
  }
`)
const Renew = graphql(`
  mutation RenewRecoveryCodes($password: String!, $code: String!) {
    renewRecoveryCodes(password: $password, code: $code)
  }
`)
const Remove = graphql(`
  mutation RemoveOwnSecondFactor($password: String!, $code: String!) {
    removeOwnSecondFactor(password: $password, code: $code)
  }
`)

export function SecondFactor({ since, codesLeft }: { since: string | null; codesLeft: number }) {
  const setUp = <Button onClick={() => openDialog(t('signin.setUpFactor'), <Enrol />)}>{t('signin.setUp')}</Button>
  return (
    <Section title={t('signin.factor')} hint={t('signin.factorHint')} action={!since && setUp}>
      {since && (
        <Panel>
          <Group justify="space-between" gap="sm">
            <div>
              <Text fw={500}>{t('signin.factorSince', { time: formatTime(since) })}</Text>
              <Text size="xs" c="dimmed">
                {t('signin.codesLeft', { count: codesLeft })}
              </Text>
            </div>
            <Group gap="xs">
              <Button variant="default" size="xs" onClick={() => openDialog(t('signin.renewCodes'), <RenewForm />)}>
                {t('signin.renewCodes')}
              </Button>
              <Button variant="default" size="xs" onClick={() => openDialog(t('signin.switchOffTitle'), <OffForm />)}>
                {t('signin.switchOff')}
              </Button>
            </Group>
          </Group>
        </Panel>
      )}
      {since && codesLeft < 3 && <Notice>{t('signin.fewCodes')}</Notice>}
    </Section>
  )
}

function Enrol() {
  const [begin] = useAction(Begin)
  const [enrolment, setEnrolment] = useState<ResultOf<typeof Begin>['beginSecondFactor']>()
  if (enrolment) return <Scan {...enrolment} />
  return (
    <ProofForm
      submitLabel={t('signin.next')}
      onSubmit={async ({ password }, form) => setEnrolment((await begin({ password }, form))?.beginSecondFactor)}
    />
  )
}

function Scan({ secret, qrCode }: { secret: string; qrCode: string }) {
  const [confirm] = useAction(Confirm)
  const [codes, setCodes] = useState<string[]>()
  const form = useForm({ initialValues: { code: '' }, validate: { code: checkFilled } })
  if (codes) return <RecoveryCodes codes={codes} />
  return (
    <Form
      form={form}
      onSubmit={async (values) => setCodes((await confirm(values, form))?.confirmSecondFactor)}
      submitLabel={t('signin.switchOn')}
      onCancel={closeDialog}
    >
      <Text>{t('signin.scan')}</Text>
      {/* A scanner needs the white margin in the dark too. */}
      <Box
        component="img"
        src={qrCode}
        alt={t('signin.qrCode')}
        w={232}
        h={232}
        p="md"
        mx="auto"
        bg="white"
        bdrs="md"
      />
      <Code ta="center" p="xs">
        {secret.match(/.{1,4}/g)?.join(' ')}
      </Code>
      <CodeInput
        description={t('signin.firstCodeHint')}
        inputMode="numeric"
        autoFocus
        {...form.getInputProps('code')}
      />
    </Form>
  )
}

function RecoveryCodes({ codes }: { codes: string[] }) {
  const clipboard = useClipboard()
  const text = `${codes.join('\n')}\n`
  return (
    <Stack>
      <Text>{t('signin.keepCodes')}</Text>
      <SimpleGrid cols={{ xs: 2 }} spacing={6} verticalSpacing={6}>
        {codes.map((code) => (
          <Code key={code} ta="center" p={6}>
            {code}
          </Code>
        ))}
      </SimpleGrid>
      {clipboard.error && <Notice>{t('common.copyByHand')}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button
          variant="default"
          component="a"
          download="tenure-recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(text)}`}
        >
          {t('signin.download')}
        </Button>
        <Button variant="default" autoFocus onClick={() => clipboard.copy(text)}>
          {t(clipboard.copied ? 'common.copied' : 'common.copy')}
        </Button>
        <Button onClick={closeDialog}>{t('common.done')}</Button>
      </Group>
    </Stack>
  )
}

function RenewForm() {
  const [renew] = useAction(Renew)
  const [codes, setCodes] = useState<string[]>()
  if (codes) return <RecoveryCodes codes={codes} />
  return (
    <ProofForm
      withCode
      submitLabel={t('signin.replaceCodes')}
      onSubmit={async (proof, form) => setCodes((await renew(proof, form))?.renewRecoveryCodes)}
    />
  )
}

function OffForm() {
  const [remove] = useAction(Remove)
  return (
    <ProofForm
      withCode
      submitLabel={t('signin.switchOff')}
      onSubmit={async (proof, form) => (await remove(proof, form)) && closeDialog()}
    />
  )
}

type Proof = Record<'password' | 'code', string>

interface ProofFormProps {
  withCode?: boolean
  submitLabel: string
  onSubmit: (proof: Proof, form: UseFormReturnType<Proof>) => Promise<unknown>
}

function ProofForm({ withCode, submitLabel, onSubmit }: ProofFormProps) {
  const form = useForm<Proof>({ initialValues: { password: '', code: '' }, validate: { password: checkFilled } })
  return (
    <Form form={form} onSubmit={(proof) => onSubmit(proof, form)} submitLabel={submitLabel} onCancel={closeDialog}>
      <input hidden readOnly autoComplete="username" value={useSession().me.email} />
      <SecretInput
        label={t('signin.yourPassword')}
        autoComplete="current-password"
        data-autofocus
        {...form.getInputProps('password')}
      />
      {withCode && <CodeInput {...form.getInputProps('code')} />}
    </Form>
  )
}
