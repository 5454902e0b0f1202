interface Argument {
  path: string
  type: string
}

export type Reading = { value: unknown } | { problem: 'notJson' | 'notNumber' }

export function readJson(text: string): Reading {
  try {
    return { value: JSON.parse(text) }
  } catch {
    return { problem: 'notJson' }
  }
}

/** A typed text as a value of its argument's type. The server turns a number's digits into the number, exactly. */
export function readArgument(text: string, type: string): Reading {
  const typed = text.trim()
  const json = readJson(typed)
  // An argument's type is that of its elements if it is a list.
  if ('value' in json && Array.isArray(json.value)) return json
  switch (type) {
    case 'string':
      return { value: text }
    case 'integer':
    case 'number':
      // 1,250 could differ a thousandfold from what was meant.
      return /^-?\d+(\.\d+|,\d{1,2})?$/.test(typed) ? { value: typed.replace(',', '.') } : { problem: 'notNumber' }
    case 'boolean':
    case 'object':
      return json
    default:
      return 'value' in json ? json : { value: text }
  }
}

/** The filled fields as one object, nested by their dotted paths. */
export function nestArguments(known: Argument[], texts: string[]) {
  const root: Record<string, unknown> = Object.create(null)
  known.forEach(({ path, type }, index) => {
    const text = texts[index] ?? ''
    const reading = text.trim() ? readArgument(text, type) : undefined
    if (!reading || 'problem' in reading) return
    const names = path.split('.')
    const last = names.pop() ?? path
    let parent = root
    for (const name of names) {
      if (typeof parent[name] !== 'object' || !Object.hasOwn(parent, name)) parent[name] = Object.create(null)
      parent = parent[name] as Record<string, unknown>
    }
    parent[last] = reading.value
  })
  return root
}
