/** Punctuation after an address belongs to the sentence. */
const address = /(https?:\/\/[^\s<>"]{0,2000}[^\s<>".,;:!?'’”“»)\]])/i

/** As a browser would go there, so that no look-alike letter or user name can pass for another host. */
function realAddress(written: string) {
  try {
    const { href, username, password } = new URL(written)
    return username || password ? undefined : href
  } catch {
    return undefined
  }
}

/** A stranger's text in pieces. One with an `href` is a link, and is to be shown as that address. */
export const splitLinks = (text: string) =>
  text.split(address).map((piece, index) => ({ text: piece, href: index % 2 ? realAddress(piece) : undefined }))
