package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/growth/lesson"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
)

func (mutation) RateResult(ctx context.Context, entryID string, rating view.Rating, reason *string) (*ent.Verdict, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Verdict, error) {
		return verdict.Rate(ctx, tx, who, entryID, rating == view.Good, reason)
	})
}

func (mutation) CorrectEffect(ctx context.Context, id, reason string) (*ent.Verdict, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Verdict, error) {
		return verdict.Correct(ctx, tx, who, id, reason)
	})
}

func (memberResolver) Verdicts(ctx context.Context, m *ent.Member, kind *permit.Type, tool *string, first *int, after *string) (*view.VerdictConnection, error) {
	list, err := verdict.List(ctx, scopeOf(ctx).db.Read(), m.ID, kind, tool, db.Page{First: first, After: after})
	return &view.VerdictConnection{List: list}, err
}

// withFeedback answers from the feedback on an entry, and with nothing for someone who cannot see its task.
func withFeedback[T any](ctx context.Context, entryID string, take func(verdict.Feedback, *actor.Actor) T) (T, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (none T, err error) {
		var f verdict.Feedback
		if f.Entry, err = load(ctx).entry.Load(ctx, entryID); err != nil {
			return none, err
		}
		if f.Task, err = visibleTask(ctx, &f.Entry.SubjectID); f.Task == nil {
			return none, err
		}
		if f.Member, err = load(ctx).member.Load(ctx, f.Entry.MemberID); err != nil {
			return none, err
		}
		if f.Given, err = load(ctx).verdictsOfEntry.Load(ctx, entryID); err != nil {
			return none, err
		}
		return take(f, who), nil
	})
}

func (entryResolver) Ratings(ctx context.Context, work *ent.Entry) ([]*ent.Verdict, error) {
	return withFeedback(ctx, work.ID, func(f verdict.Feedback, _ *actor.Actor) []*ent.Verdict { return f.Ratings() })
}

func (entryResolver) CanRate(ctx context.Context, work *ent.Entry) (bool, error) {
	return withFeedback(ctx, work.ID, func(f verdict.Feedback, who *actor.Actor) bool { return f.RateRefusal(who) == nil })
}

func (effectResolver) Objections(ctx context.Context, row *ent.Effect) ([]*ent.Verdict, error) {
	return withFeedback(ctx, row.EntryID, func(f verdict.Feedback, _ *actor.Actor) []*ent.Verdict { return f.Objections(row) })
}

func (effectResolver) CanCorrect(ctx context.Context, row *ent.Effect) (bool, error) {
	settings, err := loadSettings(ctx)
	if err != nil {
		return false, err
	}
	return withFeedback(ctx, row.EntryID, func(f verdict.Feedback, who *actor.Actor) bool {
		return f.CorrectRefusal(who, row, settings, scopeOf(ctx).db.Read().Now) == nil
	})
}

type verdictResolver struct{}

func (*root) Verdict() generated.VerdictResolver { return verdictResolver{} }

func (verdictResolver) Task(ctx context.Context, row *ent.Verdict) (*ent.Task, error) {
	return visibleTask(ctx, &row.TaskID)
}

func (v verdictResolver) Person(ctx context.Context, row *ent.Verdict) (*ent.Account, error) {
	if visible, err := v.Task(ctx, row); visible == nil {
		return nil, err
	}
	return load(ctx).account.Maybe(ctx, row.PersonID)
}

func (v verdictResolver) Remark(ctx context.Context, row *ent.Verdict) (*string, error) {
	if visible, err := v.Task(ctx, row); visible == nil {
		return nil, err
	}
	return input.OrNull(row.Remark), nil
}

func (v verdictResolver) Subject(ctx context.Context, row *ent.Verdict) (*string, error) {
	if visible, err := v.Task(ctx, row); visible == nil || row.EffectID == nil || row.EffectType == string(permit.Completion) {
		return nil, err
	}
	return via(ctx, load(ctx).effect, *row.EffectID, func(step *ent.Effect) *string { return new(say(ctx, effect.Headline(step))) })
}

func (v verdictResolver) Learned(ctx context.Context, row *ent.Verdict) (*string, error) {
	if visible, err := v.Task(ctx, row); visible == nil {
		return sayIfAny(ctx, lesson.Explain(row.Outcome)), err
	}
	return sayIfAny(ctx, lesson.ExplainFully(row.Outcome)), nil
}
