package verdict

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
)

// Feedback is a piece of finished work with all that decides who may still judge it.
type Feedback struct {
	Task   *ent.Task
	Entry  *ent.Entry
	Member *ent.Member
	// Given is the verdicts on the entry so far.
	Given []*ent.Verdict
}

// OfEntries reads the verdicts on entries, oldest first.
func OfEntries(ctx context.Context, conn db.Conn, entryIDs ...string) ([]*ent.Verdict, error) {
	return conn.Verdict.Query().Where(entverdict.EntryIDIn(entryIDs...), entverdict.Echo(false)).Order(entverdict.ByID()).All(ctx)
}

// Ratings lists how people rated the result.
func (f Feedback) Ratings() []*ent.Verdict {
	return slices.DeleteFunc(slices.Clone(f.Given), func(row *ent.Verdict) bool {
		return row.Kind != entverdict.KindRatedGood && row.Kind != entverdict.KindRatedBad
	})
}

// Objections lists what people said against an effect after it had happened.
func (f Feedback) Objections(done *ent.Effect) []*ent.Verdict {
	return slices.DeleteFunc(slices.Clone(f.Given), func(row *ent.Verdict) bool {
		return row.WorkID != done.ID || row.Kind != entverdict.KindCorrected && row.Kind != entverdict.KindCheckObjected
	})
}

// RateRefusal says why the actor cannot rate the result now, or is nil.
func (f Feedback) RateRefusal(who *actor.Actor) error {
	switch err := f.requireJudge(who); {
	case err != nil:
		return err
	case f.Entry.State != entry.StateDone || f.Entry.SubjectKind != entry.SubjectKindTask:
		return fault.Conflict("There is no result to rate yet.")
	case isAmong(who, f.Ratings()):
		return fault.Conflict("You have already rated this result.")
	}
	return nil
}

// CorrectRefusal says why the actor cannot call an effect wrong now, or is nil.
func (f Feedback) CorrectRefusal(who *actor.Actor, done *ent.Effect, settings setting.Settings, now time.Time) error {
	switch err := f.requireJudge(who); {
	case err != nil:
		return err
	case done.State != enteffect.StateDone || done.Type == string(permit.Read):
		return fault.Conflict("Only a step that has taken effect can have been wrong.")
	case !InTime(*done.SentAt, settings, now):
		return fault.Conflict("This step is more than %d days old. Rate the task's result instead.", settings.CorrectionDays)
	case isAmong(who, f.Objections(done)):
		return fault.Conflict("You have already objected to this step.")
	}
	return nil
}

// InTime reports whether work of this age can still be corrected.
func InTime(done time.Time, settings setting.Settings, now time.Time) bool {
	return !now.After(done.AddDate(0, 0, settings.CorrectionDays))
}

func (f Feedback) requireJudge(who *actor.Actor) error {
	switch {
	case who.IsAI || !audience.CanSee(who, f.Task):
		return fault.NotFound()
	case who.ID == f.Entry.RequesterID || who.ID == f.Member.SupervisorID:
		return nil
	}
	return who.Require(f.Task.BrandID, actor.TeamView)
}

func isAmong(who *actor.Actor, given []*ent.Verdict) bool {
	return slices.ContainsFunc(given, func(row *ent.Verdict) bool { return input.Or(row.PersonID, "") == who.ID })
}

// Rate records a thumb. A bad one also counts against whatever the member did on its own for that result.
func Rate(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID string, good bool, reason *string) (*ent.Verdict, error) {
	f, err := hold(ctx, tx, entryID)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Check(f.RateRefusal(who))
	judged := Judgement{Kind: entverdict.KindRatedBad, Remark: Reason(&form, reason, !good)}
	if form.Err() != nil {
		return nil, form.Err()
	}
	result, err := OfResult(ctx, tx.Conn, f.Task, f.Entry)
	if err != nil {
		return nil, err
	}
	if good {
		judged.Kind = entverdict.KindRatedGood
	} else if err := echo(ctx, tx, who, result, judged); err != nil {
		return nil, err
	}
	return f.record(ctx, tx, who, "work.rated", result, judged)
}

func echo(ctx context.Context, tx *db.Tx, who *actor.Actor, result Work, judged Judgement) error {
	done, err := tx.Effect.Query().
		Where(enteffect.EntryID(result.EntryID), enteffect.ApprovalIsNil(), enteffect.StateEQ(enteffect.StateDone), enteffect.TypeNEQ(string(permit.Read))).
		Order(ent.Desc(enteffect.FieldID)).All(ctx)
	reached := []Area{result.Area}
	judged.echo = true
	for _, work := range db.Map(done, OfEffect) {
		if !work.Alone || slices.Contains(reached, work.Area) {
			continue
		}
		reached = append(reached, work.Area)
		if _, err := Record(ctx, tx, who, work, judged); err != nil {
			return err
		}
	}
	return err
}

// Correct records that an effect was wrong. It undoes nothing.
func Correct(ctx context.Context, tx *db.Tx, who *actor.Actor, effectID, reason string) (*ent.Verdict, error) {
	done, err := db.Found(tx.Effect.Get(ctx, effectID))
	if err != nil {
		return nil, err
	}
	f, err := hold(ctx, tx, done.EntryID)
	if err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Check(f.CorrectRefusal(who, done, settings, tx.Now))
	judged := Judgement{Kind: entverdict.KindCorrected, Remark: Reason(&form, &reason, true)}
	if form.Err() != nil {
		return nil, form.Err()
	}
	return f.record(ctx, tx, who, "effect.corrected", OfEffect(done), judged)
}

// Reason cleans the field "reason", which an objection requires.
func Reason(form *input.Form, reason *string, objects bool) string {
	if form.OptionalText("reason", &reason, RemarkLimit); reason == nil && objects {
		form.Check(fault.Invalid("reason", "Say what was wrong, so that the AI team member can learn from it."))
	}
	return input.Or(reason, "")
}

// hold makes feedback on one entry take turns, so that a double click counts once.
func hold(ctx context.Context, tx *db.Tx, entryID string) (f Feedback, err error) {
	if err := tx.Serialize(ctx, "feedback "+entryID); err != nil {
		return f, err
	}
	if f.Entry, err = db.Found(tx.Entry.Get(ctx, entryID)); err != nil {
		return f, err
	}
	if f.Member, err = db.Found(tx.Member.Get(ctx, f.Entry.MemberID)); err != nil {
		return f, err
	}
	if f.Task, err = db.Found(tx.Task.Get(ctx, f.Entry.SubjectID)); err != nil {
		return f, err
	}
	f.Given, err = OfEntries(ctx, tx.Conn, entryID)
	return f, err
}

func (f Feedback) record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, work Work, judged Judgement) (*ent.Verdict, error) {
	row, err := Record(ctx, tx, who, work, judged)
	if err != nil {
		return nil, err
	}
	return row, Log(ctx, tx, who, action, f.Task, row)
}

// Log audits a verdict under its task, so that it shares the task's privacy.
func Log(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, on *ent.Task, row *ent.Verdict) error {
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: on.BrandID, Action: action, SubjectID: on.ID, SubjectName: on.Title, Private: on.Private,
		After: audit.Fields{"verdict": string(row.Kind), "reason": row.Remark},
	})
}
