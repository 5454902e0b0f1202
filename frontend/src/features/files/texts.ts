export const files = {
  title: ['Attachments', 'Anhänge'],
  attach: ['Attach files', 'Dateien anhängen'],
  byMail: ['By mail', 'Per E-Mail'],
  uploading: ['Uploading…', 'Wird hochgeladen …'],
  unreadable: ['AI members cannot read this. {{reason}}', 'KI-Teammitglieder können das nicht lesen. {{reason}}'],
  removeHint: [
    'The file is deleted for everyone. This cannot be undone.',
    'Die Datei wird für alle gelöscht. Das lässt sich nicht rückgängig machen.',
  ],
} as const
