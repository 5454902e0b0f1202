import { changed } from '@/lib/changed'
import { toAmount, toTyped } from '@/ui/amounts'
import type { KnownModel, Model } from './modelQueries'
import { providers, type Provider } from './providers'

/** Prices and abilities, from a saved model or a row of the price table. */
export const factsOf = ({ prices, contextTokens, seesImages }: KnownModel) => ({
  currency: prices.currency,
  inputPrice: toTyped(prices.input),
  outputPrice: toTyped(prices.output),
  cacheReadPrice: toTyped(prices.cacheRead),
  cacheWritePrice: toTyped(prices.cacheWrite),
  contextTokens: contextTokens as number | string,
  seesImages,
})

export function blankFacts(currency: string, provider?: Provider): ReturnType<typeof factsOf> {
  const price = provider?.ownServer ? '0' : ''
  return {
    currency,
    inputPrice: price,
    outputPrice: price,
    cacheReadPrice: '',
    cacheWritePrice: '',
    contextTokens: '',
    seesImages: false,
  }
}

/** A new model of this provider, or of a server that is not listed. */
export const valuesFor = (provider: Provider | undefined, currency: string) => ({
  provider: provider?.label ?? '',
  protocol: provider?.protocol ?? 'OPENAI_CHAT',
  baseUrl: provider?.baseUrl ?? '',
  embeds: false,
  name: '',
  apiKey: '',
  removeKey: false,
  /** The host to which the operator agrees to send data. Another address needs consent again. */
  consent: '',
  ...blankFacts(currency, provider),
})

export type ModelValues = ReturnType<typeof valuesFor>

export function valuesOf(model: Model): ModelValues {
  const { protocol, name, embeds } = model
  const baseUrl = model.baseUrl ?? ''
  const provider = providers.find((each) => each.protocol === protocol && each.baseUrl === baseUrl)
  const consent = model.consentedAt ? model.destination.host : ''
  return { ...valuesFor(provider, ''), ...factsOf(model), protocol, baseUrl, name, embeds, consent }
}

const pricesOf = (facts: ReturnType<typeof factsOf>) => ({
  currency: facts.currency,
  inputPrice: toAmount(facts.inputPrice),
  outputPrice: toAmount(facts.outputPrice),
  cacheReadPrice: toAmount(facts.cacheReadPrice),
  cacheWritePrice: toAmount(facts.cacheWritePrice),
})

/** Prices that are still those of `source` are left out, so that the server keeps their proportions and tiers. */
export function inputOf(values: ModelValues, source: KnownModel | undefined) {
  const prices = pricesOf(values.embeds ? { ...values, outputPrice: '0' } : values)
  const edited = source ? changed(pricesOf(factsOf(source)), prices) : prices
  const { currency, inputPrice, outputPrice } = prices
  return {
    protocol: values.protocol,
    name: values.name,
    embeds: values.embeds,
    baseUrl: values.baseUrl.trim(),
    apiKey: values.removeKey ? '' : values.apiKey || undefined,
    contextTokens: Number(values.contextTokens) || undefined,
    seesImages: values.seesImages,
    ...(Object.keys(edited).length > 0 && { currency, inputPrice, outputPrice, ...edited }),
  }
}
