import { Button } from '@mantine/core'
import { t } from 'i18next'
import { lazy, Suspense } from 'react'
import { openDialog } from '@/ui/dialogs'
import { Loading } from '@/ui/states'
import type { Change } from './RehearsalForm'

const RehearsalDialog = lazy(async () => ({ default: (await import('./RehearsalDialog')).RehearsalDialog }))

interface RehearseProps {
  memberId: string
  /** What a form is about to save. */
  change?: Change
  size?: 'xs'
}

export function RehearseButton({ memberId, change, size }: RehearseProps) {
  const open = () =>
    openDialog(
      t('exams.rehearse'),
      <Suspense fallback={<Loading />}>
        <RehearsalDialog memberId={memberId} change={change} />
      </Suspense>,
      change ? '58rem' : 'lg',
    )
  return (
    <Button variant="default" size={size} onClick={open}>
      {t(change ? 'exams.rehearseFirst' : 'exams.rehearse')}
    </Button>
  )
}
