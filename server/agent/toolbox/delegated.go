package toolbox

import (
	"context"

	"tenure/ent"
	"tenure/server/work/delegation"
)

// delegated is the only way to a person's mail or calendar. The work has to be theirs, and from here on
// its task is theirs alone.
func (env Env) delegated(ctx context.Context) (*ent.Delegation, error) {
	if env.Turn == nil || env.Peer != nil {
		return nil, delegation.ErrNone
	}
	granted, err := delegation.Require(ctx, env.Tx.Conn, env.Member.ID, env.Entry.RequesterID)
	if err != nil {
		return nil, err
	}
	return granted, env.Turn.Confide(ctx)
}
