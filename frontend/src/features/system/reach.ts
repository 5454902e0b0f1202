/** Whether an address means whichever machine it is opened on. */
export function isLocal(address: string) {
  if (!URL.canParse(address)) return false
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname)
}

/** Whether passwords would cross a network in the clear. */
export const isUnencrypted = (address: string) => address.startsWith('http:') && !isLocal(address)
