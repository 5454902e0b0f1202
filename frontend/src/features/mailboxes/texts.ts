export const mailboxes = {
  desk: {
    title: ['Support mailboxes', 'Support-Postfächer'],
    hint: [
      'Their new mail becomes tickets. Tenure looks about once a minute, and changes nothing in them.',
      'Ihre neuen E-Mails werden zu Tickets. Tenure sieht etwa einmal pro Minute nach und ändert darin nichts.',
    ],
    emptyHint: [
      'Connect the one that your customers write to. Older mail stays out unless you import it.',
      'Verbinden Sie das Postfach, an das Ihre Kunden schreiben. Ältere E-Mails kommen nur durch einen Import herein.',
    ],
    removeHint: [
      'Its mail no longer becomes tickets. The mailbox and your tickets stay as they are.',
      'Seine E-Mails werden dann keine Tickets mehr. Das Postfach und Ihre Tickets bleiben, wie sie sind.',
    ],
  },
  own: {
    title: ['My mailboxes', 'Meine Postfächer'],
    hint: [
      'Only you see them here. Tenure reads one only while you have delegated it, and changes nothing in it.',
      'Diese Postfächer sind hier nur für Sie sichtbar. Tenure liest ein Postfach nur, solange Sie es delegiert haben, und ändert darin nichts.',
    ],
    emptyHint: [
      'With one, your assistant can sort your mail and draft replies for you to approve.',
      'Mit einem Postfach kann Ihre Assistenz Ihre E-Mails sichten und Antworten zur Freigabe entwerfen.',
    ],
    removeHint: [
      'Your assistants lose access to it, and their open drafts are withdrawn. The mailbox stays as it is.',
      'Ihre Assistenzen verlieren den Zugriff, und ihre offenen Entwürfe werden zurückgezogen. Das Postfach bleibt, wie es ist.',
    ],
  },
  empty: ['No mailbox yet', 'Noch kein Postfach'],
  add: ['Connect a mailbox', 'Postfach verbinden'],
  connect: ['Connect', 'Verbinden'],
  imap: ['Incoming server (IMAP)', 'Eingangsserver (IMAP)'],
  smtp: ['Outgoing server (SMTP)', 'Ausgangsserver (SMTP)'],
  likeAddress: ['The email address', 'Die E-Mail-Adresse'],
  unencrypted: [
    'Without encryption, anyone on the way can read the password and the mail.',
    'Ohne Verschlüsselung kann unterwegs jeder das Passwort und die E-Mails mitlesen.',
  ],
  savedBroken: ['Saved, but it does not work yet.', 'Gespeichert, aber es funktioniert noch nicht.'],
  steps: {
    GOOGLE: [
      'In the Google Cloud console, open a project and then “Google Auth Platform”. The app of your mail server will do.\nChoose the audience “Internal”. An external app in testing loses its consent after 7 days.\nUnder “Clients”, create a “Web application” with the redirect address below.\nCopy its client ID and secret into this form.\nConnect, then give consent with the account of this mailbox.',
      'Öffnen Sie in der Google Cloud Console ein Projekt und dann „Google Auth Platform“. Die App Ihres Mailservers genügt.\nWählen Sie die Zielgruppe „Intern“. Eine externe App im Test verliert die Zustimmung nach 7 Tagen.\nErstellen Sie unter „Clients“ eine „Webanwendung“ mit der Weiterleitungsadresse unten.\nKopieren Sie Client-ID und Secret in dieses Formular.\nVerbinden Sie, und stimmen Sie mit dem Konto dieses Postfachs zu.',
    ],
    MICROSOFT: [
      'In the Microsoft Entra admin centre, add an app under “App registrations”, with the redirect address below for the platform “Web”.\nMake a client secret. Copy its value, the application ID and the directory ID into this form.\nIn the Microsoft 365 admin centre, turn on IMAP for the mailbox, and for your own also “Authenticated SMTP”.\nConnect, then give consent with the account of this mailbox. For a shared one, use an account that has full access to it.',
      'Legen Sie im Microsoft Entra Admin Center unter „App-Registrierungen“ eine App an, mit der Weiterleitungsadresse unten für die Plattform „Web“.\nErstellen Sie einen geheimen Clientschlüssel. Kopieren Sie seinen Wert, die Anwendungs-ID und die Verzeichnis-ID in dieses Formular.\nSchalten Sie im Microsoft 365 Admin Center IMAP für das Postfach ein, für Ihr eigenes auch „Authentifiziertes SMTP“.\nVerbinden Sie, und stimmen Sie mit dem Konto dieses Postfachs zu. Bei einem freigegebenen Postfach nehmen Sie ein Konto mit Vollzugriff darauf.',
    ],
  },
  readsFrom: ['mail since {{time}}', 'E-Mails seit {{time}}'],
  checked: ['Checked', 'Abgerufen'],
  notChecked: ['Not checked yet', 'Noch nicht abgerufen'],
  notDelegated: ['Not delegated', 'Nicht delegiert'],
  importing: ['Importing', 'Import läuft'],
  check: ['Check now', 'Abrufen'],
  checking: ['Tenure is looking for new mail.', 'Tenure sieht nach neuen E-Mails.'],
  test: ['Test', 'Testen'],
  folders: ['Folders: {{names}}', 'Ordner: {{names}}'],
  import: ['Import older mail', 'Ältere E-Mails importieren'],
  since: ['From this day on', 'Ab diesem Tag'],
  sinceHint: [
    'At most 90 days ago. You see what would come in before anything does.',
    'Höchstens 90 Tage zurück. Sie sehen vorab, was hereinkäme.',
  ],
  preview: ['Preview', 'Vorschau'],
  nothingOlder: [
    'The inbox has no further mail from this day on. Choose an earlier one.',
    'Im Posteingang gibt es ab diesem Tag keine weiteren E-Mails. Wählen Sie einen früheren.',
  ],
  tooMany: [
    'That would be {{number}} mails, and an import takes at most {{limit}}. Choose a later day.',
    'Das wären {{number}} E-Mails, und ein Import nimmt höchstens {{limit}}. Wählen Sie einen späteren Tag.',
  ],
  importHint: [
    'These become tickets, with the replies to them. Members may start work on them, which costs money.',
    'Diese werden zu Tickets, samt den Antworten darauf. Teammitglieder können die Arbeit daran aufnehmen, was Geld kostet.',
  ],
  noSubject: ['No subject', 'Ohne Betreff'],
  andOlder: ['and {{number}} more', 'und {{number}} weitere'],
  importCount_one: ['Import {{count}} mail', '{{count}} E-Mail importieren'],
  importCount_other: ['Import {{count}} mails', '{{count}} E-Mails importieren'],
  importBegun: ['The import has begun. You can leave this page.', 'Der Import läuft. Sie können die Seite verlassen.'],
} as const
