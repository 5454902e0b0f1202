export const backups = {
  hint: [
    'A backup is one file with everything in it, attachments included. Work goes on while it is made.',
    'Eine Sicherung ist eine Datei, die alles enthält, auch Anhänge. Die Arbeit läuft währenddessen weiter.',
  ],
  now: ['Back up now', 'Jetzt sichern'],
  last: ['The last backup is from {{time}}.', 'Die letzte Sicherung ist vom {{time}}.'],
  none: ['There is no backup yet.', 'Es gibt noch keine Sicherung.'],
  failed: ['The backup of {{time}} failed.', 'Die Sicherung vom {{time}} ist fehlgeschlagen.'],
  next: ['The next is due on {{time}}.', 'Die nächste ist am {{time}} fällig.'],
  off: ['Nightly backups are off.', 'Nächtliche Sicherungen sind ausgeschaltet.'],
  nightly: ['Back up every night', 'Jede Nacht sichern'],
  hour: ['Time', 'Uhrzeit'],
  hourHint: ['Time zone: {{zone}}', 'Zeitzone: {{zone}}'],
  keep: ['Backups to keep', 'Aufbewahrte Sicherungen'],
  keepHint: ['Older ones are deleted.', 'Ältere werden gelöscht.'],
  folder: ['Folder on the server', 'Ordner auf dem Server'],
  folderHint: [
    'Choose one on another disk or a network share. Backups are not encrypted.',
    'Wählen Sie einen auf einer anderen Platte oder einer Netzfreigabe. Sicherungen sind nicht verschlüsselt.',
  ],
  ownFolder: [
    'Backups now lie in the data folder. If its disk fails, they are lost too.',
    'Die Sicherungen liegen derzeit im Datenordner. Fällt dessen Platte aus, sind auch sie verloren.',
  ],
  key: ['Secret key', 'Geheimer Schlüssel'],
  keyHint: [
    'It encrypts the passwords of models, mail servers and connections, and is not in these backups. Keep a copy in another place, such as a password manager.',
    'Er verschlüsselt die Passwörter von Modellen, Mailservern und Anbindungen und ist in diesen Sicherungen nicht enthalten. Bewahren Sie eine Kopie an einem anderen Ort auf, etwa in einem Passwortmanager.',
  ],
  keyPlace: ['Where it is', 'Wo er liegt'],
  fingerprint: ['Fingerprint', 'Fingerabdruck'],
  runs: ['Latest backups', 'Letzte Sicherungen'],
  runsHint: [
    'To restore one, stop Tenure and run this on the server:',
    'Zum Wiederherstellen stoppen Sie Tenure und führen dies auf dem Server aus:',
  ],
  command: ['tenure restore --replace FILE', 'tenure restore --replace DATEI'],
  kind: { nightly: ['Nightly', 'Nächtlich'], manual: ['On request', 'Auf Anforderung'] },
  state: {
    WAITING: ['Waits for a worker', 'Wartet auf einen Worker'],
    RUNNING: ['Being written', 'Wird geschrieben'],
    DONE: ['Complete', 'Vollständig'],
    FAILED: ['Failed', 'Fehlgeschlagen'],
  },
  restore: {
    title: ['After the restore', 'Nach der Wiederherstellung'],
    hint: [
      'The backup of {{backup}} was restored on {{time}}. Tenure does not know what happened in between.',
      'Die Sicherung vom {{backup}} wurde am {{time}} wiederhergestellt. Was dazwischen geschah, weiß Tenure nicht.',
    ],
    aiOff: [
      'AI is off. Switch it on once the old server is stopped for good.',
      'Die KI ist ausgeschaltet. Schalten Sie sie ein, sobald der alte Server endgültig gestoppt ist.',
    ],
    switchOn: ['Switch AI on', 'KI einschalten'],
    asks: [
      'Work that began earlier asks before each outside step, and its webhook messages are held back. Unfinished tasks from then: {{tasks}}',
      'Früher begonnene Arbeit fragt vor jedem Schritt nach außen, und ihre Webhook-Nachrichten werden zurückgehalten. Unerledigte Aufgaben von damals: {{tasks}}',
    ],
    end: ['Stop asking', 'Nicht mehr fragen'],
    endQuestion: ['Stop asking about earlier work?', 'Bei früherer Arbeit nicht mehr fragen?'],
    endText: [
      'Earlier work then follows the usual permissions, so a mail or a payment could go out a second time. Steps that already wait for a person still do.',
      'Für frühere Arbeit gelten dann die üblichen Berechtigungen. Eine E-Mail oder Zahlung könnte also ein zweites Mal hinausgehen. Schritte, die schon auf eine Person warten, warten weiter.',
    ],
  },
} as const
