export const desk = {
  hint: [
    'Customers’ mail becomes tickets, which go to the pool of their category.',
    'E-Mails von Kunden werden zu Tickets und gehen an den Pool ihrer Kategorie.',
  ],
  reads: ['It reads {{addresses}}.', 'Gelesen wird {{addresses}}.'],
  mailboxes: ['Mailboxes', 'Postfächer'],
  categories: ['Categories', 'Kategorien'],
  categoriesHint: [
    'A new ticket goes to whoever in the pool has the fewest that need an answer.',
    'Ein neues Ticket bekommt, wer im Pool die wenigsten unbeantworteten hat.',
  ],
  newCategory: ['New category', 'Neue Kategorie'],
  general: ['Takes the tickets that fit no other', 'Nimmt die Tickets, die zu keiner anderen passen'],
  clues: ['Clues', 'Stichwörter'],
  cluesHint: [
    'Words of the subject or the text, or the address written to. Separate them with commas.',
    'Wörter aus Betreff oder Text, oder die angeschriebene Adresse. Trennen Sie sie mit Kommas.',
  ],
  noClues: ['No clues, so it is only chosen by hand', 'Keine Stichwörter, wird also nur von Hand gewählt'],
  pool: ['Pool', 'Pool'],
  poolHint: [
    'An AI team member also needs the category’s name among its responsibilities or skills.',
    'Ein KI-Teammitglied braucht außerdem den Namen der Kategorie in seinen Zuständigkeiten oder Fähigkeiten.',
  ],
  addToPool: ['Add to the pool', 'Zum Pool hinzufügen'],
  emptyPool: [
    'Nobody is in its pool, so its tickets stay unassigned.',
    'Im Pool ist niemand, die Tickets bleiben also ohne Zuständige.',
  ],
  removeHint: ['Its tickets become general ones.', 'Ihre Tickets werden zu allgemeinen.'],
  rules: ['Rules', 'Regeln'],
  relays: ['Relays', 'Weiterleitende Adressen'],
  relaysHint: [
    'Groups and contact forms that pass customers’ mail on, one address a line. The original sender becomes the requester.',
    'Gruppen und Kontaktformulare, die E-Mails von Kunden weitergeben, eine Adresse je Zeile. Die Anfrage gilt dann als die des ursprünglichen Absenders.',
  ],
  closeAfterDays: ['Silent days until a ticket closes', 'Stille Tage, bis ein Ticket schließt'],
  closeAfterDaysHint: [
    'Only answered ones close. A further mail opens them again.',
    'Nur beantwortete werden geschlossen. Eine weitere E-Mail öffnet sie wieder.',
  ],
  never: ['Never', 'Nie'],
  dailyLimit: ['New tickets a day for the AI team', 'Neue Tickets pro Tag für das KI-Team'],
  dailyLimitHint: [
    'Further ones go to people, so that a flood cannot drain a budget.',
    'Weitere gehen an Menschen, damit eine Flut kein Budget leert.',
  ],
  trial: ['Try it with a saved mail', 'Mit einer gespeicherten E-Mail ausprobieren'],
  trialHint: [
    'It counts as if it had come in: it becomes a real ticket, and a reply goes to its sender.',
    'Sie zählt, als wäre sie eingegangen: Sie wird ein echtes Ticket, und eine Antwort geht an ihren Absender.',
  ],
  chooseMail: ['Choose an .eml file', '.eml-Datei wählen'],
  tooLarge: ['This mail is larger than 23 MB.', 'Diese E-Mail ist größer als 23 MB.'],
  taken: ['It is on “{{title}}”.', 'Sie steht in „{{title}}“.'],
  takenUnseen: ['It joined a task that you cannot see.', 'Sie gehört zu einer Aufgabe, die Sie nicht sehen können.'],
  openIt: ['Open it', 'Öffnen'],
  whoseData: ['Whose data its results hold', 'Wessen Daten die Ergebnisse enthalten'],
  whose: {
    unsaid: ['Not said', 'Nicht angegeben'],
    customer: ['A customer’s', 'Die eines Kunden'],
    nobody: ['No customer’s', 'Keine Kundendaten'],
  },
  whoseHint: {
    unsaid: [
      'Once a member has used it in a ticket, every reply there waits for approval.',
      'Hat ein Teammitglied sie in einem Ticket genutzt, wartet dort jede Antwort auf eine Freigabe.',
    ],
    customer: [
      'In a ticket, a result that is not the requester’s makes every reply wait for approval.',
      'Gehört ein Ergebnis in einem Ticket nicht der anfragenden Person, wartet jede Antwort auf eine Freigabe.',
    ],
    nobody: [
      'Like a catalogue or the stock, which any customer may hear of.',
      'Wie ein Katalog oder der Bestand, von dem jeder Kunde erfahren darf.',
    ],
  },
  customerFields: ['Fields that name the customer', 'Felder, die den Kunden nennen'],
  customerFieldsHint: [
    'Up to five that hold their email address or their id.',
    'Bis zu fünf, die seine E-Mail-Adresse oder seine Kennung enthalten.',
  ],
} as const
