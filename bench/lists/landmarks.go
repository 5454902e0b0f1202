package main

import (
	"context"
	"database/sql"
)

// landmarks are the places in a history that the views ask for.
type landmarks struct {
	brand, owner, clerk, rarePerson string
	member, idleMember, newMember   string
	idleAccount, freeMember         string
	channel, routine, webhook       string
	// These lie halfway back. An id serves as the cursor of any list that is ordered by age.
	task, entry, event, day, ticket, address string
	// month is the 30 days that end today.
	monthFrom, today string
}

const landmarksQuery = `
WITH people AS (SELECT ARRAY(SELECT id FROM accounts WHERE NOT is_ai ORDER BY id) AS ids),
	team AS (SELECT array_agg(id ORDER BY id) AS ids, array_agg(account_id ORDER BY id) AS accounts FROM members),
	halfway AS (SELECT * FROM (SELECT id, created_at, private, ticket_number FROM tasks ORDER BY id OFFSET $1) later WHERE NOT private AND ticket_number IS NULL LIMIT 1)
SELECT (SELECT id FROM brands), people.ids[1], people.ids[2], people.ids[6], team.ids[1], team.ids[49], team.ids[50], team.accounts[49],
	(SELECT min(member_id) FROM entries e WHERE state = 'QUEUED' AND NOT EXISTS (SELECT FROM entries WHERE member_id = e.member_id AND state = 'WORKING')),
	(SELECT min(id) FROM channels), (SELECT min(id) FROM routines), (SELECT id FROM webhooks),
	halfway.id, left(halfway.id, 20) || 'E00000', left(halfway.id, 20) || 'A00001', to_char(halfway.created_at, 'YYYY-MM-DD'), ticket.id, ticket.address,
	to_char(newest - interval '29 days', 'YYYY-MM-DD'), to_char(newest, 'YYYY-MM-DD')
FROM people, team, halfway, LATERAL (SELECT id, address FROM tickets WHERE id > halfway.id ORDER BY id LIMIT 1) ticket,
	(SELECT created_at AS newest FROM tasks ORDER BY id DESC LIMIT 1) latest`

func findLandmarks(ctx context.Context, database *sql.DB, tasks int) (m landmarks, err error) {
	err = database.QueryRowContext(ctx, landmarksQuery, tasks/2).Scan(
		&m.brand, &m.owner, &m.clerk, &m.rarePerson, &m.member, &m.idleMember, &m.newMember, &m.idleAccount, &m.freeMember,
		&m.channel, &m.routine, &m.webhook,
		&m.task, &m.entry, &m.event, &m.day, &m.ticket, &m.address, &m.monthFrom, &m.today)
	return m, err
}
