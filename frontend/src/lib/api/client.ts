import { cacheExchange, Client, fetchExchange } from 'urql'
import { languageTag } from '../i18n/language'
import { createRefresher } from './refresher'

const refresher = createRefresher()

/** Reads every open query again, in the background. */
export const refresh = refresher.refresh
export const keepRefreshing = refresher.keepRefreshing

export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  requestPolicy: 'cache-and-network',
  fetchOptions: () => ({ headers: { 'Accept-Language': languageTag() } }),
  exchanges: [cacheExchange, refresher.exchange, fetchExchange],
})
