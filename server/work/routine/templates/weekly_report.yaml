key: weekly_report
profile: core.team_lead
type: ANALYSIS
dueInDays: 0
reportTo: SUPERVISOR
schedule:
  kind: WEEKLY
  days: [1] # Monday
  at: "08:00"
texts:
  EN:
    name: Weekly report
    summary: Every Monday at 08:00, the team lead tells its supervisor how the AI team's week went.
    title: Weekly report of {date}
    description: |-
      Write the report on the AI team's last seven days. Take the figures from `team_report`, and estimate none.

      1. What needs a decision, and from whom
      2. What is stuck, and on whom
      3. What was finished
      4. What it cost

      Keep it to one screen, and link the tasks that you name.
  DE:
    name: Wochenbericht
    summary: Jeden Montag um 08:00 berichtet die Teamleitung ihrer Führungskraft über die Woche des KI-Teams.
    title: Wochenbericht vom {date}
    description: |-
      Schreibe den Bericht über die letzten sieben Tage des KI-Teams. Nimm die Zahlen aus `team_report` und schätze keine.

      1. Was zu entscheiden ist, und von wem
      2. Was stockt, und bei wem
      3. Was fertig wurde
      4. Was es gekostet hat

      Bleibe bei einer Bildschirmseite und verlinke die Aufgaben, die du nennst.
