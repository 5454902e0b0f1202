package privacy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"tenure/ent"
	"tenure/ent/installation"
	"tenure/ent/outboxjob"
	"tenure/ent/privacyrequest"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/secret"
)

const keyPurpose = "erasure key"

// InstallKey stores the key of the erasures' hashes, on the first start. It is kept sealed, so that it outlasts
// a change of the secret key. It is derived, so that a backup from before that start arrives at the same one.
func InstallKey(ctx context.Context, conn db.Conn, box *secret.Box) error {
	return conn.Installation.Update().Where(installation.SealedErasureKeyIsNil()).SetSealedErasureKey(box.Seal(keyPurpose, box.Token(keyPurpose))).Exec(ctx)
}

func (o Office) key(ctx context.Context, conn db.Conn) ([]byte, error) {
	row, err := conn.Installation.Query().First(ctx)
	if err != nil {
		return nil, err
	}
	key, err := o.Box.Open(keyPurpose, row.SealedErasureKey)
	return []byte(key), err
}

// line is one erasure in a ledger.
type line struct {
	ID           string         `json:"id"`
	Installation string         `json:"installation"`
	At           time.Time      `json:"at"`
	Digests      []trace.Digest `json:"digests"`
}

// Ledger lists every erasure as a line of JSON, with keyed hashes in place of addresses and names.
func (o Office) Ledger(ctx context.Context) ([]byte, error) {
	conn := o.DB.Read()
	installationID, err := conn.Installation.Query().FirstID(ctx)
	if err != nil {
		return nil, err
	}
	requests, err := ofKind(conn, privacyrequest.KindErasure).Select(privacyrequest.FieldCreatedAt, privacyrequest.FieldDigests).All(ctx)
	var ledger bytes.Buffer
	for _, request := range slices.Backward(requests) {
		next := line{ID: request.ID, Installation: installationID, At: request.CreatedAt}
		if err := errors.Join(json.Unmarshal(request.Digests, &next.Digests), json.NewEncoder(&ledger).Encode(&next)); err != nil {
			return nil, err
		}
	}
	return ledger.Bytes(), err
}

func (o Office) keepLedger(ctx context.Context) error {
	if o.Keep == nil {
		return nil
	}
	ledger, err := o.Ledger(ctx)
	if err != nil {
		return err
	}
	return o.Keep(ctx, ledger)
}

// EraseAgain carries out each erasure of a ledger that this database has not finished, as after a restore, and
// says how many. It needs no worker. Lines of another installation are passed over.
func (o Office) EraseAgain(ctx context.Context, ledger []byte) (repeated int, err error) {
	// All are entered first, so that a worker finishes them if this process does not.
	jobs, err := db.Write(ctx, o.DB, func(tx *db.Tx) ([]outbox.Job, error) { return enter(ctx, tx, ledger) })
	for _, job := range jobs {
		if err := o.seeThrough(ctx, job); err != nil {
			return repeated, err
		}
		repeated++
	}
	return repeated, cmp.Or(err, ctx.Err())
}

// seeThrough returns once an erasure has finished, even if another process is carrying it out.
func (o Office) seeThrough(ctx context.Context, job outbox.Job) error {
	for range patience {
		if err := o.Fulfil(ctx, job); err != nil {
			return err
		}
		finished, err := o.DB.Read().PrivacyRequest.Query().Where(privacyrequest.ID(job.SubjectID), privacyrequest.FinishedAtNotNil()).Exist(ctx)
		if finished || err != nil {
			return err
		}
		time.Sleep(pause)
	}
	return errors.New("another process has not finished an erasure")
}

func enter(ctx context.Context, tx *db.Tx, ledger []byte) (jobs []outbox.Job, err error) {
	if err := tx.Serialize(ctx, "erase again"); err != nil {
		return nil, err
	}
	installationID, err := tx.Installation.Query().FirstID(ctx)
	if err != nil {
		return nil, err
	}
	number := 0
	for text := range bytes.Lines(bytes.TrimPrefix(ledger, []byte("\uFEFF"))) {
		if number++; len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		var next line
		if json.Unmarshal(text, &next) != nil || next.ID == "" || len(next.Digests) == 0 {
			return nil, fmt.Errorf("line %d of the list of erasures is damaged: mend or remove it", number)
		}
		if next.Installation != installationID || slices.ContainsFunc(jobs, func(job outbox.Job) bool { return job.SubjectID == next.ID }) {
			continue
		}
		job, err := next.enter(ctx, tx)
		if err != nil {
			return nil, err
		}
		if job != nil {
			jobs = append(jobs, outbox.Job{ID: job.ID, Kind: Job, SubjectID: next.ID})
		}
	}
	return jobs, nil
}

// enter gives the erasure a job, unless it has finished.
func (l line) enter(ctx context.Context, tx *db.Tx) (*ent.OutboxJob, error) {
	known, err := db.OrNil(tx.PrivacyRequest.Get(ctx, l.ID))
	switch {
	case err != nil || known != nil && known.FinishedAt != nil:
		return nil, err
	case known != nil:
		err = outbox.Add(ctx, tx, Job, l.ID)
	default:
		digests, _ := json.Marshal(l.Digests) // They came from JSON.
		_, err = start(ctx, tx, newRequest(tx, privacyrequest.KindErasure).SetID(l.ID).SetCreatedAt(l.At).SetDigests(digests))
	}
	if err != nil {
		return nil, err
	}
	return tx.OutboxJob.Query().Where(outboxjob.SubjectID(l.ID)).First(ctx)
}
