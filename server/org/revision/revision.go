// Package revision keeps every version of a text that people maintain.
package revision

import (
	"cmp"
	"context"
	"encoding/json"

	"tenure/ent"
	entrevision "tenure/ent/revision"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// Version is a stored version with its content.
type Version[Content any] struct {
	*ent.Revision
	Content Content
}

// Next is the number of the version that follows the present one. It refuses an edit of an older one.
func Next(present int, edited *int) (int, error) {
	if edited != nil && *edited != present {
		return 0, fault.Conflict("Someone has saved a newer version since you began. Look at what changed before you save yours.")
	}
	return present + 1, nil
}

// Add stores a version.
func Add(ctx context.Context, tx *db.Tx, who *actor.Actor, subjectID string, version int, content any) error {
	encoded, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return tx.Revision.Create().SetCreatedAt(tx.Now).SetSubjectID(subjectID).SetVersion(version).SetAuthorID(who.ID).SetContent(encoded).Exec(ctx)
}

// Get reads one version's content.
func Get[Content any](ctx context.Context, conn db.Conn, subjectID string, version int) (content Content, err error) {
	row, err := db.OrNil(conn.Revision.Query().Where(entrevision.SubjectID(subjectID), entrevision.Version(version)).Only(ctx))
	if row == nil {
		return content, cmp.Or(err, fault.Invalid("version", "There is no such version."))
	}
	return content, json.Unmarshal(row.Content, &content)
}

// List reads the versions from a number on, newest first. The caller has checked who may see them.
func List[Content any](ctx context.Context, conn db.Conn, subjectID string, from int, page db.Page) (db.List[*Version[Content]], error) {
	query := conn.Revision.Query().Where(entrevision.SubjectID(subjectID), entrevision.VersionGTE(from))
	list, err := db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Revision) string { return row.ID })
	return db.Convert(list, func(row *ent.Revision) *Version[Content] {
		version := &Version[Content]{Revision: row}
		_ = json.Unmarshal(row.Content, &version.Content) // Add wrote it.
		return version
	}), err
}

// Remove deletes all versions of something.
func Remove(ctx context.Context, tx *db.Tx, subjectID string) error {
	_, err := tx.Revision.Delete().Where(entrevision.SubjectID(subjectID)).Exec(ctx)
	return err
}
