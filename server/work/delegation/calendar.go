package delegation

import (
	"context"

	entdelegation "tenure/ent/delegation"
	"tenure/server/base/db"
)

// CloseCalendar takes the calendar out of a person's delegations, so that nobody inherits the next one.
func CloseCalendar(ctx context.Context, tx *db.Tx, brandID, personID string) error {
	return tx.Delegation.Update().
		Where(entdelegation.BrandID(brandID), entdelegation.PersonID(personID), entdelegation.RevokedAtIsNil()).SetCalendar(false).Exec(ctx)
}
