package file

import (
	"context"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/document"
)

const portraitSide = 256

// PreparePortrait makes a small JPEG of one of the actor's unused pictures, and gives nil for any other id.
// The parsers may be busy, so it belongs before the transaction.
func PreparePortrait(ctx context.Context, conn db.Conn, who *actor.Actor, id string) ([]byte, error) {
	usable, err := conn.File.Query().Where(entfile.ID(id), unusedOf(who), entfile.IsPicture(true)).Exist(ctx)
	if !usable {
		return nil, err
	}
	content, err := Readable(ctx, conn, id)
	if err != nil {
		return nil, err
	}
	return document.Thumbnail(content.Picture, portraitSide)
}

// MakePortrait turns one of the actor's unused uploads into a profile picture. It keeps what PreparePortrait
// gave, and nothing else of the original.
func MakePortrait(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, id string, portrait []byte) error {
	if _, err := LockUnused(ctx, tx, who, brandID, "pictureId", id); err != nil {
		return err
	}
	if portrait == nil {
		return fault.Invalid("pictureId", "Choose a PNG or JPEG picture.")
	}
	if err := tx.FileContent.UpdateOneID(id).SetData(portrait).ClearPicture().Exec(ctx); err != nil {
		return err
	}
	return tx.File.UpdateOneID(id).SetMediaType("image/jpeg").SetSize(len(portrait)).ClearExpiresAt().Exec(ctx)
}

// Portrait reads a profile picture from one of the actor's brands.
func Portrait(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.File, error) {
	return db.Found(conn.File.Query().
		Where(entfile.ID(id), entfile.BrandIDIn(who.BrandIDs()...), entfile.TaskIDIsNil(), entfile.ExpiresAtIsNil()).
		Only(ctx))
}
