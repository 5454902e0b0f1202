/** Every search parameter is text; the router's default would read "007" or a token of digits as a number. */
export const parseSearch = (search: string) => Object.fromEntries(new URLSearchParams(search))

export function stringifySearch(search: Record<string, unknown>) {
  const filled = Object.entries(search).flatMap(([key, value]) => (value ? [[key, String(value)]] : []))
  return filled.length ? `?${new URLSearchParams(filled)}` : ''
}

export const asText = (value: unknown) => (typeof value === 'string' && value ? value : undefined)

export const oneOf = <Value extends string>(values: readonly Value[], value: unknown) =>
  values.find((known) => known === value)
