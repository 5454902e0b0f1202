package ticket

import (
	"context"
	"time"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/server/base/db"
)

// Turns reads when the customers of some tickets wrote and got replies, oldest first, without the texts.
func Turns(ctx context.Context, conn db.Conn, ticketIDs ...string) ([]*ent.Letter, error) {
	return conn.Letter.Query().Where(entletter.TaskIDIn(ticketIDs...), Exchanged).Order(entletter.ByID()).
		Select(entletter.FieldTaskID, entletter.FieldState, entletter.FieldBounce, entletter.FieldCreatedAt).All(ctx)
}

// WaitingSince is when the first mail came that no reply has followed. It is nil once the ticket is answered.
func WaitingSince(row *ent.Ticket, turns []*ent.Letter) *time.Time {
	if row.AnsweredAt != nil {
		return nil
	}
	since, answered := row.CreatedAt, false
	for _, turn := range turns {
		switch {
		case IsOutgoing(turn):
			answered = answered || turn.Bounce == ""
		case answered:
			since, answered = turn.CreatedAt, false
		}
	}
	return &since
}
