import { Divider, Paper, SimpleGrid, Stack, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'

const AiNoticeQuery = graphql(`
  query AiNotice($brandId: ID!) {
    brand(id: $brandId) {
      id
      aiNotice {
        english
        german
        defaultEnglish
        defaultGerman
      }
    }
  }
`)
const SetAiNotice = graphql(`
  mutation SetAiNotice($brandId: ID!, $english: String, $german: String) {
    setAiNotice(brandId: $brandId, english: $english, german: $german) {
      id
    }
  }
`)

export function AiNotice() {
  const variables = { brandId: useSession().brand.id }
  const [{ data, error }] = useQuery({ query: AiNoticeQuery, variables, requestPolicy: 'network-only' })
  return (
    <Section title={t('mail.notice')} hint={t('mail.noticeHint')}>
      <Panel>{data?.brand ? <NoticeForm notice={data.brand.aiNotice} /> : <Pending error={error} />}</Panel>
    </Section>
  )
}

function NoticeForm({ notice }: { notice: NonNullable<ResultOf<typeof AiNoticeQuery>['brand']>['aiNotice'] }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SetAiNotice)
  const form = useForm({ initialValues: { english: notice.english ?? '', german: notice.german ?? '' } })
  const footers = [
    ['english', 'en', notice.defaultEnglish],
    ['german', 'de', notice.defaultGerman],
  ] as const

  async function submit(values: typeof form.values) {
    if (await save({ ...values, brandId }, form)) announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ sm: 2 }}>
        {footers.map(([name, language, standard]) => (
          <Stack key={name} gap="xs">
            <Textarea
              label={t(`mail.footer.${name}`)}
              placeholder={standard}
              autosize
              minRows={2}
              {...form.getInputProps(name)}
            />
            <Preview
              label={t('mail.preview', { footer: t(`mail.footer.${name}`) })}
              language={language}
              footer={form.values[name].trim() || standard}
            />
          </Stack>
        ))}
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        {t('mail.placeholders')}
      </Text>
    </Form>
  )
}

function Preview({ label, language: lng, footer }: { label: string; language: string; footer: string }) {
  const sample = { name: 'Lisa', company: useSession().brand.name }
  return (
    <Paper component="figure" aria-label={label} m={0} p="sm" bg="var(--canvas)" flex={1}>
      <Stack gap={6} lang={lng}>
        <Text size="xs" fw={600}>
          {t('mail.sample.sender', { ...sample, lng })}
        </Text>
        <Text size="xs" c="dimmed">
          {t('mail.sample.text', { lng })}
        </Text>
        <Divider w={32} />
        <Text size="xs">{footer.replace(/{(name|company)}/g, (_, key: keyof typeof sample) => sample[key])}</Text>
      </Stack>
    </Paper>
  )
}
