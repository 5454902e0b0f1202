import { useState } from 'react'
import { useClient } from 'urql'
import { TestMailbox } from '@/features/mailboxes/mailboxFields'

/** The folders of some mailboxes, read once when asked for. A mailbox that does not answer adds none. */
export function useFolders(mailboxes: { id: string }[]) {
  const client = useClient()
  const [folders, setFolders] = useState<string[]>()

  async function load() {
    if (folders) return
    setFolders([])
    const trials = await Promise.all(mailboxes.map(({ id }) => client.mutation(TestMailbox, { id }).toPromise()))
    setFolders([...new Set(trials.flatMap(({ data }) => data?.testMailbox.folders ?? []))])
  }

  return [folders, load] as const
}
