export const identity = ({ name, address }: { name: string; address: string | null }) =>
  address ? `${name} · ${address}` : name
