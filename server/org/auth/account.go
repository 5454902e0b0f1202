package auth

import (
	"context"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/live"
	"tenure/server/org/brand"
)

// CreateAI adds the account of an AI team member. It has no address and no password.
func CreateAI(ctx context.Context, tx *db.Tx, name string, pictureID *string) (*ent.Account, error) {
	return tx.Account.Create().SetCreatedAt(tx.Now).SetName(name).SetIsAi(true).SetNillablePictureID(pictureID).Save(ctx)
}

// UpdateAI changes how an AI team member appears.
func UpdateAI(ctx context.Context, tx *db.Tx, id, name string, pictureID *string) error {
	update := tx.Account.Update().Where(account.ID(id), account.IsAi(true)).SetName(name)
	db.Put(pictureID, update.SetPictureID, update.ClearPictureID)
	return update.Exec(ctx)
}

// UpdateProfile changes the actor's own name or language.
func UpdateProfile(ctx context.Context, tx *db.Tx, who *actor.Actor, name *string, language *lang.Language) (*ent.Account, error) {
	newName := input.Or(name, who.Name)
	var form input.Form
	if form.Line("name", &newName, brand.NameLimit); form.Err() != nil {
		return nil, form.Err()
	}
	updated, err := tx.Account.UpdateOneID(who.ID).SetName(newName).SetNillableLanguage(language).Save(ctx)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, who.ID)
	return updated, record(ctx, tx, who, who, audit.Event{
		Action: "person.updated", Before: audit.Fields{"name": who.Name}, After: audit.Fields{"name": newName},
	})
}

// Operators lists the accounts that act across brands.
func Operators(ctx context.Context, conn db.Conn) ([]string, error) {
	return conn.Account.Query().Where(account.IsOperator(true)).IDs(ctx)
}

// record logs a change to a person's account in each brand that the person belongs to.
func record(ctx context.Context, tx *db.Tx, who, person *actor.Actor, event audit.Event) error {
	event.SubjectID, event.SubjectName = person.ID, person.Name
	for _, event.BrandID = range person.BrandIDs() {
		by := who
		if who != nil && !who.BelongsTo(event.BrandID) {
			by = nil // The operator acts here as the system.
		}
		if err := audit.Record(ctx, tx, by, event); err != nil {
			return err
		}
	}
	return nil
}

// recordGrave is record, and also logs what the operator or the command line did for the installation:
// a brand's log names no outsider, and the person may have no brand.
func recordGrave(ctx context.Context, tx *db.Tx, who, person *actor.Actor, action string) error {
	event := audit.Event{Action: action, SubjectID: person.ID, SubjectName: person.Name}
	if err := record(ctx, tx, who, person, event); err != nil || who != nil && !who.IsOperator {
		return err
	}
	return audit.Record(ctx, tx, who, event)
}

// PersonByEmail reads the person with a cleaned address, or nil.
func PersonByEmail(ctx context.Context, conn db.Conn, email string) (*ent.Account, error) {
	return db.OrNil(conn.Account.Query().Where(account.Email(email), account.IsAi(false)).Only(ctx))
}
