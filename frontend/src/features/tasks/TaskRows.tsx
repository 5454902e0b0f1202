import { AccountName } from '@/ui/AccountName'
import { LinkRow, RowFacts, Rows, RowText } from '@/ui/Rows'
import { StatusIcon, TaskMarks } from './marks'
import type { ListedTask } from './useTasks'

export function TaskRows({ tasks }: { tasks: ListedTask[] }) {
  return (
    <Rows>
      {tasks.map((task) => (
        <LinkRow key={task.id} to="/tasks/$taskId" params={{ taskId: task.id }}>
          <StatusIcon status={task.status} named />
          <RowText title={task.title} />
          <RowFacts>
            <TaskMarks task={task} />
            {task.assignee && <AccountName account={task.assignee} />}
          </RowFacts>
        </LinkRow>
      ))}
    </Rows>
  )
}
