package retention

import (
	"context"
	"slices"
	"strings"

	"github.com/lib/pq"

	"tenure/server/base/db"
)

const (
	runsOfChats = `ARRAY(SELECT id FROM entries WHERE subject_id = ANY($1))`

	// A conversation with an agent goes as a whole, so its runs outlast the inbox's period.
	inNoAgentChat = `NOT EXISTS (SELECT FROM agent_chats WHERE id = r.subject_id)`
	// Only its person can settle an unknown outcome. Once they have left, the audit log alone keeps it.
	canBeSettled   = `EXISTS (SELECT FROM memberships WHERE brand_id = r.brand_id AND account_id = r.account_id)`
	quietAgentChat = `r.last_message_at < {cutoff} AND NOT EXISTS (SELECT FROM entries e WHERE e.subject_id = r.id AND (e.state IN ` + openStates + `
		OR EXISTS (SELECT FROM effects WHERE entry_id = e.id AND (state = 'SENDING' OR state = 'UNKNOWN' AND ` + canBeSettled + `))))`
)

// The runs stay behind without their texts, since a model call that is under way is still booked on one.
var deleteAgentChats = deleting("agent_chats", slices.Concat(
	db.Map(deleteHistories, func(statement string) string { return strings.ReplaceAll(statement, "$1", runsOfChats) }),
	[]string{
		`DELETE FROM effects WHERE entry_id = ANY(` + runsOfChats + `)`,
		`UPDATE entries SET question = '', answer = '', reason_detail = '' WHERE subject_id = ANY($1)`,
	},
)...)

// DeleteAgentChats deletes conversations whose runs have ended, ahead of their period.
func DeleteAgentChats(ctx context.Context, tx *db.Tx, ids ...string) error {
	for _, statement := range deleteAgentChats {
		if _, err := tx.ExecContext(ctx, statement, pq.Array(ids)); err != nil {
			return err
		}
	}
	return nil
}
