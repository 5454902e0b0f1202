export const mail = {
  server: ['Mail server', 'Mailserver'],
  serverHint: [
    'Members’ mail, notices, invitations and password links go out through it.',
    'Über ihn gehen die E-Mails der Teammitglieder, Mitteilungen, Einladungen und Passwort-Links hinaus.',
  ],
  empty: ['No mail server yet', 'Noch kein Mailserver'],
  emptyHint: [
    'Until there is one, Tenure sends no mail for this brand.',
    'Bis es einen gibt, versendet Tenure für diese Marke keine E-Mails.',
  ],
  setUp: ['Set up the mail server', 'Mailserver einrichten'],
  provider: ['Provider', 'Anbieter'],
  signIn: {
    PASSWORD: ['Any server, with a password', 'Beliebiger Server, mit Passwort'],
    GOOGLE: ['Google Workspace or Gmail', 'Google Workspace oder Gmail'],
    MICROSOFT: ['Microsoft 365', 'Microsoft 365'],
  },
  fromAddress: ['Sender’s address', 'Absenderadresse'],
  fromAddressHint: ['Replies go to this mailbox.', 'Antworten gehen an dieses Postfach.'],
  host: ['Server', 'Server'],
  port: ['Port', 'Port'],
  encryption: ['Encryption', 'Verschlüsselung'],
  security: {
    STARTTLS: ['STARTTLS', 'STARTTLS'],
    TLS: ['SSL/TLS', 'SSL/TLS'],
    NONE: ['Not encrypted', 'Unverschlüsselt'],
  },
  unencrypted: [
    'Anyone on the way can read the mail. Choose this only for a relay in a network that you trust.',
    'Unterwegs kann jeder mitlesen. Wählen Sie das nur für ein Relay in einem Netz, dem Sie vertrauen.',
  ],
  likeSender: ['The sender’s address', 'Die Absenderadresse'],
  kept: ['Stays as it is', 'Bleibt unverändert'],
  removePassword: ['Remove the stored password', 'Gespeichertes Passwort entfernen'],
  tenant: ['Directory (tenant) ID', 'Verzeichnis-ID (Mandant)'],
  tenantHint: [
    'Needed if the app is registered for your organisation only.',
    'Nötig, wenn die App nur für Ihre Organisation registriert ist.',
  ],
  guide: ['How to register the app', 'So registrieren Sie die App'],
  steps: {
    GOOGLE: [
      'In the Google Cloud console, create a project and open “Google Auth Platform”.\nChoose the audience “Internal”. An external app in testing loses its consent after 7 days.\nUnder “Clients”, create a “Web application” with the redirect address below.\nCopy its client ID and secret into this form.\nSave, then give consent with the account of the sender’s mailbox.',
      'Legen Sie in der Google Cloud Console ein Projekt an und öffnen Sie „Google Auth Platform“.\nWählen Sie die Zielgruppe „Intern“. Eine externe App im Test verliert die Zustimmung nach 7 Tagen.\nErstellen Sie unter „Clients“ eine „Webanwendung“ mit der Weiterleitungsadresse unten.\nKopieren Sie Client-ID und Secret in dieses Formular.\nSpeichern Sie, und stimmen Sie mit dem Konto des Absenderpostfachs zu.',
    ],
    MICROSOFT: [
      'In the Microsoft Entra admin centre, open “App registrations” and add one.\nEnter the redirect address below, for the platform “Web”.\nUnder “Certificates & secrets”, make a client secret. Copy its value, the application ID and the directory ID into this form.\nIn the Microsoft 365 admin centre, turn on “Authenticated SMTP” for the sender’s mailbox.\nSave, then give consent with the account of that mailbox.',
      'Öffnen Sie im Microsoft Entra Admin Center „App-Registrierungen“ und legen Sie eine an.\nTragen Sie die Weiterleitungsadresse unten für die Plattform „Web“ ein.\nErstellen Sie unter „Zertifikate & Geheimnisse“ einen geheimen Clientschlüssel. Kopieren Sie seinen Wert, die Anwendungs-ID und die Verzeichnis-ID in dieses Formular.\nSchalten Sie im Microsoft 365 Admin Center „Authentifiziertes SMTP“ für das Absenderpostfach ein.\nSpeichern Sie, und stimmen Sie mit dem Konto dieses Postfachs zu.',
    ],
  },
  test: ['Send a test mail', 'Test-E-Mail senden'],
  remedy: [
    'Check the server and the sign-in, then send a test mail.',
    'Prüfen Sie Server und Anmeldung, und senden Sie dann eine Test-E-Mail.',
  ],
  removeQuestion: ['Remove the mail server?', 'Mailserver entfernen?'],
  removeHint: [
    'This brand then sends no mail. Mail that waits for approval is withdrawn.',
    'Diese Marke versendet dann keine E-Mails mehr. E-Mails, die auf Freigabe warten, werden zurückgezogen.',
  ],
  notice: ['AI notice', 'KI-Hinweis'],
  noticeHint: [
    'Every mail of a member says in its sender and its footer that an AI wrote it. You can word the footer, but not remove it.',
    'Jede E-Mail eines Teammitglieds sagt in Absender und Fußzeile, dass eine KI sie geschrieben hat. Sie können die Fußzeile umformulieren, aber nicht entfernen.',
  ],
  footer: { english: ['English footer', 'Englische Fußzeile'], german: ['German footer', 'Deutsche Fußzeile'] },
  placeholders: [
    '{name} and {company} are filled in. The text must say “AI” or “KI”. Empty means the default.',
    '{name} und {company} werden eingesetzt. Der Text muss „KI“ oder „AI“ enthalten. Leer gilt die Vorgabe.',
  ],
  preview: ['Preview: {{footer}}', 'Vorschau: {{footer}}'],
  sample: {
    sender: ['{{name}} (AI assistant) · {{company}}', '{{name}} (KI-Assistenz) · {{company}}'],
    text: ['Hello Ms Weber, your order is on its way.', 'Guten Tag Frau Weber, Ihre Bestellung ist unterwegs.'],
  },
} as const
