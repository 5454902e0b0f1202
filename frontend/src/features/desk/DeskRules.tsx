import { NumberInput, SimpleGrid, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import type { Desk } from '@/features/tickets/useDesk'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'

const SaveDesk = graphql(`
  mutation SaveDesk($input: DeskInput!) {
    saveDesk(input: $input) {
      id
      relays
    }
  }
`)

const wholeNumber = { allowDecimal: false, allowNegative: false, hideControls: true, maxLength: 6 }

export function DeskRules({ desk }: { desk: Desk }) {
  const [save] = useAction(SaveDesk)
  const form = useForm<{ relays: string; closeAfterDays: number | string; dailyLimit: number | string }>({
    initialValues: {
      relays: desk.relays.join('\n'),
      closeAfterDays: desk.closeAfterDays ?? '',
      dailyLimit: desk.dailyLimit,
    },
    validate: { dailyLimit: (limit) => checkFilled(String(limit)) },
  })

  async function submit({ relays, closeAfterDays, dailyLimit }: typeof form.values) {
    const input = {
      brandId: desk.id,
      relays: relays.split('\n').filter((line) => line.trim()),
      closeAfterDays: closeAfterDays === '' ? null : Number(closeAfterDays),
      dailyLimit: Number(dailyLimit),
    }
    const answer = await save({ input }, form)
    if (!answer) return
    form.setFieldValue('relays', answer.saveDesk.relays.join('\n'))
    announce(t('common.saved'))
  }

  return (
    <Section title={t('desk.rules')}>
      <Panel>
        <Form form={form} onSubmit={submit}>
          <Textarea
            label={t('desk.relays')}
            description={t('desk.relaysHint')}
            placeholder="form@example.com"
            autosize
            minRows={2}
            maxRows={12}
            {...exactText}
            {...form.getInputProps('relays')}
          />
          <SimpleGrid cols={{ xs: 2 }}>
            <NumberInput
              label={t('desk.closeAfterDays')}
              description={t('desk.closeAfterDaysHint')}
              placeholder={t('desk.never')}
              {...wholeNumber}
              {...form.getInputProps('closeAfterDays')}
            />
            <NumberInput
              label={t('desk.dailyLimit')}
              description={t('desk.dailyLimitHint')}
              {...wholeNumber}
              {...form.getInputProps('dailyLimit')}
            />
          </SimpleGrid>
        </Form>
      </Panel>
    </Section>
  )
}
