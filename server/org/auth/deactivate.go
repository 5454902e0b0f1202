package auth

import (
	"context"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/brand"
)

// Leaver reads a person whom the actor may deactivate.
func Leaver(ctx context.Context, conn db.Conn, who *actor.Actor, accountID string) (*actor.Actor, error) {
	person, err := Actor(ctx, conn, accountID)
	if err != nil {
		return nil, err
	}
	acquainted, covered := standing(who, person)
	switch {
	case !acquainted:
		return nil, fault.NotFound()
	case person.IsAI:
		return nil, fault.Conflict("An AI team member is not deactivated. Pause or archive it.")
	case person.IsOperator:
		return nil, fault.Conflict("The operator cannot be deactivated.")
	case person.ID == who.ID:
		return nil, fault.Conflict("You cannot deactivate yourself. Ask another administrator.")
	case !covered:
		return nil, fault.Forbidden("You cannot manage this person everywhere they have access. Remove them from this brand, or ask the operator.")
	}
	return person, nil
}

// Deactivate bars a person's sign-in and ends whatever stands for them. It returns them with the rights
// that they had, and the caller takes them out of those brands.
func Deactivate(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string) (*actor.Actor, error) {
	if _, err := Leaver(ctx, tx.Conn, who, accountID); err != nil {
		return nil, err
	}
	locked, err := lockAccount(ctx, tx, accountID)
	if err != nil {
		return nil, err
	}
	if locked.DeactivatedAt != nil {
		return nil, fault.Conflict("This person is already deactivated.")
	}
	person, err := Leaver(ctx, tx.Conn, who, accountID) // A sign-in may have given them a brand meanwhile.
	if err != nil {
		return nil, err
	}
	return person, db.Steps(
		func() error { return tx.Account.UpdateOneID(accountID).SetDeactivatedAt(tx.Now).Exec(ctx) },
		func() error { return revoke(ctx, tx, accountID) },
		func() error { return recordGrave(ctx, tx, who, person, "person.deactivated") },
	)
}

// Reactivate lets a person sign in again, with the roles that they had.
func Reactivate(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string) error {
	locked, err := lockAccount(ctx, tx, accountID)
	if err != nil {
		return err
	}
	if err := mayReactivate(ctx, tx, who, locked); err != nil {
		return err
	}
	err = db.Steps(
		func() error { return tx.Account.UpdateOneID(accountID).ClearDeactivatedAt().Exec(ctx) },
		func() error { return revoke(ctx, tx, accountID) }, // A token may have been made during the deactivation.
		func() error { return brand.Reinstate(ctx, tx, accountID) },
	)
	if err != nil {
		return err
	}
	person, err := Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return err
	}
	return recordGrave(ctx, tx, who, person, "person.reactivated")
}

func mayReactivate(ctx context.Context, tx *db.Tx, who *actor.Actor, person *ent.Account) error {
	rights, err := brand.FormerRights(ctx, tx.Conn, person.ID)
	if err != nil {
		return err
	}
	switch acquainted, covered := standing(who, &actor.Actor{Rights: rights}); {
	case !acquainted || person.DeactivatedAt == nil:
		return fault.NotFound()
	case !covered:
		return fault.Forbidden("You cannot give this person back every role that they had. Ask the operator.")
	}
	return nil
}
