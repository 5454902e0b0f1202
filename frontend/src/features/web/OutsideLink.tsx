import { Anchor, type AnchorProps } from '@mantine/core'

export const shortAddress = (address: string) => address.replace(/^https?:\/\//i, '').replace(/\/$/, '')

/** An address that a stranger gave. Only one on the web becomes a link. */
export function OutsideLink({
  address,
  children,
  ...look
}: AnchorProps & { address: string; children?: string | null }) {
  if (!/^https?:\/\//i.test(address)) return children || address
  return (
    <Anchor href={address} title={address} target="_blank" rel="noopener noreferrer nofollow" inherit {...look}>
      {children || shortAddress(address)}
    </Anchor>
  )
}
