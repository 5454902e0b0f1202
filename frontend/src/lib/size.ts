import { locale } from './i18n/language'

const units = [
  ['gigabyte', 1e9],
  ['megabyte', 1e6],
] as const

export function formatSize(bytes: number) {
  const [unit, size] = units.find(([, size]) => bytes >= size) ?? ['kilobyte', 1e3]
  return Math.max(0.1, bytes / size).toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 })
}
