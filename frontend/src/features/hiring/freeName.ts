const spareNames = ['Jule', 'Kai', 'Lena', 'Milo', 'Nele', 'Noah', 'Oskar', 'Romy', 'Theo', 'Vera', 'Yara', 'Zoe']

/** The proposed name or, if a colleague is called that, a spare one. It is empty when those have run out too. */
export function freeName(proposed: string, colleagues: string[]) {
  // People are mentioned by their first names too.
  const taken = new Set(colleagues.flatMap((name) => [name, name.split(' ')[0]]).map((name) => name?.toLowerCase()))
  return [proposed, ...spareNames].find((name) => !taken.has(name.toLowerCase())) ?? ''
}
