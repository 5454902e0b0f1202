import { locale } from './i18n/language'

export function formatSize(bytes: number) {
  const [unit, value] =
    bytes >= 1e9
      ? ['gigabyte', bytes / 1e9]
      : bytes >= 1e6
        ? ['megabyte', bytes / 1e6]
        : ['kilobyte', Math.max(0.1, bytes / 1e3)]
  return value.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 })
}
