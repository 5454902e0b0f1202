import { Checkbox, NumberInput, SimpleGrid, Stack, Text } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { locale } from '@/lib/i18n/language'
import { MoneyInput, price } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { CurrencySelect } from '@/ui/inputs'
import type { KnownModel } from './modelQueries'
import type { ModelValues } from './modelValues'

export function PriceFields({ form, listed }: { form: UseFormReturnType<ModelValues>; listed?: KnownModel['prices'] }) {
  const {
    values: { currency, embeds },
    getInputProps: field,
  } = form
  const longPrices =
    !!listed?.longFrom &&
    t('models.longPrices', {
      tokens: listed.longFrom.toLocaleString(locale()),
      input: price(listed.longInput, listed.currency),
      output: price(listed.longOutput, listed.currency),
    })
  return (
    <>
      <Stack gap={6}>
        <SimpleGrid cols={{ base: 2, xs: embeds ? 2 : 3 }}>
          <MoneyInput label={t('models.inputPrice')} currency={currency} {...field('inputPrice')} />
          {!embeds && <MoneyInput label={t('models.outputPrice')} currency={currency} {...field('outputPrice')} />}
          <CurrencySelect label={t('settings.currency')} {...field('currency')} />
        </SimpleGrid>
        <Text size="xs" c="dimmed">
          {t('models.priceHint')} {longPrices}
        </Text>
      </Stack>
      {!embeds && (
        <Disclosure label={t('models.more')}>
          <SimpleGrid cols={{ xs: 3 }}>
            <MoneyInput
              label={t('models.cacheReadPrice')}
              placeholder={t('models.automatic')}
              currency={currency}
              {...field('cacheReadPrice')}
            />
            <MoneyInput
              label={t('models.cacheWritePrice')}
              placeholder={t('models.automatic')}
              currency={currency}
              {...field('cacheWritePrice')}
            />
            <NumberInput
              label={t('models.contextTokens')}
              placeholder={t('models.automatic')}
              max={100_000_000}
              allowDecimal={false}
              allowNegative={false}
              hideControls
              {...field('contextTokens')}
            />
          </SimpleGrid>
          <Checkbox label={t('models.seesImages')} {...field('seesImages', { type: 'checkbox' })} />
        </Disclosure>
      )}
    </>
  )
}
