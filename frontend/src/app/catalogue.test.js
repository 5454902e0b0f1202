import { describe, expect, test } from 'vitest'
import { importedBy, sources } from '../../scripts/sources.js'
import { catalogue } from './catalogue'
import { laterCatalogue } from './laterCatalogue'

const flatten = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, entry]) =>
    Array.isArray(entry) ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  )

const texts = flatten({ ...catalogue, ...laterCatalogue })
const placeholders = (text) => (text.match(/{{\w+}}/g) ?? []).sort()

describe('the catalogue', () => {
  test('has every text in both languages, with the same placeholders', () => {
    expect(texts.length).toBeGreaterThan(400)
    for (const [key, [english, german]] of texts) {
      expect(english.trim(), key).not.toBe('')
      expect(german.trim(), key).not.toBe('')
      expect(placeholders(german), key).toEqual(placeholders(english))
    }
  })

  test('loads later only what Home and the pages for signing in cannot show', () => {
    const doorways = ['SetUp', 'Invite', 'Reset', 'Forgot', 'SignIn'].map((name) => `features/access/${name}`)
    const code = importedBy(
      'app/Root',
      'app/SignedIn',
      'features/home/Home',
      'features/signin/SignOnReturn',
      ...doorways,
    )
    const later = new RegExp(`['\`](${Object.keys(laterCatalogue).join('|')})\\.[\\w$]+`, 'g')
    expect(code.length).toBeGreaterThan(100)
    expect(code.join('\n').match(later)).toBeNull()
  })

  test('has no text that nothing uses', () => {
    const code = sources().join('\n')
    // A key is written out, or its group is: in a template, or for the audit log's look-ups.
    const used = (key) => {
      const [feature, ...path] = key.replace(/_(one|other)$/, '').split('.')
      const name = path.at(-1).replace(/Hint$/, '')
      if (path.length > 1)
        return [`'${feature}.${path.join('.')}'`, `${feature}.${path[0]}.\${`, `'${feature}.${path[0]}'`].some((form) =>
          code.includes(form),
        )
      return (
        code.includes(`'${feature}.${path[0]}'`) || (code.includes(`\`${feature}.\${`) && code.includes(`'${name}'`))
      )
    }
    expect(texts.map(([key]) => key).filter((key) => !used(key))).toEqual([])
  })
})
