import { linkOptions } from '@tanstack/react-router'

/** The address of a member's watches, with the findings of one of them or of all. */
export const toWatches = (memberId: string, watch?: string) =>
  linkOptions({ to: '/team/$memberId', params: { memberId }, search: { tab: 'watches', watch } })
