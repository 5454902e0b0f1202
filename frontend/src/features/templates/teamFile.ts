/** The server takes 500 kB of text, which is twice that in UTF-16. */
export const maxFileBytes = 1_100_000

/** UTF-16 shows in its byte order mark, or in the zero beside its first letter. */
function encodingOf([first, second]: Uint8Array) {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'
  return 'utf-8'
}

/** Throws for any other encoding, where a guess would garble names without a word. */
export const decode = (bytes: Uint8Array) => new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)

export function download(name: string, yaml: string) {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([yaml], { type: 'application/yaml' }))
  link.download = `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'team'
  }.yaml`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
