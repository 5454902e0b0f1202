package privacy

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/article"
	enteffect "tenure/ent/effect"
	"tenure/ent/privacyrequest"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/redaction"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
	"tenure/server/work/knowledge"
)

const (
	// Work that keeps bringing the person in anew makes an erasure fail, and try again later.
	maxRounds = 10
	pause     = 100 * time.Millisecond
	patience  = 3000 // Pauses.
)

// Erase begins a person's erasure.
func (o Office) Erase(ctx context.Context, tx *db.Tx, who *actor.Actor, typed Person, confirmation string) (*ent.PrivacyRequest, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	person, err := identify(ctx, tx.Conn, typed)
	if err != nil {
		return nil, err
	}
	if again, _ := input.Email(confirmation); again != person.Email {
		return nil, fault.Invalid("confirmation", "Type the person's address again to confirm.")
	}
	if err := obstacle(ctx, tx.Conn, who, person); err != nil {
		return nil, err
	}
	key, err := o.key(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	digests, err := json.Marshal(trace.Digests(key, person.terms()))
	if err != nil {
		return nil, err
	}
	request, err := start(ctx, tx, newRequest(tx, privacyrequest.KindErasure).SetRequesterID(who.ID).SetDigests(digests))
	if err != nil {
		return nil, err
	}
	if err := o.forgetSearches(ctx, tx, trace.New(person.terms())); err != nil {
		return nil, err
	}
	return request, audit.Record(ctx, tx, who, audit.Event{Action: "privacy.erased", SubjectID: request.ID})
}

// erasure is one worker's try at a request. Every part of it can be done twice.
type erasure struct {
	db      *db.DB
	request *ent.PrivacyRequest
	who     *actor.Actor
	finder  *trace.Finder
	found   holding.Found
	mark    string
}

// erase knows the person only by keyed hashes, so that it works the same after a restore.
func (o Office) erase(ctx context.Context, request *ent.PrivacyRequest) error {
	conn, e := o.DB.Read(), &erasure{db: o.DB, request: request}
	key, err := o.key(ctx, conn)
	if err != nil {
		return err
	}
	var digests []trace.Digest
	if err := json.Unmarshal(request.Digests, &digests); err != nil {
		return err
	}
	if e.found, err = foundBy(request); err != nil {
		return err
	}
	operators, err := auth.Operators(ctx, conn)
	if err != nil {
		return err
	}
	if e.who, err = auth.Actor(ctx, conn, input.Or(request.RequesterID, append(operators, "")[0])); err != nil {
		return err
	}
	e.finder, e.mark = trace.FromDigests(key, digests), redaction.Mark(e.who.Language)

	if err := errors.Join(o.keepLedger(ctx), e.run(ctx)); err != nil {
		return err
	}
	return o.DB.Write(ctx, func(tx *db.Tx) error {
		if err := o.forgetSearches(ctx, tx, e.finder); err != nil {
			return err
		}
		return finishing(tx, request).SetProgress(json.RawMessage("{}")).Exec(ctx)
	})
}

// run erases in rounds, each of which looks at what has been written since the last, until one changes
// nothing. So whatever was copied meanwhile is erased too.
func (e *erasure) run(ctx context.Context) (err error) {
	var since holding.Moment
	for round := range maxRounds {
		if since, err = e.found.Search(ctx, e.db.Read(), e.finder, since); err != nil {
			return err
		}
		// Before anything goes, since an erased row no longer says that those which belong to it are the person's.
		if err := e.db.Write(ctx, func(tx *db.Tx) error { return remember(ctx, leased(tx, e.request), e.found) }); err != nil {
			return err
		}
		if err := db.Steps(func() error { return e.endWork(ctx) }, func() error { return e.awaitSending(ctx) }); err != nil {
			return err
		}
		changed, err := e.eraseRows(ctx)
		if err != nil {
			return err
		}
		busy, err := e.found.IsBusy(ctx, e.db.Read())
		if err != nil || round > 0 && changed == 0 && !busy {
			return err
		}
		if err := db.Steps(func() error { return e.cutOff(ctx) }, func() error { return e.awaitWriters(ctx) }); err != nil {
			return err
		}
	}
	return errors.New("the person's data keeps coming in anew")
}

func (e *erasure) eraseRows(ctx context.Context) (changed int, err error) {
	for _, table := range holding.Tables {
		for ids := range slices.Chunk(e.found.IDs(table.Name, holding.Mentioned), holding.Batch) {
			count, err := db.Write(ctx, e.db, func(tx *db.Tx) (int, error) { return e.eraseBatch(ctx, tx, table, ids) })
			if err != nil {
				return changed, err
			}
			changed += count
		}
	}
	return changed, nil
}

func (e *erasure) eraseBatch(ctx context.Context, tx *db.Tx, table holding.Table, ids []string) (int, error) {
	whole := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return e.found[table.Name][id] == holding.Mentioned })
	erased, err := table.Erase(ctx, tx, whole, e.mark)
	if err != nil {
		return 0, err
	}
	reworded, err := table.Reword(ctx, tx, ids, e.finder, e.mark)
	if err == nil && table.Name == article.Table {
		err = knowledge.Reindex(ctx, tx, reworded)
	}
	if err == nil && table.Deleted {
		err = decision.LapseMatters(ctx, tx, whole)
	}
	return erased + len(reworded), err
}

// awaitSending waits for the answers of effects that have already left. It settles those whose sender is
// gone itself, since no worker runs yet after a restore.
func (e *erasure) awaitSending(ctx context.Context) error {
	err := e.await(ctx, `SELECT id FROM effects WHERE state = 'SENDING' AND due_at > $1 AND id = ANY($2)`, func() []any {
		return []any{e.db.Read().Now, pq.Array(e.found.IDs(enteffect.Table, holding.Named))}
	})
	if err != nil {
		return err
	}
	return e.db.Write(ctx, func(tx *db.Tx) error { return effect.SweepSending(ctx, tx) })
}

// awaitWriters waits for the transactions that may have read what has just been erased.
func (e *erasure) awaitWriters(ctx context.Context) error {
	const writers = `SELECT backend_xid::text FROM pg_stat_activity WHERE datname = current_database() AND backend_xid IS NOT NULL`
	earlier, err := holding.Texts(ctx, e.db.Read(), writers)
	if err != nil {
		return err
	}
	return e.await(ctx, writers+` AND backend_xid::text = ANY($1)`, func() []any { return []any{pq.Array(earlier)} })
}

// await returns once a query finds nothing.
func (e *erasure) await(ctx context.Context, query string, args func() []any) error {
	for range patience {
		if left, err := holding.Texts(ctx, e.db.Read(), query, args()...); len(left) == 0 {
			return err
		}
		time.Sleep(pause)
	}
	return errors.New("work that was under way has not ended")
}
