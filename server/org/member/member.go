// Package member keeps the positions of AI team members.
package member

import (
	"context"
	"strconv"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
)

// Get reads one member.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Member, error) {
	found, err := db.Found(conn.Member.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, who.Require(found.BrandID, actor.TeamView)
}

// List reads a brand's members in the order of hiring.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, includeArchived bool, page db.Page) (db.List[*ent.Member], error) {
	if err := who.Require(brandID, actor.TeamView); err != nil {
		return db.List[*ent.Member]{}, err
	}
	query := conn.Member.Query().Where(entmember.BrandID(brandID))
	if !includeArchived {
		query.Where(entmember.StandingNEQ(entmember.StandingArchived))
	}
	return db.Paginate(ctx, query, page, db.OldestFirst, func(row *ent.Member) string { return row.ID })
}

// Behind reads the member behind an account, or nil for a person.
func Behind(ctx context.Context, conn db.Conn, accountID string) (*ent.Member, error) {
	return db.OrNil(conn.Member.Query().Where(entmember.AccountID(accountID)).First(ctx))
}

// Pause stops a member at its next step. Its tasks stay with it.
func Pause(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	return setStanding(ctx, tx, who, id, entmember.StandingPaused, "member.paused")
}

// Resume switches on a paused member or a draft.
func Resume(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	resumed, err := setStanding(ctx, tx, who, id, entmember.StandingActive, "member.resumed")
	if err != nil {
		return nil, err
	}
	return resumed, inbox.Wake(ctx, tx, id)
}

// Archive ends a position, and gives those who reported to it to its supervisor. The caller passes
// on its tasks.
func Archive(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	archived, err := setStanding(ctx, tx, who, id, entmember.StandingArchived, "member.archived")
	if err != nil {
		return nil, err
	}
	return archived, ReplaceSupervisor(ctx, tx, who, archived.BrandID, archived.AccountID, archived.SupervisorID)
}

func setStanding(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, standing entmember.Standing, action string) (*ent.Member, error) {
	locked, err := Lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if locked.Standing == entmember.StandingDraft && standing == entmember.StandingPaused {
		return nil, fault.Conflict("%s is a draft and takes on no work yet.", locked.Edges.Account.Name)
	}
	updated, err := tx.Member.UpdateOneID(id).SetStanding(standing).Save(ctx)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, live.Team(locked.BrandID))
	return updated, audit.Record(ctx, tx, who, audit.Event{
		BrandID: locked.BrandID, Action: action, SubjectID: id, SubjectName: locked.Edges.Account.Name,
		Before: audit.Fields{"status": string(locked.Standing)}, After: audit.Fields{"status": string(standing)},
	})
}

// Lock reads a member that the actor may change, with its account and its locked brand.
func Lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	locked, err := lockAnyStanding(ctx, tx, who, id)
	if err == nil && locked.Standing == entmember.StandingArchived {
		return nil, fault.Conflict("%s is archived and can no longer be changed. Hire a copy instead.", locked.Edges.Account.Name)
	}
	return locked, err
}

func lockAnyStanding(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	found, err := db.Found(tx.Member.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	owner, err := brand.Lock(ctx, tx, who, found.BrandID, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	// The strongest lock, since it also waits for whoever is just giving the member an entry.
	if _, err := tx.Member.Query().Where(entmember.ID(id)).ForUpdate().IDs(ctx); err != nil {
		return nil, err
	}
	locked, err := tx.Member.Query().Where(entmember.ID(id)).WithAccount().Only(ctx)
	if err != nil {
		return nil, err
	}
	locked.Edges.Brand = owner
	return locked, nil
}

// Engage reads the member behind an account, or nil for a person, and keeps it from being archived
// until the transaction ends.
func Engage(ctx context.Context, tx *db.Tx, accountID string) (*ent.Member, error) {
	return db.OrNil(tx.Member.Query().Where(entmember.AccountID(accountID)).ForUpdate(db.KeyShare).First(ctx))
}

// Hold is Lock for the system, which needs no right and also takes an archived member.
func Hold(ctx context.Context, tx *db.Tx, id string) (*ent.Member, error) {
	found, err := tx.Member.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if _, err := tx.Brand.Query().Where(entbrand.ID(found.BrandID)).ForUpdate(db.NoKey).IDs(ctx); err != nil {
		return nil, err
	}
	return tx.Member.Query().Where(entmember.ID(id)).WithAccount().WithBrand().Only(ctx)
}

// SetAutoPromotion decides whether a member's promotions apply at once.
func SetAutoPromotion(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, enabled bool) (*ent.Member, error) {
	locked, err := Lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	updated, err := tx.Member.UpdateOneID(id).SetAutoPromotion(enabled).Save(ctx)
	if err != nil {
		return nil, err
	}
	return updated, audit.Record(ctx, tx, who, audit.Event{
		BrandID: locked.BrandID, Action: "member.updated", SubjectID: id, SubjectName: locked.Edges.Account.Name,
		Before: audit.Fields{"autoPromotion": strconv.FormatBool(locked.AutoPromotion)}, After: audit.Fields{"autoPromotion": strconv.FormatBool(enabled)},
	})
}
