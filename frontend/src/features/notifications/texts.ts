export const notifications = {
  title: ['Notifications', 'Mitteilungen'],
  all: ['All', 'Alle'],
  unread: ['Unread', 'Ungelesen'],
  markAllRead: ['Mark all as read', 'Alle als gelesen markieren'],
  empty: ['You are up to date', 'Sie sind auf dem Laufenden'],
  emptyHint: [
    'You hear of it here when someone names you, a task that you watch moves, or a budget runs low.',
    'Hier erfahren Sie, wenn jemand Sie erwähnt, sich bei einer beobachteten Aufgabe etwas tut oder ein Budget knapp wird.',
  ],
} as const
