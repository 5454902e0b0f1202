package graph

import (
	"context"
	"time"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/exam"
	"tenure/server/agent/planner"
	"tenure/server/agent/tool"
	"tenure/server/agent/toolbox"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/throttle"
	"tenure/server/growth/lesson"
	"tenure/server/guard/model"
	"tenure/server/guard/preview"
	"tenure/server/org/audience"
	"tenure/server/org/jobprofile"
)

var rehearsalEstimates = throttle.Limit{Name: "rehearsal estimates", Count: 30, Period: time.Minute}

func (mutation) StartHiringTest(ctx context.Context, memberID string) (*view.HiringTest, error) {
	result, err := startExam(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Exam, error) { return exam.StartTest(ctx, tx, who, memberID) })
	return &view.HiringTest{Result: result}, err
}

func (mutation) StartRehearsal(ctx context.Context, change exam.Change) (*view.Rehearsal, error) {
	result, err := startExam(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Exam, error) { return exam.StartRehearsal(ctx, tx, who, change) })
	return &view.Rehearsal{Result: result}, err
}

func startExam(ctx context.Context, start func(*db.Tx, *actor.Actor) (*ent.Exam, error)) (*exam.Result, error) {
	started, err := write(ctx, start)
	if err != nil {
		return nil, err
	}
	return exam.ResultOf(ctx, scopeOf(ctx).db.Read(), started)
}

func (mutation) StopExam(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return exam.Stop(ctx, tx, who, id) })
}

func (q query) RehearsalEstimate(ctx context.Context, change exam.Change) (*exam.Estimate, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*exam.Estimate, error) {
		if err := q.Throttle.Use(ctx, rehearsalEstimates, who.ID); err != nil {
			return nil, err
		}
		return exam.Examiner{DB: q.DB, Shelf: lesson.Shelf{Index: q.Index}}.Estimate(ctx, who, change)
	})
}

func (memberResolver) HiringTests(ctx context.Context, m *ent.Member) ([]*view.HiringTest, error) {
	return examsOf(ctx, m, entexam.KindHiringTest, func(result *exam.Result) *view.HiringTest { return &view.HiringTest{Result: result} })
}

func (memberResolver) Rehearsals(ctx context.Context, m *ent.Member) ([]*view.Rehearsal, error) {
	return examsOf(ctx, m, entexam.KindRehearsal, func(result *exam.Result) *view.Rehearsal { return &view.Rehearsal{Result: result} })
}

func examsOf[View any](ctx context.Context, m *ent.Member, kind entexam.Kind, show func(*exam.Result) View) (shown []View, err error) {
	results, err := load(ctx).examsOfMember.Load(ctx, m.ID)
	for _, result := range results {
		if result.Kind == kind {
			shown = append(shown, show(result))
		}
	}
	return shown, err
}

type (
	hiringTestResolver     struct{}
	hiringTestCaseResolver struct{}
	rehearsalResolver      struct{}
	rehearsalCaseResolver  struct{}
	moveResolver           struct{}
)

func (*root) HiringTest() generated.HiringTestResolver         { return hiringTestResolver{} }
func (*root) HiringTestCase() generated.HiringTestCaseResolver { return hiringTestCaseResolver{} }
func (*root) Rehearsal() generated.RehearsalResolver           { return rehearsalResolver{} }
func (*root) RehearsalCase() generated.RehearsalCaseResolver   { return rehearsalCaseResolver{} }
func (*root) Move() generated.MoveResolver                     { return moveResolver{} }

func (hiringTestResolver) Reason(ctx context.Context, test *view.HiringTest) (*string, error) {
	return sayIfAny(ctx, test.Why()), nil
}

func (hiringTestResolver) ModelChanged(ctx context.Context, test *view.HiringTest) (bool, error) {
	return via(ctx, load(ctx).situation, test.MemberID, func(s *planner.Situation) bool {
		return s.RunsOutside() || s.Model(model.Work) == nil || model.Identity(s.Model(model.Work)) != test.ModelKey
	})
}

func (hiringTestResolver) HandbookChanged(ctx context.Context, test *view.HiringTest) (bool, error) {
	return via(ctx, load(ctx).member, test.MemberID, func(m *ent.Member) bool {
		return input.Or(jobprofile.Of(m), jobprofile.Profile{}).Handbook.Version != test.HandbookVersion
	})
}

func (hiringTestResolver) Cases(_ context.Context, test *view.HiringTest) ([]*view.HiringTestCase, error) {
	return db.Map(test.Cases, func(c *exam.Case) *view.HiringTestCase { return &view.HiringTestCase{Case: c} }), nil
}

func (hiringTestCaseResolver) Solution(_ context.Context, c *view.HiringTestCase) (*string, error) {
	return input.OrNull(c.Answer), nil
}

func (hiringTestCaseResolver) Remark(ctx context.Context, c *view.HiringTestCase) (*string, error) {
	return sayIfAny(ctx, c.Why()), nil
}

func (rehearsalResolver) Reason(ctx context.Context, rehearsal *view.Rehearsal) (*string, error) {
	return sayIfAny(ctx, rehearsal.Why()), nil
}

func (rehearsalResolver) Cases(ctx context.Context, rehearsal *view.Rehearsal) ([]*view.RehearsalCase, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (visible []*view.RehearsalCase, err error) {
		tasks, err := load(ctx).task.LoadAll(ctx, db.Map(rehearsal.Cases, func(c *exam.Case) string { return input.Or(c.TaskID, "") }))
		for i, on := range tasks {
			if erased := rehearsal.Cases[i].Decision() == ""; on != nil && audience.CanSee(who, on) && !erased {
				visible = append(visible, &view.RehearsalCase{Case: rehearsal.Cases[i]})
			}
		}
		return visible, err
	})
}

func (rehearsalCaseResolver) Task(ctx context.Context, c *view.RehearsalCase) (*ent.Task, error) {
	return load(ctx).task.Maybe(ctx, c.TaskID)
}

func (rehearsalCaseResolver) Remark(ctx context.Context, c *view.RehearsalCase) (*string, error) {
	return input.OrNull(preview.MaskText(input.Or(sayIfAny(ctx, c.Why()), ""))), nil
}

func (moveResolver) Text(_ context.Context, move *exam.Move) (*string, error) {
	arguments, isObject := tool.Parse(move.Arguments)
	if move.Tool == "" || !isObject {
		return new(preview.MaskText(move.Arguments)), nil
	}
	if text, isText := arguments["text"].(string); isText && move.Tool == toolbox.ReportTool {
		return new(preview.MaskText(text)), nil
	}
	return nil, nil
}

func (r moveResolver) Fields(ctx context.Context, move *exam.Move) ([]*preview.Field, error) {
	if text, err := r.Text(ctx, move); text != nil {
		return nil, err
	}
	arguments, _ := tool.Parse(move.Arguments)
	return pointers(preview.Fields(arguments, false)), nil
}
