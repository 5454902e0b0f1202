export const handbooks = {
  title: ['Handbook', 'Handbuch'],
  of: ['Handbook: {{title}}', 'Handbuch: {{title}}'],
  read: ['Read the handbook in a new tab', 'Handbuch in neuem Tab lesen'],
  hire: ['Hire for this job', 'Für diese Stelle einstellen'],
  cases: ['Its hiring test has {{count}} cases.', 'Der Einstellungstest hat {{count}} Fälle.'],
  caveat: [
    'An AI model wrote this handbook. It may hold errors, and is no legal advice.',
    'Dieses Handbuch hat ein KI-Modell geschrieben. Es kann Fehler enthalten und ist keine Rechtsberatung.',
  ],
  inEnglish: ['It is in English only.', 'Es liegt nur auf Englisch vor.'],
  asOf: ['As of {{day}} · version {{version}}', 'Stand {{day}} · Version {{version}}'],
  part: { core: ['Core', 'Kern'], checklist: ['Checklist', 'Checkliste'], sources: ['Sources', 'Quellen'] },
  partHint: {
    core: [
      'The building block that a member is given for all of its work.',
      'Der Baustein, den ein Teammitglied für jede Arbeit erhält.',
    ],
    checklist: [
      'A report is sent back unless every point is ticked.',
      'Ein Bericht geht zurück, wenn nicht jeder Punkt abgehakt ist.',
    ],
    sources: ['What counts in research, best first.', 'Was bei Recherchen zählt, das Beste zuerst.'],
  },
  chapters: ['Chapters', 'Kapitel'],
  chaptersHint: ['A member looks these up when it needs them.', 'Ein Teammitglied schlägt sie bei Bedarf nach.'],
  adjustment: ['Your additions', 'Ihre Ergänzungen'],
  adjustmentHint: [
    'Added to the core for every member of this brand who has this building block. Updates leave them as they are.',
    'Sie ergänzen den Kern für alle Teammitglieder dieser Marke, die diesen Baustein haben. Updates ändern daran nichts.',
  ],
  adjust: ['Adjust the building block', 'Baustein anpassen'],
  unadjusted: ['Nothing is added.', 'Nichts ergänzt.'],
  text: ['How this job is done at your company', 'Wie diese Arbeit bei Ihnen gemacht wird'],
  textHint: [
    'Up to 4,000 characters. Leave it empty to remove your additions.',
    'Bis zu 4.000 Zeichen. Lassen Sie das Feld leer, um Ihre Ergänzungen zu entfernen.',
  ],
} as const
