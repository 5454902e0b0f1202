package presence

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	entpresence "tenure/ent/presence"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

// A deputy needs whichever of these the absent person has.
var rightsToDecide = []actor.Right{actor.TasksView, actor.TasksEdit, actor.TeamAssign, actor.ApprovalsDecide}

// AbsenceInput is days on which a deputy stands in.
type AbsenceInput struct {
	From            *string
	Until, DeputyID string
}

// SetAbsence sets a person's absence, or ends it if there is none.
func SetAbsence(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string, in *AbsenceInput) (*ent.Presence, error) {
	var rights []actor.Right
	if accountID != who.ID {
		rights = append(rights, actor.PeopleManage)
	}
	owner, err := brand.Lock(ctx, tx, who, brandID, rights...)
	if err != nil {
		return nil, err
	}
	actors, err := auth.Actors(ctx, tx.Conn, accountID, input.Or(in, AbsenceInput{}).DeputyID)
	if err != nil {
		return nil, err
	}
	absent := actors[accountID]
	if absent == nil || absent.IsAI || !absent.BelongsTo(brandID) {
		return nil, fault.NotFound()
	}
	update, err := edit(ctx, tx, brandID, accountID)
	if err != nil {
		return nil, err
	}
	event := audit.Event{BrandID: brandID, Action: "person.absence_ended", SubjectID: accountID, SubjectName: absent.Name}
	if in == nil {
		update.ClearAbsentFrom().ClearAbsentUntil().ClearDeputyID()
	} else {
		today := dayIn(owner, tx.Now)
		from := input.Or(in.From, today)
		if in.Until < max(from, today) {
			return nil, fault.Invalid("until", "The last day cannot lie before the first one, or in the past.")
		}
		if err := checkDeputy(brandID, absent, actors[in.DeputyID]); err != nil {
			return nil, err
		}
		update.SetAbsentFrom(from).SetAbsentUntil(in.Until).SetDeputyID(in.DeputyID)
		event.Action, event.After = "person.absence_set", audit.Fields{"from": from, "until": in.Until, "deputy": actors[in.DeputyID].Name}
	}
	saved, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	return saved, audit.Record(ctx, tx, who, event)
}

func checkDeputy(brandID string, absent, deputy *actor.Actor) error {
	if deputy == nil || deputy.IsAI || deputy.ID == absent.ID || !deputy.BelongsTo(brandID) {
		return fault.Invalid("deputyId", "Choose another person of this brand.")
	}
	for _, right := range rightsToDecide {
		if absent.Holds(brandID, right) && !deputy.Holds(brandID, right) {
			return fault.Invalid("deputyId", "%s lacks the right “%s”. Choose someone else, or change the role.", deputy.Name, right.Label())
		}
	}
	return nil
}

// Roster is a brand's present and planned absences, by account.
type Roster struct {
	absences map[string]*ent.Presence
	today    string
}

// RosterOf reads a brand's absences. A decision stays with its person, and deputies are worked out
// from this whenever it is read, so an absence needs no job to begin or to end.
func RosterOf(ctx context.Context, conn db.Conn, brandID string) (Roster, error) {
	rows, err := conn.Presence.Query().
		Where(entpresence.BrandID(brandID), entpresence.AbsentUntilGTE(conn.Now.AddDate(0, 0, -1).Format(time.DateOnly))).All(ctx)
	if err != nil || len(rows) == 0 {
		return Roster{}, err
	}
	owner, err := conn.Brand.Get(ctx, brandID)
	if err != nil {
		return Roster{}, err
	}
	today := dayIn(owner, conn.Now)
	rows = slices.DeleteFunc(rows, func(row *ent.Presence) bool { return *row.AbsentUntil < today })
	return Roster{db.Index(rows, func(row *ent.Presence) string { return row.AccountID }), today}, nil
}

// Planned is a person's absence, whether it has begun or not, or nil.
func (r Roster) Planned(accountID string) *ent.Presence { return r.absences[accountID] }

// Present is the absence that a person is on today, or nil.
func (r Roster) Present(accountID string) *ent.Presence {
	if absence := r.absences[accountID]; absence != nil && *absence.AbsentFrom <= r.today {
		return absence
	}
	return nil
}

// WithDeputies lists a person, and then who stands in today: the deputy, and an absent deputy's own.
func (r Roster) WithDeputies(accountID string) []string {
	chain := []string{accountID}
	for absence := r.Present(accountID); absence != nil && !slices.Contains(chain, *absence.DeputyID); absence = r.Present(*absence.DeputyID) {
		chain = append(chain, *absence.DeputyID)
	}
	return chain
}

// CoveredBy lists a person, and then everyone for whom they stand in today.
func (r Roster) CoveredBy(accountID string) []string {
	covered := []string{accountID}
	for absentID := range r.absences {
		if absentID != accountID && slices.Contains(r.WithDeputies(absentID), accountID) {
			covered = append(covered, absentID)
		}
	}
	slices.Sort(covered[1:])
	return covered
}

func dayIn(owner *ent.Brand, now time.Time) string {
	return brand.Local(owner, now).Format(time.DateOnly)
}
