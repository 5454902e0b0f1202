package lesson

import (
	"context"
	"slices"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/redaction"
	"tenure/server/growth/lesson/boundary"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/audience"
	"tenure/server/work/citation"
	"tenure/server/work/task"
)

// A member keeps its newest examples only.
const maxKeptExamples = 500

// Heed draws from a verdict what takes no model: an unchanged approval bears out the lessons that the
// work was given, a good rating makes the result an example, and an objection ends that.
func Heed(ctx context.Context, tx *db.Tx, judged *ent.Verdict) error {
	if err := lock(ctx, tx, judged.MemberID); err != nil {
		return err
	}
	switch {
	case judged.Kind == entverdict.KindApproved:
		ids, err := citation.OfEntry(ctx, tx.Conn, judged.EntryID)
		if err != nil {
			return err
		}
		return tx.Lesson.Update().Where(entlesson.IDIn(ids...), entlesson.CreatedAtLT(judged.CreatedAt)).AddConfirmations(1).Exec(ctx)
	case judged.Echo || judged.EffectType != string(permit.Completion):
		return nil
	}

	given, err := tx.Verdict.Query().Where(entverdict.EntryID(judged.EntryID), entverdict.WorkID(judged.WorkID)).All(ctx)
	if err != nil {
		return err
	}
	example, err := db.OrNil(tx.Lesson.Query().
		Where(entlesson.TaskID(judged.TaskID), entlesson.IsExample(true), entlesson.VerdictIDIn(db.Map(given, func(row *ent.Verdict) string { return row.ID })...)).First(ctx))
	objected := slices.ContainsFunc(given, func(row *ent.Verdict) bool { return slices.Contains(verdict.Objections, row.Kind) })
	switch {
	case err != nil:
		return err
	case objected && example != nil:
		return remove(ctx, tx, nil, example)
	case objected || judged.Kind != entverdict.KindRatedGood:
		return nil
	case example != nil && (Applies(example) || !judged.Trusted):
		return tx.Lesson.UpdateOneID(example.ID).AddConfirmations(1).Exec(ctx)
	case example != nil: // A rating by someone with the right starts it afresh.
		if err := remove(ctx, tx, nil, example); err != nil {
			return err
		}
	}
	return keepExample(ctx, tx, judged)
}

func keepExample(ctx context.Context, tx *db.Tx, rating *ent.Verdict) error {
	on, err := tx.Task.Get(ctx, rating.TaskID)
	if err != nil || on.Private || on.ErasedAt != nil {
		return err
	}
	report, err := reportOf(ctx, tx.Conn, rating.EntryID)
	if err != nil || redaction.In(report) || boundary.AsksForMore(input.Clip(report, textLimit)) {
		return err
	}
	example := draftFrom(rating, audience.KeepsToItself(on))
	example.IsExample, example.Text, example.AppliesTo = true, input.Clip(report, textLimit), new(input.Clip(on.Title, appliesToLimit))
	tieToCustomer(example, on)
	if _, err := insert(ctx, tx, example); err != nil {
		return err
	}
	oldest, err := db.OrNil(tx.Lesson.Query().Where(entlesson.MemberID(rating.MemberID), entlesson.IsExample(true), entlesson.StateNEQ(entlesson.StateConfirmed)).
		Order(ent.Desc(entlesson.FieldID)).Offset(maxKeptExamples).First(ctx))
	if oldest == nil {
		return err
	}
	return remove(ctx, tx, nil, oldest)
}

func reportOf(ctx context.Context, conn db.Conn, entryID string) (string, error) {
	done, err := conn.Entry.Get(ctx, entryID)
	if err != nil {
		return "", err
	}
	report, err := conn.Comment.Get(ctx, *done.OutcomeID)
	if err != nil {
		return "", err
	}
	return task.OwnWords(report), nil
}
