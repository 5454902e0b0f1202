// Package privacy answers a person's request for access or erasure, and applies the retention periods.
// Only the operator may ask, since all of it acts across brands.
package privacy

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tenure/ent"
	"tenure/ent/privacyrequest"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/privacy/retention"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/secret"
)

// Job is the kind of job that carries out a request.
const Job = "privacy"

const (
	retryAfter = 5 * time.Minute
	searchLife = 24 * time.Hour
	day        = 24 * time.Hour
	listed     = 100
)

// Office takes requests and carries them out.
type Office struct {
	DB  *db.DB
	Box *secret.Box
	// Keep, if set, stores the Ledger outside the database. An erasure is not finished until that has worked.
	Keep func(ctx context.Context, ledger []byte) error
}

// progress is what a request has to remember to go on after a crash. It holds ids, never text.
type progress struct {
	Found holding.Found `json:"found"`
}

func foundBy(request *ent.PrivacyRequest) (holding.Found, error) {
	kept := progress{holding.Found{}}
	err := json.Unmarshal(request.Progress, &kept)
	return kept.Found, err
}

func newRequest(tx *db.Tx, kind privacyrequest.Kind) *ent.PrivacyRequestCreate {
	return tx.PrivacyRequest.Create().SetCreatedAt(tx.Now).SetKind(kind).SetProgress(json.RawMessage("{}")).SetCounts(map[string]int{})
}

func start(ctx context.Context, tx *db.Tx, create *ent.PrivacyRequestCreate) (*ent.PrivacyRequest, error) {
	request, err := create.Save(ctx)
	if err != nil {
		return nil, err
	}
	return request, outbox.Add(ctx, tx, Job, request.ID)
}

func ofKind(conn db.Conn, kind privacyrequest.Kind) *ent.PrivacyRequestQuery {
	return conn.PrivacyRequest.Query().Where(privacyrequest.KindEQ(kind)).Order(ent.Desc(privacyrequest.FieldID))
}

// Erasure reads one erasure.
func Erasure(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.PrivacyRequest, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	return db.OrNil(ofKind(conn, privacyrequest.KindErasure).Where(privacyrequest.ID(id)).Only(ctx))
}

// Erasures reads the latest erasures, newest first.
func Erasures(ctx context.Context, conn db.Conn, who *actor.Actor) ([]*ent.PrivacyRequest, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	return ofKind(conn, privacyrequest.KindErasure).Limit(listed).All(ctx)
}

// LastRun reads the latest run of the retention periods, or nil.
func LastRun(ctx context.Context, conn db.Conn) (*ent.PrivacyRequest, error) {
	return db.OrNil(ofKind(conn, privacyrequest.KindRetention).First(ctx))
}

// Sweep forgets old searches, tries failed requests again, and starts the day's run of the retention periods.
func Sweep(ctx context.Context, tx *db.Tx) error {
	if err := tx.Serialize(ctx, "privacy sweep"); err != nil {
		return err
	}
	_, err := tx.PrivacyRequest.Delete().Where(privacyrequest.KindEQ(privacyrequest.KindSearch), privacyrequest.CreatedAtLT(tx.Now.Add(-searchLife))).Exec(ctx)
	if err != nil {
		return err
	}
	failed, err := holding.Texts(ctx, tx.Conn, `UPDATE privacy_requests SET due_at = NULL WHERE due_at <= $1 RETURNING id`, tx.Now)
	for _, id := range failed {
		err = errors.Join(err, outbox.Add(ctx, tx, Job, id))
	}
	if err != nil {
		return err
	}
	return startDailyRun(ctx, tx)
}

func startDailyRun(ctx context.Context, tx *db.Tx) error {
	last, err := LastRun(ctx, tx.Conn)
	if err != nil || last != nil && (last.FinishedAt == nil || tx.Now.Sub(last.CreatedAt) < day) {
		return err
	}
	if due, err := retention.MayBeDue(ctx, tx.Conn); !due {
		return err
	}
	if _, err := tx.PrivacyRequest.Delete().Where(privacyrequest.KindEQ(privacyrequest.KindRetention)).Exec(ctx); err != nil {
		return err
	}
	_, err = start(ctx, tx, newRequest(tx, privacyrequest.KindRetention))
	return err
}
