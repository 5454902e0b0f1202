package auth

import (
	"context"

	"tenure/ent/credential"
	"tenure/server/base/db"
)

// EndSessions signs everyone out and voids every reset link. A restored backup may hold some that had ended since.
func EndSessions(ctx context.Context, tx *db.Tx) error {
	_, err := tx.Credential.Delete().Where(credential.KindNEQ(credential.KindToken)).Exec(ctx)
	return err
}
