package lesson

import (
	"context"
	"strings"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/decision"
	"tenure/server/work/citation"
	"tenure/server/work/recall"
)

const (
	maxLessons = 20_000
	// Up to so many lessons, a search has time for a second passage of each.
	fewLessons = 1000
)

func lock(ctx context.Context, tx *db.Tx, memberID string) error {
	return tx.Serialize(ctx, "lessons "+memberID)
}

func isFull(ctx context.Context, conn db.Conn, memberID string) (bool, error) {
	count, err := countRules(ctx, conn, memberID)
	return count >= maxLessons, err
}

func countRules(ctx context.Context, conn db.Conn, memberID string) (int, error) {
	return conn.Lesson.Query().Where(entlesson.MemberID(memberID), entlesson.IsExample(false)).Count(ctx)
}

// insert stores a new lesson.
func insert(ctx context.Context, tx *db.Tx, draft *ent.Lesson) (*ent.Lesson, error) {
	row, err := tx.Lesson.Create().
		SetCreatedAt(tx.Now).SetBrandID(draft.BrandID).SetMemberID(draft.MemberID).SetIsExample(draft.IsExample).
		SetText(draft.Text).SetNillableAppliesTo(draft.AppliesTo).SetCues(draft.Cues).SetTaskType(draft.TaskType).
		SetNillableCustomerName(draft.CustomerName).SetCustomerKey(draft.CustomerKey).SetState(draft.State).SetDoubt(draft.Doubt).
		SetNillableTaskID(draft.TaskID).SetNillableVerdictID(draft.VerdictID).SetNillableContradictsID(draft.ContradictsID).
		SetNillablePersonID(draft.PersonID).SetDecidedAt(draft.DecidedAt).Save(ctx)
	if err != nil {
		return nil, err
	}
	return row, shelve(ctx, tx, row)
}

// shelve lets sessions find a lesson that applies, and retires the one that it contradicts.
func shelve(ctx context.Context, tx *db.Tx, row *ent.Lesson) error {
	live.Touch(tx, row.BrandID)
	if !Applies(row) {
		return nil
	}
	if row.ContradictsID != nil {
		if err := retire(ctx, tx, *row.ContradictsID); err != nil {
			return err
		}
	}
	return index(ctx, tx, row)
}

// index puts a rule and its cues in one passage, which finds it about as well as one for each cue, at the
// cost of one. The cues of a rule for one type of task count in that type alone, which takes a second passage.
func index(ctx context.Context, tx *db.Tx, row *ent.Lesson) error {
	plain := strings.TrimSpace(input.Or(row.AppliesTo, "") + "\n" + row.Text)
	cued := strings.TrimSpace(plain + "\n" + row.Cues)
	source := recall.Source{
		BrandID: row.BrandID, MemberID: row.MemberID, ShelfID: shelfOf(row.MemberID, row.IsExample), ID: row.ID, Scope: row.CustomerKey,
		Passages: []string{cued},
	}
	if row.TaskType != "" && cued != plain {
		count, err := countRules(ctx, tx.Conn, row.MemberID)
		if err != nil {
			return err
		}
		if source.Passages = []string{plain}; count <= fewLessons {
			source.Passages, source.ScopeOf = []string{plain, cued}, map[string]string{cued: typeKey(row.TaskType, row.CustomerKey)}
		}
	}
	return recall.Put(ctx, tx, source)
}

func retire(ctx context.Context, tx *db.Tx, id string) error {
	if err := tx.Lesson.Update().Where(entlesson.ID(id)).SetState(entlesson.StateReplaced).Exec(ctx); err != nil {
		return err
	}
	if err := decision.CloseMatter(ctx, tx, nil, decision.Lapsed, id); err != nil {
		return err
	}
	return recall.Remove(ctx, tx, id)
}

func remove(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Lesson) error {
	live.Touch(tx, row.BrandID)
	return db.Steps(
		func() error { return tx.Lesson.DeleteOneID(row.ID).Exec(ctx) },
		func() error { return recall.Remove(ctx, tx, row.ID) },
		func() error { return citation.Forget(ctx, tx, row.ID) },
		func() error { return decision.CloseMatter(ctx, tx, who, decision.Returned, row.ID) },
	)
}

// record logs a change under the lesson's task, if it has one, so that the entry shares the task's privacy.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, row *ent.Lesson, before, after audit.Fields) error {
	own, err := tx.Member.Query().Where(entmember.ID(row.MemberID)).QueryAccount().Only(ctx)
	if err != nil {
		return err
	}
	on, err := db.OrNil(tx.Task.Get(ctx, input.Or(row.TaskID, "")))
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: row.BrandID, Action: action, SubjectID: input.Or(row.TaskID, row.MemberID), SubjectName: own.Name,
		Private: on != nil && on.Private, Before: before, After: after,
	})
}

func fields(row *ent.Lesson) audit.Fields {
	return audit.Fields{"lesson": row.Text, "appliesTo": audit.Show(row.AppliesTo), "customer": audit.Show(row.CustomerName), "state": string(row.State)}
}
