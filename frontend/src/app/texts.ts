export const shell = {
  navigation: ['Main', 'Hauptmenü'],
  openMenu: ['Open the menu', 'Menü öffnen'],
  skip: ['Skip to the content', 'Zum Inhalt springen'],
  signOut: ['Sign out', 'Abmelden'],
  explorer: ['API explorer', 'API-Explorer'],
  brands: ['Brands', 'Marken'],
  newBrand: ['New brand', 'Neue Marke'],
  newBrandHint: [
    'A brand has its own people, members, tasks and budget. Nothing crosses between brands.',
    'Eine Marke hat eigene Personen, Teammitglieder, Aufgaben und ein eigenes Budget. Nichts gelangt von einer Marke in die andere.',
  ],
  createBrand: ['Create brand', 'Marke anlegen'],
  noBrand: ['You belong to no brand', 'Sie gehören zu keiner Marke'],
  noBrandHint: ['Ask an administrator for an invitation.', 'Bitten Sie die Administration um eine Einladung.'],
  demo: [
    'This is a sample company on a scripted model. Nothing here is real or kept.',
    'Dies ist eine Beispielfirma, deren Modell einem Skript folgt. Nichts ist echt oder bleibt erhalten.',
  ],
  connectionLost: ['The connection is lost. Reconnecting…', 'Die Verbindung ist unterbrochen. Neuer Versuch …'],
  crashed: [
    'Load the page again. If that does not help, check your connection.',
    'Laden Sie die Seite neu. Hilft das nicht, prüfen Sie die Verbindung.',
  ],
  palette: {
    prompt: [
      'Search tasks, members, channels, knowledge and pages',
      'Aufgaben, Team, Kanäle, Wissen und Seiten suchen',
    ],
    actions: ['Actions', 'Aktionen'],
    pages: ['Go to', 'Gehe zu'],
    toggleTheme: ['Switch between light and dark', 'Zwischen hell und dunkel wechseln'],
  },
  keys: {
    title: ['Keyboard shortcuts', 'Tastenkürzel'],
    palette: ['Search and go anywhere', 'Suchen und springen'],
    next: ['Next row', 'Nächste Zeile'],
    previous: ['Previous row', 'Vorige Zeile'],
    open: ['Open the row', 'Zeile öffnen'],
    accept: [
      'In Decisions: approve, accept, or put back in the queue',
      'In Entscheidungen: freigeben, annehmen oder wieder einreihen',
    ],
    change: ['In Decisions: change before approving', 'In Entscheidungen: vor der Freigabe ändern'],
    reply: ['In Decisions: reject, answer, or return', 'In Entscheidungen: ablehnen, antworten oder zurückgeben'],
    send: ['Send what you typed', 'Eingabe abschicken'],
    help: ['Show this list', 'Diese Liste zeigen'],
  },
} as const
