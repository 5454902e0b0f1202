package decision

import (
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/member"
	"tenure/server/org/presence"
)

// A matter is a decision for which no work waits. It takes a right, and whoever holds that may settle it.
var rightFor = map[entdecision.Kind]actor.Right{
	entdecision.KindSpotCheck:  actor.ApprovalsDecide,
	entdecision.KindPromotion:  actor.TeamManage,
	entdecision.KindLesson:     actor.TeamManage,
	entdecision.KindTeamLesson: actor.KnowledgeManage,
	entdecision.KindFinding:    actor.TeamAssign,
	entdecision.KindDraft:      actor.KnowledgeManage,
}

// Matter is something about a member that waits for a person.
type Matter struct {
	Kind   entdecision.Kind
	ID     string
	Member *ent.Member
	// Task is set where only those who see it may settle the matter.
	Task *ent.Task
	// For is whose move it is, if they may settle it, in place of the person above the member.
	For *actor.Actor
}

// OpenMatter makes a matter the move of the nearest person above the member who may settle it, and
// returns their id. If nobody may, it opens nothing and returns "".
func OpenMatter(ctx context.Context, tx *db.Tx, matter Matter) (inChargeID string, err error) {
	inCharge, err := FirstAbove(ctx, tx.Conn, matter.Member, "", rightFor[matter.Kind], matter.Task)
	if matter.For != nil && matter.For.Holds(matter.Member.BrandID, rightFor[matter.Kind]) && err == nil {
		inCharge = matter.For
	}
	if inCharge == nil {
		return "", err
	}
	live.Touch(tx, matter.Member.BrandID)
	create := tx.Decision.Create().
		SetCreatedAt(tx.Now).SetBrandID(matter.Member.BrandID).SetAccountID(inCharge.ID).SetKind(matter.Kind).
		SetMemberID(matter.Member.ID).SetMatterID(matter.ID)
	if matter.Task != nil {
		create.SetTaskID(matter.Task.ID)
	}
	return inCharge.ID, create.Exec(ctx)
}

// WhoHears lists the person in charge of a matter, and those of their deputies who may settle it.
func WhoHears(ctx context.Context, conn db.Conn, matter Matter, inChargeID string) ([]string, error) {
	if inChargeID == "" {
		return nil, nil
	}
	roster, err := presence.RosterOf(ctx, conn, matter.Member.BrandID)
	if err != nil {
		return nil, err
	}
	people := roster.WithDeputies(inChargeID)
	actors, err := auth.Actors(ctx, conn, people...)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(people, func(id string) bool {
		return !actors[id].Holds(matter.Member.BrandID, rightFor[matter.Kind]) || matter.Task != nil && !audience.CanSee(actors[id], matter.Task)
	}), nil
}

// CloseMatter closes what waits on a matter. A nil actor is the system.
func CloseMatter(ctx context.Context, tx *db.Tx, who *actor.Actor, outcome Outcome, matterID string) error {
	return closing(tx, who, outcome).Where(entdecision.MatterID(matterID)).Exec(ctx)
}

// LapseMatters closes what waits on matters that no longer exist.
func LapseMatters(ctx context.Context, tx *db.Tx, matterIDs []string) error {
	return closing(tx, nil, Lapsed).Where(entdecision.MatterIDIn(matterIDs...)).Exec(ctx)
}

// CloseMattersOf closes what would only have changed a member that has been archived.
func CloseMattersOf(ctx context.Context, tx *db.Tx, memberID string) error {
	return closing(tx, nil, Lapsed).Where(entdecision.MemberID(memberID), entdecision.KindIn(entdecision.KindPromotion, entdecision.KindLesson)).Exec(ctx)
}

// RehomeMatters gives each open matter that matches to whoever is now nearest to its member.
func RehomeMatters(ctx context.Context, tx *db.Tx, which predicate.Decision) error {
	pending, err := Pending(tx.Conn).Where(entdecision.MatterIDNotNil(), which).WithTask().Order(entdecision.ByID()).All(ctx)
	for _, waiting := range pending {
		if waiting.Kind == entdecision.KindFinding { // It stays with its watch's owner for as long as it can.
			if present, err := auth.Actor(ctx, tx.Conn, waiting.AccountID); err != nil {
				return err
			} else if present.Holds(waiting.BrandID, rightFor[waiting.Kind]) {
				continue
			}
		}
		about, err := tx.Member.Get(ctx, waiting.MemberID)
		if err != nil {
			return err
		}
		next, err := FirstAbove(ctx, tx.Conn, about, "", rightFor[waiting.Kind], waiting.Edges.Task)
		if next != nil && next.ID != waiting.AccountID {
			err = Pass(ctx, tx, waiting.ID, next.ID)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// FirstAbove is the nearest person above a member who holds a right and sees the task, if there is
// one; else anyone who does; else nil. With afterID, the search starts above that person.
func FirstAbove(ctx context.Context, conn db.Conn, about *ent.Member, afterID string, right actor.Right, task *ent.Task) (*actor.Actor, error) {
	startID := afterID
	if startID == "" {
		var err error
		if startID, err = member.HumanAbove(ctx, conn, about); err != nil {
			return nil, err
		}
	}
	above, err := brand.LineOf(ctx, conn, about.BrandID, startID)
	if err != nil {
		return nil, err
	}
	holders, err := brand.Holders(ctx, conn, about.BrandID, right)
	if err != nil {
		return nil, err
	}
	candidates := slices.Concat(above, holders)
	actors, err := auth.Actors(ctx, conn, candidates...)
	for _, id := range candidates {
		if err == nil && id != afterID && actors[id].Holds(about.BrandID, right) && (task == nil || audience.CanSee(actors[id], task)) {
			return actors[id], nil
		}
	}
	return nil, err
}

// settleable lists the kinds that anyone with the actor's rights may settle.
func settleable(who *actor.Actor, brandID string) (kinds []entdecision.Kind) {
	if who.Holds(brandID, actor.ApprovalsDecide) {
		kinds = append(kinds, entdecision.KindApproval, entdecision.KindOutcome)
	}
	for kind, right := range rightFor {
		if who.Holds(brandID, right) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func closing(tx *db.Tx, who *actor.Actor, outcome Outcome) *ent.DecisionUpdate {
	update := tx.Decision.Update().Where(entdecision.ClosedAtIsNil()).SetClosedAt(tx.Now).SetOutcome(string(outcome))
	if who != nil {
		update.SetClosedBy(who.ID)
	}
	return update
}
