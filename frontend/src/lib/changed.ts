/** The fields that differ. Sending only these leaves alone what a colleague changed meanwhile. */
export function changed<Values extends object>(before: Values, after: Values) {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before[key as keyof Values])
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<Values>
}
