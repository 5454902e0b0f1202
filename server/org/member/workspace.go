package member

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// CheckWorkspace cleans a workspace's entries, and holds them to their limits.
func CheckWorkspace(form *input.Form, field string, entries *[]string) {
	form.Lines(field, entries, 200, 300)
}

// NarrowWorkspace leaves a member, which comes with its account, only some of its entries. It needs no
// right, since it opens nothing.
func NarrowWorkspace(ctx context.Context, tx *db.Tx, who *actor.Actor, narrowed *ent.Member, kept []string) error {
	if err := tx.Member.UpdateOneID(narrowed.ID).SetWorkspace(kept).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: narrowed.BrandID, Action: "member.updated", SubjectID: narrowed.ID, SubjectName: narrowed.Edges.Account.Name,
		Before: audit.Fields{"workspace": strings.Join(narrowed.Workspace, "\n")}, After: audit.Fields{"workspace": strings.Join(kept, "\n")},
	})
}
