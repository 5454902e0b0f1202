package routine

import (
	"context"
	"net/http"
	"time"

	"tenure/ent"
	"tenure/ent/firing"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/wire/hook"
)

// MaxPayload is the largest body of a request, in bytes.
const MaxPayload = 1 << 20

// A body without an id counts as the same event for this long.
const sameBodyTime = time.Hour

// Only proved requests count, so that a stranger cannot use up a sender's share.
var requests = throttle.Limit{Name: "routine-request", Count: 120, Period: time.Minute}

// Request is an incoming webhook. Token is the end of a secret address, or empty.
type Request struct {
	RoutineID, Token string
	Header           http.Header
	Body             []byte
}

// Receipt is what became of a request.
type Receipt string

// The receipts. A sender need not try again after any of them.
const (
	Accepted  Receipt = "accepted"
	Duplicate Receipt = "duplicate"
	Filtered  Receipt = "filtered"
)

// These are recorded too, and then refused, so that the sender keeps the event and tries again.
const (
	flooded Receipt = "flooded"
	blocked Receipt = "blocked"
)

// Receive fires a routine for a request. Once it is accepted, it outlives any crash.
func (s Service) Receive(ctx context.Context, limits *throttle.Throttle, request Request) (Receipt, error) {
	conn := s.DB.Read()
	row, err := db.Found(conn.Routine.Get(ctx, request.RoutineID))
	if err != nil {
		return "", err
	}
	trigger := TermsOf(row).OnWebhook
	if trigger == nil {
		return "", fault.NotFound()
	}
	secrets, err := s.secrets(row)
	if err != nil {
		return "", err
	}
	if err := trigger.verify(secrets.At(conn.Now), request, conn.Now); err != nil {
		return "", err
	}
	if err := limits.Use(ctx, requests, row.ID); err != nil {
		return "", err
	}

	payload := hook.ReadPayload(request.Header.Get("Content-Type"), request.Body)
	news := arrival{payload: payload, matches: trigger.matches(request.Header, payload)}
	news.key, news.lapses = trigger.identify(request, payload)
	receipt, err := db.Write(ctx, s.DB, func(tx *db.Tx) (Receipt, error) { return news.record(ctx, tx, row.ID) })
	switch {
	case err != nil:
		return "", err
	case receipt == flooded:
		return "", fault.RateLimited("The routine has already given 100 tasks within an hour.")
	case receipt == blocked:
		return "", fault.Conflict("The routine cannot give a task now. Its history says why.")
	}
	return receipt, nil
}

// arrival is a request that has been proved and read.
type arrival struct {
	payload         hook.Payload
	key             string
	matches, lapses bool
}

func (a arrival) record(ctx context.Context, tx *db.Tx, routineID string) (Receipt, error) {
	row, err := lock(ctx, tx, routineID)
	switch {
	case err != nil:
		return "", err
	case row == nil || !row.Enabled:
		return "", fault.Conflict("The routine was switched off.")
	}
	if isNew, err := a.claimKey(ctx, tx, routineID); !isNew {
		return Duplicate, err
	}
	fired := newFiring(tx, row, ByWebhook, a.key)
	if !a.matches {
		return Filtered, skip(ctx, fired, phrase.New("The request did not meet the routine's conditions."))
	}
	switch isFull, err := isFlooded(ctx, tx, routineID); {
	case err != nil:
		return "", err
	case isFull:
		return flooded, skip(ctx, fired, tooMany)
	}
	return a.accept(ctx, tx, row, fired)
}

func (a arrival) accept(ctx context.Context, tx *db.Tx, row *ent.Routine, fired *ent.FiringCreate) (Receipt, error) {
	crews, err := Crews(ctx, tx.Conn, row)
	if err != nil {
		return "", err
	}
	if obstacle := crews[row.ID].Obstacle; obstacle != nil {
		if err := fired.SetState(string(Failed)).SetProblem(obstacle.Error()).Exec(ctx); err != nil {
			return "", err
		}
		return blocked, countFailure(ctx, tx, row, obstacle.Error())
	}
	// One of Tenure's own webhooks that comes back stays in its chain, where it cannot loop.
	if named := a.payload.Values("data.task.id"); len(named) == 1 {
		source, err := db.OrNil(tx.Task.Query().Where(enttask.ID(input.Storable(named[0])), enttask.BrandID(row.BrandID)).Only(ctx))
		if err != nil {
			return "", err
		}
		if source != nil {
			fired.SetTaskID(source.ID)
		}
	}
	return Accepted, queue(ctx, tx, fired.SetPayload(printable(a.payload.Text)))
}

// claimKey reports whether the event is new. One that gave no task may come again, and replaces its firing.
func (a arrival) claimKey(ctx context.Context, tx *db.Tx, routineID string) (bool, error) {
	earlier, err := tx.Firing.Query().Where(firing.RoutineID(routineID), firing.Key(a.key)).Select(firing.FieldState, firing.FieldCreatedAt).Only(ctx)
	switch {
	case err != nil:
		return ent.IsNotFound(err), ent.MaskNotFound(err)
	case State(earlier.State) == Skipped || State(earlier.State) == Failed:
		err = tx.Firing.DeleteOneID(earlier.ID).Exec(ctx)
	case a.lapses && tx.Now.Sub(earlier.CreatedAt) >= sameBodyTime:
		err = tx.Firing.UpdateOneID(earlier.ID).SetKey(earlier.ID).Exec(ctx)
	default:
		return false, nil
	}
	return err == nil, err
}
