export const access = {
  password: ['Password', 'Passwort'],
  newPassword: ['New password', 'Neues Passwort'],
  passwordHint: ['At least 10 characters.', 'Mindestens 10 Zeichen.'],
  yourName: ['Your name', 'Ihr Name'],
  signIn: ['Sign in', 'Anmelden'],
  signInTitle: ['Sign in to Tenure', 'Bei Tenure anmelden'],
  forgot: [
    'Forgot your password? An administrator can make you a reset link.',
    'Passwort vergessen? Die Administration kann Ihnen einen Link zum Zurücksetzen erstellen.',
  ],
  demoAccess: [
    'Sign in as {{email}} with the password {{password}}',
    'Melden Sie sich als {{email}} mit dem Passwort {{password}} an',
  ],
  enterDemo: ['Enter the sample company', 'Beispielfirma öffnen'],
  welcome: ['Welcome to Tenure', 'Willkommen bei Tenure'],
  needsLink: [
    'To set up this installation, open the link that the server printed when it started.',
    'Öffnen Sie zum Einrichten den Link, den der Server beim Start ausgegeben hat.',
  ],
  setUpHint: [
    'Name your company and create the first administrator.',
    'Benennen Sie Ihre Firma und legen Sie das erste Konto für die Administration an.',
  ],
  company: ['Company', 'Firma'],
  setUp: ['Set up Tenure', 'Tenure einrichten'],
  alreadySetUp: ['Tenure is already set up.', 'Tenure ist bereits eingerichtet.'],
  invitation: ['Invitation', 'Einladung'],
  joinTitle: ['Join {{brand}}', '{{brand}} beitreten'],
  joinNew: ['Choose a password for {{email}}.', 'Wählen Sie ein Passwort für {{email}}.'],
  joinKnown: [
    '{{email}} already has an account. Enter its password.',
    'Für {{email}} gibt es schon ein Konto. Geben Sie dessen Passwort ein.',
  ],
  join: ['Join', 'Beitreten'],
  resetTitle: ['Choose a new password', 'Neues Passwort wählen'],
  resetHint: [
    'This signs you out everywhere else and ends your API tokens.',
    'Damit werden Sie überall sonst abgemeldet, und Ihre API-Token enden.',
  ],
  reset: ['Save and sign in', 'Speichern und anmelden'],
} as const
