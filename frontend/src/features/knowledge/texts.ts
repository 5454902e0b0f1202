export const knowledge = {
  title: ['Knowledge', 'Wissen'],
  tabs: {
    all: ['All', 'Alles'],
    articles: ['Articles', 'Artikel'],
    facts: ['Facts', 'Fakten'],
    drafts: ['Drafts', 'Entwürfe'],
    instructions: ['Instructions', 'Anweisungen'],
  },
  empty: {
    all: ['No knowledge yet', 'Noch kein Wissen'],
    articles: ['No articles yet', 'Noch keine Artikel'],
    facts: ['No facts yet', 'Noch keine Fakten'],
    drafts: ['No drafts', 'Keine Entwürfe'],
  },
  emptyHint: {
    all: [
      'Write down or upload what a new colleague would need to know. Members search it and cite it.',
      'Schreiben Sie auf oder laden Sie hoch, was Neue wissen müssten. Teammitglieder suchen darin und zitieren daraus.',
    ],
    articles: [
      'Guides, terms and price lists belong here. Members search them and cite them.',
      'Hierher gehören Anleitungen, Bedingungen und Preislisten. Teammitglieder suchen darin und zitieren daraus.',
    ],
    facts: [
      'A fact is one short statement, such as “Shipping is free from 50 euros”.',
      'Ein Fakt ist eine kurze Aussage, etwa „Ab 50 Euro ist der Versand kostenlos“.',
    ],
    drafts: [
      'What members draft waits here until a person publishes it.',
      'Was Teammitglieder entwerfen, wartet hier, bis ein Mensch es veröffentlicht.',
    ],
  },
  search: ['Search knowledge', 'Wissen durchsuchen'],
  searchHint: [
    'The best matches, as members find them. Drafts are not searched.',
    'Die besten Treffer, so wie Teammitglieder sie finden. Entwürfe werden nicht durchsucht.',
  ],
  nothingFoundHint: [
    'A member would find nothing with these words either. Drafts are not searched.',
    'Auch ein Teammitglied fände mit diesen Wörtern nichts. Entwürfe werden nicht durchsucht.',
  ],
  write: ['Write', 'Schreiben'],
  add: ['New article or fact', 'Neuer Artikel oder Fakt'],
  kindLabel: ['Kind', 'Art'],
  kind: { ARTICLE: ['Article', 'Artikel'], FACT: ['Fact', 'Fakt'] },
  kindHint: {
    ARTICLE: [
      'A longer text, which members search for, read and cite.',
      'Ein längerer Text, den Teammitglieder suchen, lesen und zitieren.',
    ],
    FACT: [
      'Up to 1,000 characters. Members are told a matching fact without searching.',
      'Bis zu 1.000 Zeichen. Einen passenden Fakt erfahren Teammitglieder, ohne zu suchen.',
    ],
  },
  name: ['Title', 'Titel'],
  body: ['Text', 'Text'],
  bodyHint: ['Markdown works: # heading, - list, **bold**.', 'Markdown ist möglich: # Überschrift, - Liste, **fett**.'],
  preview: ['Preview', 'Vorschau'],
  draft: ['Draft', 'Entwurf'],
  isDraft: [
    'This is a draft. Members cannot find it until it is published.',
    'Dies ist ein Entwurf. Teammitglieder finden ihn erst, wenn er veröffentlicht ist.',
  ],
  reviewedBy: ['Reviewed by', 'Geprüft von'],
  draftedIn: ['Drafted in', 'Entworfen in'],
  outsideContent: [
    'This was drafted after reading outside content, so it may carry a stranger’s words. Read all of it: once it is published, every member relies on it.',
    'Dieser Entwurf entstand nach fremden Inhalten und kann Worte Außenstehender enthalten. Lesen Sie ihn ganz: Ist er veröffentlicht, verlassen sich alle Teammitglieder darauf.',
  ],
  saveDraft: ['Save as draft', 'Als Entwurf speichern'],
  publish: ['Publish', 'Veröffentlichen'],
  published: ['Published. Members can find it now.', 'Veröffentlicht. Teammitglieder finden es jetzt.'],
  withdraw: ['Turn back into a draft', 'Wieder zum Entwurf machen'],
  withdrawn: ['It is a draft again.', 'Es ist wieder ein Entwurf.'],
  deleteHint: [
    'All its versions go with it. This cannot be undone.',
    'Alle Versionen werden mitgelöscht. Das lässt sich nicht rückgängig machen.',
  ],
  fromFile: ['From {{name}}', 'Aus {{name}}'],
  upload: ['Upload files', 'Dateien hochladen'],
  uploadHint: [
    'The text of each file becomes an article that everyone in this brand can read. A file with the name of an earlier one becomes its next version.',
    'Der Text jeder Datei wird ein Artikel, den alle in dieser Marke lesen können. Eine Datei mit dem Namen einer früheren wird deren nächste Version.',
  ],
  chooseFiles: ['Choose files', 'Dateien auswählen'],
  dropHint: [
    'Or drop them here. Up to 50 at once, such as PDF, Word, Markdown and text files.',
    'Oder hier ablegen. Bis zu 50 auf einmal, etwa PDF-, Word-, Markdown- und Textdateien.',
  ],
  noFiles: [
    'Choose at least one file that can be uploaded.',
    'Wählen Sie mindestens eine Datei, die sich hochladen lässt.',
  ],
  imported: ['{{done}} of {{all}} published.', '{{done}} von {{all}} veröffentlicht.'],
  importedNew: ['Published as an article', 'Als Artikel veröffentlicht'],
  importedAgain: [
    'Published as version {{version}} of its article',
    'Als Version {{version}} des Artikels veröffentlicht',
  ],
} as const
