import { Box, CloseButton, Group, SegmentedControl, Text, type TextInputProps } from '@mantine/core'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { MoneyInput, toAmount, useMoney } from '@/ui/amounts'
import { Row, RowText } from '@/ui/Rows'
import type { Rule } from './permissionsQuery'
import { permissions } from './texts'

export type TypedRule = Omit<Rule, 'askAbove'> & { askAbove: string }

interface RuleRowProps {
  title: string
  detail: string
  rule: TypedRule
  editable: boolean
  amountProps: TextInputProps
  onChoose: (permission: Rule['permission']) => void
  onRemove?: () => void
}

const tones = { ON_ITS_OWN: 'green', WITH_APPROVAL: undefined, NEVER: 'red' }

/** With an amount, a step that names none has to ask. So it is not offered where steps never name one. */
const canHaveAmount = ({ effect, tool, askAbove }: TypedRule) =>
  !!askAbove ||
  (!['INTERNAL', 'COMPLETION', 'BULK_MESSAGE'].includes(effect) &&
    !['send_email', 'reply_ticket', 'chat_reply', 'proxy_calendar_event'].includes(tool ?? ''))

export function RuleRow({ title, detail, rule, editable, amountProps, onChoose, onRemove }: RuleRowProps) {
  const money = useMoney()
  const limit = toAmount(rule.askAbove)
  const choices = keysOf(permissions.choice).map((value) => ({ value, label: t(`permissions.choice.${value}`) }))
  return (
    <Row>
      <Group flex={1} gap="xs" align="flex-start" miw={0}>
        <Group flex="1 1 14rem" gap="xs" wrap="nowrap">
          <RowText title={title} detail={detail} />
          {onRemove && <CloseButton aria-label={t('permissions.removeRule', { title })} onClick={onRemove} />}
        </Group>
        {editable ? (
          <Box flex="0 1 21rem" miw={0}>
            <SegmentedControl
              fullWidth
              size="xs"
              mt={4}
              aria-label={title}
              color={tones[rule.permission]}
              data={choices}
              value={rule.permission}
              onChange={onChoose}
            />
            {rule.permission === 'ON_ITS_OWN' && canHaveAmount(rule) && (
              <MoneyInput
                mt={6}
                label={t('permissions.askAbove')}
                placeholder={t('common.noLimit')}
                description={rule.askAbove && t('permissions.askAboveHint')}
                {...amountProps}
              />
            )}
          </Box>
        ) : (
          <Text>
            {limit ? t('permissions.upTo', { amount: money(limit) }) : t(`permissions.choice.${rule.permission}`)}
          </Text>
        )}
      </Group>
    </Row>
  )
}
