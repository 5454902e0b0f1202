import { Group, Text } from '@mantine/core'
import { IconMailExclamation } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import classes from '@/features/letters/letters.module.css'
import { LetterView } from '@/features/letters/LetterView'
import type { Approval } from './approvalQuery'

/** The mail that has overtaken a step. */
export function NewerMail({ approval, children }: { approval: Approval; children?: ReactNode }) {
  const { overtakenBy, member } = approval
  if (!overtakenBy) return null
  return (
    <section aria-label={t('letters.overtaken')} className={classes.overtaken}>
      <Group gap={8} wrap="nowrap" align="flex-start" role="status">
        <IconMailExclamation size={20} color="var(--mantine-color-yellow-text)" />
        <div>
          <Text fw={600}>{t('letters.overtaken')}</Text>
          <Text>{t('letters.overtakenHint', { name: member.account.name })}</Text>
        </div>
      </Group>
      <LetterView letter={overtakenBy} bounded />
      {children}
    </section>
  )
}
