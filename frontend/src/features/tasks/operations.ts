import { graphql } from '@/lib/api/graphql'

export const SetStatus = graphql(`
  mutation SetStatus($id: ID!, $status: TaskStatus!, $comment: String) {
    setTaskStatus(id: $id, status: $status, comment: $comment) {
      id
    }
  }
`)

export const UpdateTask = graphql(`
  mutation UpdateTask($id: ID!, $input: UpdateTaskInput!) {
    updateTask(id: $id, input: $input) {
      id
    }
  }
`)

export const AddComment = graphql(`
  mutation AddComment($taskId: ID!, $body: String!, $attachmentIds: [ID!]) {
    addComment(taskId: $taskId, body: $body, attachmentIds: $attachmentIds) {
      id
    }
  }
`)
