package graph

import (
	"context"
	"time"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entlesson "tenure/ent/lesson"
	enttask "tenure/ent/task"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/growth/lesson"
	"tenure/server/guard/verdict"
)

func (mutation) TeachLesson(ctx context.Context, memberID string, in lesson.Input) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) {
		return lesson.Teach(ctx, tx, who, memberID, in)
	})
}

func (mutation) UpdateLesson(ctx context.Context, id string, in lesson.Input) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) { return lesson.Confirm(ctx, tx, who, id, &in) })
}

func (mutation) ConfirmLesson(ctx context.Context, id string) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) { return lesson.Confirm(ctx, tx, who, id, nil) })
}

func (mutation) DeleteLesson(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return lesson.Delete(ctx, tx, who, id) })
}

func (mutation) ProposeTeamLesson(ctx context.Context, id string, as entlesson.ProposedAs) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) {
		return lesson.ProposeForTeam(ctx, tx, who, id, as)
	})
}

func (mutation) AdoptTeamLesson(ctx context.Context, id string) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) { return lesson.Adopt(ctx, tx, who, id) })
}

func (mutation) DeclineTeamLesson(ctx context.Context, id string) (*ent.Lesson, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Lesson, error) { return lesson.Decline(ctx, tx, who, id) })
}

func (memberResolver) Lessons(ctx context.Context, m *ent.Member, state *entlesson.State, search *string, first *int, after *string) (*view.LessonConnection, error) {
	return listLessons(ctx, lesson.Filter{MemberID: m.ID, State: state, Search: search}, db.Page{First: first, After: after})
}

func (memberResolver) Examples(ctx context.Context, m *ent.Member, first *int, after *string) (*view.LessonConnection, error) {
	return listLessons(ctx, lesson.Filter{MemberID: m.ID, Examples: true}, db.Page{First: first, After: after})
}

func listLessons(ctx context.Context, filter lesson.Filter, page db.Page) (*view.LessonConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.LessonConnection, error) {
		list, err := lesson.List(ctx, conn, who, filter, page)
		return &view.LessonConnection{List: list}, err
	})
}

func (memberResolver) Learning(ctx context.Context, m *ent.Member) (*view.Learning, error) {
	unlearned := verdict.Unlearned(scopeOf(ctx).db.Read(), m.ID)
	oldest, err := db.OrNil(unlearned.Clone().First(ctx))
	if oldest == nil {
		return &view.Learning{}, err
	}
	waiting, err := unlearned.Count(ctx)
	return &view.Learning{Waiting: waiting, Since: &oldest.CreatedAt, Reason: sayIfAny(ctx, lesson.Explain(oldest.Outcome))}, err
}

func (taskResolver) AppliedLessons(ctx context.Context, t *ent.Task) ([]*ent.Lesson, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Lesson, error) {
		return lesson.AppliedIn(ctx, conn, who, t)
	})
}

func (decisionResolver) Lesson(ctx context.Context, waiting *ent.Decision) (*ent.Lesson, error) {
	return matter(ctx, waiting, load(ctx).lesson, entdecision.KindLesson, entdecision.KindTeamLesson)
}

type lessonResolver struct{}

func (*root) Lesson() generated.LessonResolver { return lessonResolver{} }

func (lessonResolver) Member(ctx context.Context, row *ent.Lesson) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, row.MemberID)
}

func (lessonResolver) TaskType(_ context.Context, row *ent.Lesson) (*enttask.Type, error) {
	return (*enttask.Type)(input.OrNull(row.TaskType)), nil
}

func (lessonResolver) Doubt(ctx context.Context, row *ent.Lesson) (*string, error) {
	return sayIfAny(ctx, lesson.Explain(row.Doubt)), nil
}

func (lessonResolver) Origin(ctx context.Context, row *ent.Lesson) (*ent.Verdict, error) {
	return load(ctx).verdict.Maybe(ctx, row.VerdictID)
}

func (lessonResolver) Contradicts(ctx context.Context, row *ent.Lesson) (*ent.Lesson, error) {
	if row.ContradictsID == nil {
		return nil, nil
	}
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Lesson, error) {
		return db.OrNil(conn.Lesson.Query().Where(entlesson.ID(*row.ContradictsID), lesson.Visible(who)).Only(ctx))
	})
}

func (lessonResolver) LastUsedAt(ctx context.Context, row *ent.Lesson) (*time.Time, error) {
	return via(ctx, load(ctx).recordOfLesson, row.ID, func(record lesson.Record) *time.Time { return record.LastUsedAt })
}

func (lessonResolver) Since(ctx context.Context, row *ent.Lesson) (*lesson.Record, error) {
	return via(ctx, load(ctx).recordOfLesson, row.ID, func(record lesson.Record) *lesson.Record { return &record })
}

func (lessonResolver) Proposer(ctx context.Context, row *ent.Lesson) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.ProposerID)
}
