import { randomId } from '@mantine/hooks'
import { useState, type ClipboardEvent, type DragEvent } from 'react'
import { upload } from '@/lib/api/upload'
import { useSession } from '@/lib/session'

interface Upload {
  key: string
  name: string
  size: number
  id?: string
  unreadable?: string | null
  refusal?: string
}

/** Files that go with a form. Each is uploaded as soon as it is chosen, dropped or pasted. */
export function useUploads() {
  const { brand } = useSession()
  const [files, setFiles] = useState<Upload[]>([])

  async function send(file: File) {
    const key = randomId()
    setFiles((all) => [...all, { key, name: file.name, size: file.size }])
    const outcome = await upload(brand.id, file)
    setFiles((all) => all.map((each) => (each.key === key ? { ...each, ...outcome } : each)))
  }

  const add = (chosen: Iterable<File>) => [...chosen].forEach(send)

  return {
    files,
    add,
    ids: files.flatMap((file) => file.id ?? []),
    busy: files.some((file) => !file.id && !file.refusal),
    remove: (key: string) => setFiles((all) => all.filter((file) => file.key !== key)),
    clear: () => setFiles([]),
    dropZone: {
      onDragOver: (event: DragEvent) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
      onDrop: (event: DragEvent) => {
        if (event.dataTransfer.files.length) event.preventDefault()
        add(event.dataTransfer.files)
      },
      // Spreadsheets put a picture of the copied cells beside their text, and the text is what is meant.
      onPaste: ({ clipboardData }: ClipboardEvent) =>
        clipboardData.types.includes('text/plain') || add(clipboardData.files),
    },
  }
}
