package instruction

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	entinstruction "tenure/ent/instruction"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
)

// record logs a change. There is no content before an instruction is added, and none after it is deleted.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, row *ent.Instruction, before, after *Content) (err error) {
	event := audit.Event{BrandID: input.Or(row.BrandID, ""), Action: action, SubjectID: row.ID, SubjectName: row.Title}
	if event.Before, err = logged(ctx, tx.Conn, before); err != nil {
		return err
	}
	if event.After, err = logged(ctx, tx.Conn, after); err != nil {
		return err
	}
	switch row.Layer {
	case entinstruction.LayerPlatform:
		live.Touch(tx, live.Everyone)
	case entinstruction.LayerCharter:
		event.SubjectName = string(row.Layer)
	case entinstruction.LayerMember:
		if event.SubjectName, err = namesOf(ctx, tx.Conn, row.MemberIds); err != nil {
			return err
		}
	}
	return audit.Record(ctx, tx, who, event)
}

func logged(ctx context.Context, conn db.Conn, content *Content) (fields audit.Fields, err error) {
	if content != nil {
		fields = content.fields()
		fields["members"], err = namesOf(ctx, conn, content.MemberIDs)
	}
	return fields, err
}

func namesOf(ctx context.Context, conn db.Conn, memberIDs []string) (string, error) {
	named, err := conn.Member.Query().Where(entmember.IDIn(memberIDs...)).QueryAccount().Order(account.ByName()).All(ctx)
	return strings.Join(db.Map(named, func(own *ent.Account) string { return own.Name }), ", "), err
}
