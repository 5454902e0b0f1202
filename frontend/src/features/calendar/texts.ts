export const calendar = {
  title: ['My calendar', 'Mein Kalender'],
  hint: [
    'Only you see it here. An assistant reads it once you give it delegated access.',
    'Er ist hier nur für Sie sichtbar. Eine Assistenz liest ihn erst, wenn Sie ihr den Zugriff geben.',
  ],
  empty: ['No calendar yet', 'Noch kein Kalender'],
  emptyHint: [
    'With one, your assistant can brief you, find free time and propose meetings.',
    'Mit einem Kalender kann Ihre Assistenz Sie briefen, freie Zeiten finden und Termine vorschlagen.',
  ],
  add: ['Connect a calendar', 'Kalender verbinden'],
  connect: ['Connect', 'Verbinden'],
  provider: ['Provider', 'Anbieter'],
  kind: {
    CALDAV: ['CalDAV, with a password', 'CalDAV, mit Passwort'],
    GOOGLE: ['Google Calendar', 'Google Kalender'],
    MICROSOFT: ['Microsoft 365', 'Microsoft 365'],
    LINK: ['ICS link, read-only', 'ICS-Link, nur lesend'],
  },
  address: ['Server or address', 'Server oder Adresse'],
  addressHint: [
    'The server’s name is usually enough. Tenure finds your calendars there.',
    'Meist genügt der Name des Servers. Tenure findet dort Ihre Kalender.',
  ],
  unencrypted: [
    'With http, anyone on the way can read your password and your events.',
    'Mit http kann unterwegs jeder Ihr Passwort und Ihre Termine mitlesen.',
  ],
  which: ['Which calendar?', 'Welcher Kalender?'],
  link: ['Link', 'Link'],
  linkHint: [
    'The calendar’s private iCal or ICS address. It is stored encrypted and never shown again. Nothing can be booked through it.',
    'Die private iCal- oder ICS-Adresse des Kalenders. Sie wird verschlüsselt gespeichert und nie wieder angezeigt. Buchen lässt sich darüber nichts.',
  ],
  account: ['Address of your Google account', 'Adresse Ihres Google-Kontos'],
  steps: {
    GOOGLE: [
      'In the Google Cloud console, open a project and enable the “CalDAV API”.\nUnder “Google Auth Platform”, create a “Web application” with the redirect address below. The app of your mailbox will do.\nCopy its client ID and secret into this form.\nConnect, then give consent with your own account.',
      'Öffnen Sie in der Google Cloud Console ein Projekt und aktivieren Sie die „CalDAV API“.\nErstellen Sie unter „Google Auth Platform“ eine „Webanwendung“ mit der Weiterleitungsadresse unten. Die App Ihres Postfachs genügt.\nKopieren Sie Client-ID und Secret in dieses Formular.\nVerbinden Sie, und stimmen Sie mit Ihrem eigenen Konto zu.',
    ],
    MICROSOFT: [
      'In the Microsoft Entra admin centre, add an app under “App registrations”, with the redirect address below for the platform “Web”.\nGive it the delegated Microsoft Graph permission “Calendars.ReadWrite”.\nMake a client secret. Copy its value, the application ID and the directory ID into this form.\nConnect, then give consent with your own account.',
      'Legen Sie im Microsoft Entra Admin Center unter „App-Registrierungen“ eine App an, mit der Weiterleitungsadresse unten für die Plattform „Web“.\nGeben Sie ihr die delegierte Microsoft-Graph-Berechtigung „Calendars.ReadWrite“.\nErstellen Sie einen geheimen Clientschlüssel. Kopieren Sie seinen Wert, die Anwendungs-ID und die Verzeichnis-ID in dieses Formular.\nVerbinden Sie, und stimmen Sie mit Ihrem eigenen Konto zu.',
    ],
  },
  test: ['Show my next events', 'Nächste Termine zeigen'],
  untitled: ['No title', 'Ohne Titel'],
  private: ['Private: your assistant sees only the time', 'Privat: Ihre Assistenz sieht nur die Zeit'],
  removeQuestion: ['Remove the calendar?', 'Kalender entfernen?'],
  removeHint: [
    'Your assistants lose access to it, and bookings that wait for approval are withdrawn. Your events stay as they are.',
    'Ihre Assistenzen verlieren den Zugriff, und Buchungen, die auf Freigabe warten, werden zurückgezogen. Ihre Termine bleiben, wie sie sind.',
  ],
  field: {
    title: ['Title', 'Titel'],
    start: ['Start ({{timeZone}})', 'Beginn ({{timeZone}})'],
    end: ['End', 'Ende'],
    attendees: ['Attendees', 'Teilnehmende'],
    place: ['Place', 'Ort'],
    notes: ['Notes', 'Notizen'],
  },
  when: ['When', 'Wann'],
  was: ['From', 'Bisher'],
  movesTo: ['To', 'Neu'],
  nobody: ['Nobody else', 'Niemand sonst'],
  onlyThis: ['Only this occurrence of the series moves.', 'Nur dieser Termin der Serie wird verschoben.'],
  asRead: [
    'If the event has changed since it was read, it stays where it is.',
    'Hat sich der Termin seit dem Lesen geändert, bleibt er, wo er ist.',
  ],
} as const
