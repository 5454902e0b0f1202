import { useInterval } from '@mantine/hooks'
import { useState } from 'react'
import { formatAgo, formatTime } from '@/lib/dates'

export function Ago({ time }: { time: string }) {
  const [now, setNow] = useState(Date.now)
  useInterval(() => setNow(Date.now()), 20_000, { autoInvoke: true })
  return (
    <time dateTime={time} title={formatTime(time)} style={{ whiteSpace: 'nowrap' }}>
      {formatAgo(time, now)}
    </time>
  )
}
