import { t } from 'i18next'
import { Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { Handbook, Provenance } from './Handbook'
import { useHandbook } from './handbookQuery'

export function MemberHandbook({ profileKey }: { profileKey: string }) {
  const { book, error } = useHandbook(profileKey)
  if (!book) return <Pending error={error} />
  return (
    <Section title={t('handbooks.of', { title: book.title })}>
      <Provenance book={book} />
      <Handbook book={book} folded />
    </Section>
  )
}
