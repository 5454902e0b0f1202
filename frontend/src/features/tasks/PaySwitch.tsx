import { Switch } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { confirm } from '@/ui/dialogs'
import classes from './TaskPage.module.css'
import type { Task } from './taskQuery'

const AllowPay = graphql(`
  mutation AllowPay($taskId: ID!, $allowed: Boolean!) {
    allowPay(taskId: $taskId, allowed: $allowed) {
      id
    }
  }
`)

export function PaySwitch({ task }: { task: Task }) {
  const entitled = useSession().can('PAY_VIEW')
  const [allowPay] = useAction(AllowPay)
  const { id: taskId, payAllowedBy } = task
  if (!payAllowedBy && !(entitled && task.private)) return null

  const askToAllow = () =>
    confirm({
      title: t('tasks.pay.question'),
      text: t('tasks.pay.hint'),
      action: t('tasks.pay.allow'),
      onConfirm: () => allowPay({ taskId, allowed: true }),
    })

  return (
    <Switch
      className={classes.note}
      label={t('tasks.pay.label')}
      description={payAllowedBy && t('tasks.pay.allowedBy', { name: payAllowedBy.name })}
      disabled={!entitled}
      checked={!!payAllowedBy}
      onChange={() => (payAllowedBy ? allowPay({ taskId, allowed: false }) : askToAllow())}
    />
  )
}
