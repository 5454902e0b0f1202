package routine

import (
	"context"
	"slices"

	"tenure/ent"
	entdelegation "tenure/ent/delegation"
	"tenure/ent/firing"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/work/delegation"
)

var errNoAssistant = fault.Conflict("A briefing needs an AI team member to whom the routine's owner has given delegated access.")

func isBriefing(row *ent.Routine) bool { return AssignmentOf(row).ReportTo == AsBriefing }

// GaveBriefing reports whether a task is the briefing of its person's routine.
func GaveBriefing(ctx context.Context, conn db.Conn, on *ent.Task) (bool, error) {
	if on.RoutineID == nil || on.ConfidantID == nil {
		return false, nil
	}
	row, err := db.OrNil(conn.Routine.Get(ctx, *on.RoutineID))
	return row != nil && isBriefing(row) && row.OwnerID == *on.ConfidantID, err
}

// GaveUnasked reports whether a routine gave a task on anything but its schedule or its owner's own word.
// Whoever causes an event, calls a webhook or runs another's routine must not open a mailbox by that.
func GaveUnasked(ctx context.Context, conn db.Conn, on *ent.Task) (bool, error) {
	if on.RoutineID == nil {
		return false, nil
	}
	asked, err := conn.Firing.Query().Where(
		firing.RoutineID(*on.RoutineID), firing.TaskID(on.ID), gaveTask,
		firing.Or(firing.CauseIn(string(BySchedule), string(ByCatchUp)), firing.PersonID(on.CreatorID)),
	).Exist(ctx)
	return !asked, err
}

// grants are the active delegations of those who own briefings.
type grants []*ent.Delegation

func grantsFor(ctx context.Context, conn db.Conn, rows []*ent.Routine) (grants, error) {
	var ownerIDs []string
	for _, row := range rows {
		if isBriefing(row) {
			ownerIDs = append(ownerIDs, row.OwnerID)
		}
	}
	if len(ownerIDs) == 0 {
		return nil, nil
	}
	return delegation.Active(conn).Where(entdelegation.PersonIDIn(ownerIDs...)).All(ctx)
}

// admit lets only the owner's own assistant write a briefing.
func (g grants) admit(row *ent.Routine, candidate *ent.Member) bool {
	return !isBriefing(row) || slices.ContainsFunc(g, func(granted *ent.Delegation) bool {
		return granted.PersonID == row.OwnerID && granted.MemberID == candidate.ID
	})
}
