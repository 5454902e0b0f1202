/** Unsent text, kept for as long as the tab lives, so that a slip of the Escape key or a reload loses nothing. */
export const readDraft = (name: string) => sessionStorage.getItem(`draft:${name}`) ?? ''

export function keepDraft(name: string, text: string) {
  if (text) sessionStorage.setItem(`draft:${name}`, text)
  else sessionStorage.removeItem(`draft:${name}`)
}
