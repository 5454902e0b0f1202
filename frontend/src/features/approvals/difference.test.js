import { expect, test } from 'vitest'
import { difference } from './difference'

test('a difference is in whole words, and gives both texts back', () => {
  expect(difference('Pay 1890 now', 'Pay 1800 now')).toEqual({
    start: 'Pay ',
    removed: '1890',
    added: '1800',
    end: ' now',
  })
  const texts = ['', 'a', 'a a', 'a a a', 'a\nb', 'b a ', ' a b a']
  for (const before of texts)
    for (const after of texts) {
      const { start, removed, added, end } = difference(before, after)
      expect([start + removed + end, start + added + end]).toEqual([before, after])
    }
})
