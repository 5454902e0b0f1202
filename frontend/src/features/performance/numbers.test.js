import { expect, test } from 'vitest'
import { roundUp, roundUpDuration } from './numbers'

test.each([
  [0, 1],
  [0.0031, 0.004],
  [1, 1],
  [7, 8],
  [81, 100],
  [1001, 2000],
])('an axis that holds %d ends at %d', (highest, top) => expect(roundUp(highest)).toBeCloseTo(top, 9))

test.each([
  [0, 2],
  [45, 60],
  [13 * 60, 20 * 60],
  [3 * 3600, 4 * 3600],
  [5 * 86_400, 6 * 86_400],
])('an axis that holds %d seconds ends at a round time', (highest, top) => expect(roundUpDuration(highest)).toBe(top))
