package ticket

import (
	"context"
	"strconv"
	"strings"

	"tenure/ent"
	entdesk "tenure/ent/desk"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/work/task"
)

const (
	defaultDailyLimit = 200
	maxDailyLimit     = 100_000
	maxRelays         = 50
	maxCloseAfterDays = 365
)

// SettingsOf reads how a brand's desk is set up.
func SettingsOf(ctx context.Context, conn db.Conn, brandID string) (*ent.Desk, error) {
	desk, err := db.OrNil(conn.Desk.Get(ctx, brandID))
	if desk == nil {
		desk = &ent.Desk{ID: brandID, Relays: []string{}, DailyLimit: defaultDailyLimit}
	}
	return desk, err
}

// SettingsInput replaces a desk's settings.
type SettingsInput struct {
	BrandID        string
	Relays         []string
	CloseAfterDays *int
	DailyLimit     int
}

// SaveSettings sets a desk up.
func SaveSettings(ctx context.Context, tx *db.Tx, who *actor.Actor, in SettingsInput) (*ent.Desk, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.ConnectionsManage))
	form.Emails("relays", &in.Relays, maxRelays)
	form.Between("closeAfterDays", input.Or(in.CloseAfterDays, 1), 1, maxCloseAfterDays)
	if form.Between("dailyLimit", in.DailyLimit, 0, maxDailyLimit); form.Err() != nil {
		return nil, form.Err()
	}
	locked, err := lockDesk(ctx, tx, in.BrandID)
	if err != nil {
		return nil, err
	}
	desk, before := locked.desk, deskFields(locked.desk)
	desk.Relays, desk.CloseAfterDays, desk.DailyLimit = append([]string{}, in.Relays...), in.CloseAfterDays, in.DailyLimit
	if err := saveDesk(ctx, tx, desk); err != nil {
		return nil, err
	}
	return desk, audit.Record(ctx, tx, who, audit.Event{BrandID: desk.ID, Action: "desk.saved", SubjectID: desk.ID, Before: before, After: deskFields(desk)})
}

func saveDesk(ctx context.Context, tx *db.Tx, desk *ent.Desk) error {
	return tx.Desk.Create().SetID(desk.ID).SetCreatedAt(tx.Now).SetLastNumber(desk.LastNumber).SetRelays(desk.Relays).
		SetNillableCloseAfterDays(desk.CloseAfterDays).SetDailyLimit(desk.DailyLimit).
		OnConflictColumns(entdesk.FieldID).UpdateLastNumber().UpdateRelays().UpdateCloseAfterDays().UpdateDailyLimit().Exec(ctx)
}

func deskFields(desk *ent.Desk) audit.Fields {
	fields := audit.Fields{"relays": strings.Join(desk.Relays, ", "), "dailyLimit": strconv.Itoa(desk.DailyLimit)}
	if desk.CloseAfterDays != nil {
		fields["closeAfterDays"] = strconv.Itoa(*desk.CloseAfterDays)
	}
	return fields
}

// Answered tickets on which nothing has happened for the desk's period, and on which nothing waits.
const silentQuery = `
SELECT t.id, true FROM desks d JOIN tasks t ON t.brand_id = d.id JOIN tickets k ON k.id = t.id
WHERE d.close_after_days IS NOT NULL AND t.status IN ('OPEN', 'IN_PROGRESS', 'IN_REVIEW') AND ($2 = '' OR t.id = $2)
	AND k.answered_at IS NOT NULL AND greatest(k.answered_at, t.updated_at) <= $1::timestamptz - d.close_after_days * interval '24 hours'
	AND NOT EXISTS (SELECT FROM entries WHERE chain_id = t.id AND state IN ('QUEUED', 'WORKING', 'WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL'))
	AND NOT EXISTS (SELECT FROM tasks WHERE chain_id = t.id AND parent_id IS NOT NULL AND status NOT IN ('DONE', 'CANCELLED'))
	AND NOT EXISTS (SELECT FROM decisions WHERE task_id = t.id AND closed_at IS NULL AND matter_id IS NULL)
LIMIT 200`

// CloseSilent closes the answered tickets whose customers have stayed silent.
func CloseSilent(ctx context.Context, tx *db.Tx) error {
	due, err := db.Pairs[bool](ctx, tx.Conn, silentQuery, tx.Now, "")
	if err != nil || len(due) == 0 {
		return err
	}
	if err := tx.Serialize(ctx, "closing tickets"); err != nil { // Two workers would lock them in different orders.
		return err
	}
	for id := range due {
		errand, err := task.Hold(ctx, tx, id)
		if err != nil {
			return err
		}
		still, err := db.Pairs[bool](ctx, tx.Conn, silentQuery, tx.Now, id)
		if still[id] {
			err = errand.Move(ctx, enttask.StatusDone)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
