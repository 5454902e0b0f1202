export const audit = {
  hint: [
    'Who changed what. Of a private task, it says only that something changed.',
    'Wer was geändert hat. Bei einer privaten Aufgabe steht hier nur, dass sich etwas geändert hat.',
  ],
  installationHint: [
    'Changes that belong to no brand, such as models, switches and passwords.',
    'Änderungen, die zu keiner Marke gehören, etwa an Modellen, Schaltern und Passwörtern.',
  ],
  actor: ['Changed by', 'Geändert von'],
  anyone: ['By anyone', 'Von allen'],
  aiOnly: ['Only by AI', 'Nur von KI'],
  clear: ['Clear the filter', 'Filter aufheben'],
  empty: ['No changes to show', 'Keine Änderungen'],
  changedTo: ['changed to', 'geändert zu'],
  fields_one: ['{{count}} field', '{{count}} Feld'],
  fields_other: ['{{count}} fields', '{{count}} Felder'],
  action: {
    brand: {
      created: ['Brand created', 'Marke angelegt'],
      updated: ['Brand changed', 'Marke geändert'],
      hiring_defaults_set: ['Hiring defaults changed', 'Vorgaben für Neue geändert'],
    },
    invitation: { revoked: ['Invitation revoked', 'Einladung widerrufen'] },
    member: {
      hired: ['Member hired', 'Teammitglied eingestellt'],
      updated: ['Member changed', 'Teammitglied geändert'],
      paused: ['Member paused', 'Teammitglied pausiert'],
      resumed: ['Member switched on', 'Teammitglied eingeschaltet'],
      archived: ['Member archived', 'Teammitglied archiviert'],
    },
    model: {
      added: ['Model connected', 'Modell verbunden'],
      updated: ['Model changed', 'Modell geändert'],
      assigned: ['Model assigned', 'Modell zugeordnet'],
      removed: ['Model removed', 'Modell entfernt'],
    },
    password: {
      changed: ['Password changed', 'Passwort geändert'],
      reset: ['Password reset', 'Passwort zurückgesetzt'],
      reset_link_made: ['Reset link made', 'Link für ein neues Passwort erstellt'],
    },
    person: {
      invited: ['Person invited', 'Person eingeladen'],
      joined: ['Person joined', 'Person beigetreten'],
      updated: ['Person changed', 'Person geändert'],
      removed: ['Person removed', 'Person entfernt'],
    },
    role: {
      created: ['Role created', 'Rolle angelegt'],
      updated: ['Role changed', 'Rolle geändert'],
      removed: ['Role removed', 'Rolle entfernt'],
    },
    settings: { updated: ['Settings changed', 'Einstellungen geändert'] },
    task: {
      created: ['Task created', 'Aufgabe angelegt'],
      updated: ['Task changed', 'Aufgabe geändert'],
      assigned: ['Task assigned', 'Aufgabe zugewiesen'],
      status_changed: ['Status changed', 'Status geändert'],
      commented: ['Comment written', 'Kommentar geschrieben'],
      file_attached: ['File attached', 'Datei angehängt'],
      file_removed: ['File removed', 'Datei entfernt'],
    },
    team: {
      created: ['Team created', 'Team angelegt'],
      updated: ['Team renamed', 'Team umbenannt'],
      removed: ['Team removed', 'Team entfernt'],
    },
    token: {
      created: ['API token created', 'API-Token erstellt'],
      revoked: ['API token revoked', 'API-Token widerrufen'],
    },
    work: {
      stopped: ['Work stopped', 'Arbeit gestoppt'],
      requeued: ['Work put back in the queue', 'Arbeit wieder eingereiht'],
    },
  },
  field: {
    file: ['File', 'Datei'],
    watcher: ['Watcher', 'Beobachtet von'],
    state: ['State', 'Zustand'],
    picture: ['Picture', 'Bild'],
  },
} as const
