package outside

import (
	"context"
	"time"

	"tenure/server/agent/session"
	"tenure/server/base/db"
)

// A call that has to wait for another one's effect looks again this often.
const settlePause = 250 * time.Millisecond

// visit is what one request does at the member's seat. Act may run more than once.
type visit struct {
	// settled makes act wait until the lease has no open call.
	settled bool
	act     func(context.Context, *db.Tx, *session.Guest) error
	// after sees how the step has left the lease.
	after func(context.Context, *db.Tx, *session.Guest) error
}

// visit takes steps until none leaves an effect to perform. As in a session, an effect leaves between
// two transactions, and the second takes its result.
func (l Lender) visit(ctx context.Context, entryID, lease string, meanings session.Meanings, v visit) error {
	for {
		var acted bool
		effectID, err := db.Write(ctx, l.Runner.DB, func(tx *db.Tx) (effectID string, err error) {
			acted, effectID, err = l.step(ctx, tx, entryID, lease, meanings, v)
			return effectID, err
		})
		switch {
		case err != nil:
			return err
		case effectID != "":
			ctx = context.WithoutCancel(ctx) // A caller that hangs up must not make an outcome unknown.
			if err := l.Runner.Gate.Perform(ctx, effectID); err != nil {
				return err
			}
		case acted:
			return nil
		default:
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(settlePause):
			}
		}
	}
}

func (l Lender) step(ctx context.Context, tx *db.Tx, entryID, lease string, meanings session.Meanings, v visit) (acted bool, effectID string, err error) {
	guest, err := l.Runner.Host(ctx, tx, entryID, lease, meanings)
	if acted = true; err == nil && v.settled {
		acted, err = guest.Settle(ctx)
	}
	if err == nil && acted {
		err = v.act(ctx, tx, guest)
	}
	if err == nil {
		effectID, err = guest.Depart(ctx)
	}
	if err == nil && v.after != nil {
		err = v.after(ctx, tx, guest)
	}
	return acted, effectID, err
}
