export const web = {
  access: ['Web access', 'Webzugriff'],
  mayUse: ['{{name}} may use the web', '{{name}} darf das Web nutzen'],
  mayUseHint: [
    'For tasks and for watches. Without it, watches on pages, feeds and searches rest.',
    'Für Aufgaben und Beobachtungen. Ohne Webzugriff ruhen Beobachtungen von Seiten, Feeds und Suchen.',
  ],
  searchesToday: ['Searches today', 'Suchen heute'],
  pagesToday: ['Pages read today', 'Heute gelesene Seiten'],
  searchesWith: ['Searches go to {{providers}}.', 'Suchen gehen an {{providers}}.'],
  then: [', failing that to ', ', ersatzweise an '],
  noProvider: [
    'No search provider is ready, so pages can be read but not searched for.',
    'Kein Suchanbieter ist bereit. Seiten lassen sich lesen, aber nicht suchen.',
  ],
  noProviderHint: [
    'Set one up below. A fee in dollars also needs an exchange rate.',
    'Richten Sie unten einen ein. Eine Gebühr in Dollar braucht außerdem einen Wechselkurs.',
  ],
  setUp: ['Set one up', 'Anbieter einrichten'],
  askOperator: ['The operator can set one up.', 'Wer die Installation betreibt, kann einen einrichten.'],

  search: ['Web search', 'Websuche'],
  searchHint: [
    'Only the query goes to the provider. Its fee counts toward the budgets of the member and the brand.',
    'Nur die Suchanfrage geht an den Anbieter. Seine Gebühr zählt zum Budget des Teammitglieds und der Marke.',
  ],
  provider: ['Provider', 'Anbieter'],
  providers: {
    AUTO: ['Automatic', 'Automatisch'],
    BRAVE: ['Brave', 'Brave'],
    SEARXNG: ['SearXNG', 'SearXNG'],
    ANTHROPIC: ['Anthropic', 'Anthropic'],
  },
  providerHint: {
    AUTO: [
      'Whichever is set up, in the order Brave, SearXNG, Anthropic, and the next if one fails.',
      'Was eingerichtet ist, in der Reihenfolge Brave, SearXNG, Anthropic. Fällt einer aus, sucht der nächste.',
    ],
    BRAVE: ['Needs a key for the Brave Search API.', 'Braucht einen Schlüssel für die Brave Search API.'],
    SEARXNG: ['A search server that you run yourself.', 'Ein Suchserver, den Sie selbst betreiben.'],
    ANTHROPIC: [
      'Uses the key of the cheapest connected Anthropic model.',
      'Nutzt den Schlüssel des günstigsten verbundenen Anthropic-Modells.',
    ],
  },
  braveApiKey: ['Brave API key', 'API-Schlüssel für Brave'],
  removeKey: ['Remove the key', 'Schlüssel entfernen'],
  bravePrice: ['Price of 1,000 searches at Brave', 'Preis für 1.000 Suchen bei Brave'],
  searxngUrl: ['SearXNG server', 'SearXNG-Server'],
  searxngUrlHint: [
    'With JSON output switched on. It may be on your own network.',
    'Mit eingeschalteter JSON-Ausgabe. Er darf in Ihrem eigenen Netz stehen.',
  ],
  anthropicPrice: ['Price of 1,000 searches at Anthropic', 'Preis für 1.000 Suchen bei Anthropic'],
  anthropicPriceHint: ['Tokens come on top.', 'Token kommen hinzu.'],
  limits: ['Limits for each member', 'Grenzen je Teammitglied'],
  limitsHint: [
    'Searches and pages include those of its watches. Paused watches count as watches.',
    'Suchen und Seiten schließen die seiner Beobachtungen ein. Pausierte Beobachtungen zählen mit.',
  ],
  searchesPerDay: ['Searches a day', 'Suchen pro Tag'],
  pagesPerDay: ['Pages a day', 'Seiten pro Tag'],
  watchesPerMember: ['Watches', 'Beobachtungen'],

  blocked: ['Blocked sites', 'Gesperrte Websites'],
  blockedHint: [
    'The members of this brand do not read or watch these sites, and do not find them in a search.',
    'Die Teammitglieder dieser Marke lesen und beobachten diese Websites nicht und finden sie in keiner Suche.',
  ],
  blockedDomains: ['Blocked domains', 'Gesperrte Domains'],
  blockedDomainsHint: [
    'One a line, up to 200. Subdomains are included, and an address counts as its domain.',
    'Eine je Zeile, bis zu 200. Subdomains sind eingeschlossen, und eine Adresse zählt als ihre Domain.',
  ],

  sources: ['Sources', 'Quellen'],
  pages: ['{{total}} pages', '{{total}} Seiten'],

  importSite: ['Import a site', 'Website importieren'],
  importHint: [
    'Up to 500 pages become published articles, which members rely on at once. Import only a site that you trust. This goes on when you close the window.',
    'Bis zu 500 Seiten werden zu veröffentlichten Artikeln, auf die sich Teammitglieder sofort stützen. Importieren Sie nur eine Website, der Sie vertrauen. Der Import läuft weiter, wenn Sie das Fenster schließen.',
  ],
  siteAddress: ['Address of the help centre or its sitemap', 'Adresse des Hilfecenters oder seiner Sitemap'],
  siteAddressHint: [
    'Pages below this address are included. One that was imported before gets a new version.',
    'Seiten unterhalb dieser Adresse gehören dazu. Eine früher importierte bekommt eine neue Version.',
  ],
  startImport: ['Import', 'Importieren'],
  running: ['Importing', 'Import läuft'],
  ended: ['Ended', 'Beendet'],
  visited: ['{{visited}} of {{found}} fetched', '{{visited}} von {{found}} abgerufen'],
  imported_one: ['{{count}} article', '{{count}} Artikel'],
  imported_other: ['{{count}} articles', '{{count}} Artikel'],
  problems: ['{{total}} pages could not be imported', '{{total}} Seiten ließen sich nicht importieren'],
  cut: [
    'The site has more pages than one import takes. Import its sections one by one.',
    'Die Website hat mehr Seiten, als ein Import fasst. Importieren Sie ihre Bereiche einzeln.',
  ],
} as const
