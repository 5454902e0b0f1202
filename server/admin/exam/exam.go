// Package exam puts a member through cases that a second call grades: those of its handbook in a hiring
// test, and its own past decisions in a rehearsal. It runs no tool, and writes nothing but its own
// record and the cost.
package exam

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/ent/examcase"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
)

// Job makes an exam's next call.
const Job = "exam"

const (
	startsPerHour = 5
	// A member keeps this many exams of each kind.
	kept = 10
)

// plan is an exam before it starts.
type plan struct {
	kind     entexam.Kind
	examinee *ent.Member
	settings setting.Settings
	solver   *ent.Model
	cases    []*ent.ExamCase
}

// prepare checks that a manager may examine a member, on its own model or on another.
func prepare(ctx context.Context, conn db.Conn, who *actor.Actor, kind entexam.Kind, memberID string, modelID *string) (*plan, error) {
	examinee, err := db.Found(conn.Member.Query().Where(entmember.ID(memberID)).WithAccount().WithBrand().Only(ctx))
	if err != nil {
		return nil, err
	}
	if err := who.Require(examinee.BrandID, actor.TeamManage); err != nil {
		return nil, err
	}
	if examinee.Standing == entmember.StandingArchived {
		return nil, fault.Conflict("%s is archived and takes on no work.", examinee.Edges.Account.Name)
	}
	if examinee.OutsideSince != nil {
		return nil, fault.Conflict("%s works through an outside runtime. This would try one of Tenure's models instead, and say nothing about that runtime.", examinee.Edges.Account.Name)
	}
	p := &plan{kind: kind, examinee: examinee}
	if p.settings, err = setting.Load(ctx, conn); err != nil {
		return nil, err
	}
	p.solver, err = db.OrNil(conn.Model.Get(ctx, input.Or(modelID, model.IDFor(p.settings, examinee, model.Work))))
	switch {
	case err != nil:
		return nil, err
	case modelID != nil && (p.solver == nil || p.solver.Embeds):
		return nil, fault.Invalid("modelId", "Choose one of the connected models.")
	case p.solver == nil:
		return nil, fault.Conflict("%s", meter.Held(inbox.NoModel))
	}
	return p, nil
}

// start stores an exam with its cases, and asks for its first call.
func (p *plan) start(ctx context.Context, tx *db.Tx, who *actor.Actor, create *ent.ExamCreate) (*ent.Exam, error) {
	if err := p.admit(ctx, tx, who); err != nil {
		return nil, err
	}
	grader, err := tx.Model.Get(ctx, graderID(p.kind, p.settings, p.examinee, p.solver.ID))
	if err != nil {
		return nil, err
	}
	row, err := create.SetCreatedAt(tx.Now).SetDueAt(tx.Now).SetKind(p.kind).SetState(entexam.StateRunning).
		SetBrandID(p.examinee.BrandID).SetMemberID(p.examinee.ID).SetStarterID(who.ID).
		SetModelID(p.solver.ID).SetModelName(p.solver.Name).SetModelKey(model.Identity(p.solver)).SetGraderName(grader.Name).Save(ctx)
	if err != nil {
		return nil, err
	}
	action := map[entexam.Kind]string{entexam.KindHiringTest: "member.tested", entexam.KindRehearsal: "member.rehearsed"}[p.kind]
	return row, db.Steps(
		func() error {
			return tx.ExamCase.MapCreateBulk(p.cases, func(create *ent.ExamCaseCreate, i int) {
				create.SetCreatedAt(tx.Now).SetExamID(row.ID).SetPosition(i).SetState(examcase.StateOpen).
					SetQuestion(p.cases[i].Question).SetNillableTaskID(p.cases[i].TaskID).SetNillableStepID(p.cases[i].StepID)
			}).Exec(ctx)
		},
		func() error { return dropOldest(ctx, tx, row) },
		func() error { return outbox.Add(ctx, tx, Job, row.ID) },
		func() error {
			return audit.Record(ctx, tx, who, audit.Event{
				BrandID: row.BrandID, Action: action, SubjectID: row.MemberID, SubjectName: p.examinee.Edges.Account.Name, After: audit.Fields{"model": row.ModelName},
			})
		},
	)
}

// admit holds starts to their limits. The locks make the counts safe from races.
func (p *plan) admit(ctx context.Context, tx *db.Tx, who *actor.Actor) error {
	for _, id := range []string{who.ID, p.examinee.ID} {
		if err := tx.Serialize(ctx, "exams "+id); err != nil {
			return err
		}
	}
	ofKind := tx.Exam.Query().Where(entexam.KindEQ(p.kind))
	if running, err := ofKind.Clone().Where(entexam.MemberID(p.examinee.ID), entexam.StateEQ(entexam.StateRunning)).Exist(ctx); running || err != nil {
		return cmp.Or(err, fault.Conflict("One is already running for %s. Wait for it, or stop it.", p.examinee.Edges.Account.Name))
	}
	started, err := ofKind.Where(entexam.StarterID(who.ID), entexam.CreatedAtGT(tx.Now.Add(-time.Hour))).Count(ctx)
	if started >= startsPerHour {
		return fault.RateLimited("You can start %d of these in an hour. Try again later.", startsPerHour)
	}
	return err
}

func dropOldest(ctx context.Context, tx *db.Tx, newest *ent.Exam) error {
	ids, err := tx.Exam.Query().Where(entexam.MemberID(newest.MemberID), entexam.KindEQ(newest.Kind)).Order(ent.Desc(entexam.FieldID)).Offset(kept).IDs(ctx)
	if len(ids) == 0 {
		return err
	}
	if _, err := tx.ExamCase.Delete().Where(examcase.ExamIDIn(ids...)).Exec(ctx); err != nil {
		return err
	}
	_, err = tx.Exam.Delete().Where(entexam.IDIn(ids...)).Exec(ctx)
	return err
}

// Stop aborts an exam. A call under way is still booked, and its answer dropped.
func Stop(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := db.Found(tx.Exam.Query().Where(entexam.ID(id)).ForUpdate(db.NoKey).Only(ctx))
	if err != nil {
		return err
	}
	if err := who.Require(row.BrandID, actor.TeamManage); err != nil || row.State != entexam.StateRunning {
		return err
	}
	return end(ctx, tx, row, inbox.StoppedByPerson)
}

// end finishes an exam or, with a reason, aborts it.
func end(ctx context.Context, tx *db.Tx, row *ent.Exam, reason inbox.Code) error {
	state := entexam.StateFinished
	if reason != "" {
		state = entexam.StateAborted
	}
	live.Touch(tx, row.BrandID)
	return tx.Exam.UpdateOneID(row.ID).SetState(state).SetReason(string(reason)).SetEndedAt(tx.Now).ClearDueAt().Exec(ctx)
}

// graderID keeps a rehearsal, which holds company data, on a model that may see the member's data.
func graderID(kind entexam.Kind, settings setting.Settings, examinee *ent.Member, solverID string) string {
	if kind == entexam.KindRehearsal {
		return model.IDFor(settings, examinee, model.Grading)
	}
	return cmp.Or(settings.ModelIDs[string(model.Grading)], solverID)
}

func encode(value any) json.RawMessage {
	encoded, _ := json.Marshal(value) // Only plain structs come here.
	return encoded
}

func decode[T any](stored json.RawMessage) (value T) {
	_ = json.Unmarshal(stored, &value) // encode wrote it, or there is none yet.
	return value
}
