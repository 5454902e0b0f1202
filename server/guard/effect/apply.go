package effect

import (
	"cmp"
	"context"
	"errors"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/operation"
)

var errOnlyTried = errors.New("the change was only tried")

// try makes a change within Tenure and undoes it, so that nobody is asked about one that would be refused.
func (p *Plan) try(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	if p.Apply == nil {
		return nil
	}
	err := tx.Attempt(ctx, func() error {
		_, err := p.Apply(ctx, tx, &ent.Effect{EntryID: work.ID})
		return cmp.Or(err, errOnlyTried)
	})
	if errors.Is(err, errOnlyTried) {
		return nil
	}
	return err
}

// apply commits a change within Tenure together with its outcome, so that is never unknown.
func (h *held) apply(ctx context.Context, plan *Plan) error {
	result := operation.Result{Outcome: operation.Done}
	err := h.tx.Attempt(ctx, func() (err error) {
		result.Body, err = plan.Apply(ctx, h.tx, h.Effect)
		return err
	})
	if fault.From(err) != nil {
		result, err = operation.Result{Outcome: operation.Failed, Problem: err.Error()}, nil
	}
	if err != nil {
		return err
	}
	return finish(ctx, h.tx, h.Effect, result)
}

// holdToPerform is hold, after whatever the effect's executor has to lock first.
func (g Gate) holdToPerform(ctx context.Context, tx *db.Tx, id string) (*held, error) {
	row, err := tx.Effect.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if locker, locks := g.Executors[row.Executor].(Locker); locks {
		if err := locker.Lock(ctx, tx, row); err != nil {
			return nil, err
		}
	}
	return holdOfEntry(ctx, tx, row.EntryID, id)
}
