export const workspace = {
  hint: [
    'What it may call in connected systems. Its permissions decide what of that needs an approval.',
    'Was es in angebundenen Systemen aufrufen darf. Seine Befugnisse entscheiden, was davon eine Freigabe braucht.',
  ],
  empty: [
    'Nothing yet, so it can use no connected system.',
    'Noch nichts. Es kann also kein angebundenes System nutzen.',
  ],
  noConnections: ['No system is connected yet.', 'Noch ist kein System angebunden.'],
  whole: ['Everything in {{name}}', 'Alles in {{name}}'],
  reads: ['Reads in {{name}}', 'Lesen in {{name}}'],
  opens_one: ['Opens {{count}} operation', 'Öffnet {{count}} Operation'],
  opens_other: ['Opens {{count}} operations', 'Öffnet {{count}} Operationen'],
  alsoOpens: [
    'Also opens what begins with the same name: {{names}}',
    'Öffnet auch, was mit demselben Namen beginnt: {{names}}',
  ],
  andMore: ['and {{count}} more', 'und {{count}} weitere'],
  acts: ['Can change things', 'Kann etwas ändern'],
  from: ['Add from', 'Hinzufügen aus'],
  addWhole: ['Add everything', 'Alles hinzufügen'],
  addReads: ['Add only its reads', 'Nur das Lesen hinzufügen'],
  find: ['Or search for single operations', 'Oder einzelne Operationen suchen'],
  add: ['Add', 'Hinzufügen'],
  addNamed: ['Add {{name}}', '{{name}} hinzufügen'],
  added: ['Added', 'Hinzugefügt'],
  narrow: [
    '{{count}} more match. Add a word to narrow them down.',
    '{{count}} weitere passen. Grenzen Sie sie mit einem Wort ein.',
  ],
  byHand: ['Write entries yourself', 'Einträge selbst schreiben'],
  entries: ['Entries, one per line', 'Einträge, einer pro Zeile'],
  form: {
    path: ['A path: everything at it and below it.', 'Ein Pfad: alles an ihm und unter ihm.'],
    method: [
      'A method and a path: the same, for that method only.',
      'Methode und Pfad: dasselbe, nur für diese Methode.',
    ],
    name: ['The start of a name: every operation that begins so.', 'Ein Namensanfang: jede Operation, die so beginnt.'],
  },
  prefixHint: [
    'An entry also opens fitting operations that the system gains later.',
    'Ein Eintrag öffnet auch passende Operationen, die das System später dazubekommt.',
  ],
} as const
