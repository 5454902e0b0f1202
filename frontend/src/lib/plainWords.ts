/** A cut-out piece of Markdown without its commonest marks. Being cut anywhere, it cannot be parsed. */
export const plainWords = (piece: string) =>
  piece
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*|`/g, '')
    .split(/\n|(?<=^|\s)#{1,6} /)
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
    .map((line) => line.replace(/^[-*>|] |\|$/g, '').trim())
    .join(' · ')
