package lesson

import (
	"cmp"
	"context"

	"tenure/ent"
	entlesson "tenure/ent/lesson"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/growth/lesson/boundary"
	"tenure/server/org/decision"
	"tenure/server/org/member"
)

// Input is a lesson as a manager words it.
type Input struct {
	Text          string
	AppliesTo     *string
	EveryCustomer *bool
}

func (in *Input) clean(isExample bool) error {
	var form input.Form
	if isExample {
		form.Text("text", &in.Text, textLimit)
	} else {
		form.Line("text", &in.Text, textLimit)
	}
	form.OptionalLine("appliesTo", &in.AppliesTo, appliesToLimit)
	for field, text := range map[string]string{"text": in.Text, "appliesTo": input.Or(in.AppliesTo, "")} {
		if boundary.AsksForMore(text) {
			form.Check(fault.Invalid(field, "What is learned never changes rights, permissions, budget or workspace. Set those in the profile."))
		}
	}
	return form.Err()
}

// Teach gives a member a confirmed lesson.
func Teach(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, in Input) (*ent.Lesson, error) {
	taught, err := member.Lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(in.clean(false), lock(ctx, tx, memberID)); err != nil {
		return nil, err
	}
	if full, err := isFull(ctx, tx.Conn, memberID); full || err != nil {
		return nil, cmp.Or(err, fault.Conflict("An AI team member has at most %d lessons. Delete some first.", maxLessons))
	}
	row, err := insert(ctx, tx, &ent.Lesson{
		BrandID: taught.BrandID, MemberID: memberID, Text: in.Text, AppliesTo: in.AppliesTo, State: entlesson.StateConfirmed, PersonID: &who.ID, DecidedAt: tx.Now,
	})
	if err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, "lesson.taught", row, nil, fields(row))
}

// Confirm has a manager stand behind a lesson, in a new wording if one is given.
func Confirm(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in *Input) (*ent.Lesson, error) {
	row, err := manage(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	if row.State == entlesson.StateReplaced {
		return nil, fault.Conflict("A newer lesson has replaced this one. Change that instead.")
	}
	update := tx.Lesson.UpdateOneID(id).SetState(entlesson.StateConfirmed).SetDoubt("").SetPersonID(who.ID).SetDecidedAt(tx.Now)
	action := "lesson.confirmed"
	if in != nil {
		if err := in.clean(row.IsExample); err != nil {
			return nil, err
		}
		action = "lesson.updated"
		db.Put(in.AppliesTo, update.SetText(in.Text).SetAppliesTo, update.ClearAppliesTo)
		if in.Text != row.Text || input.Or(in.AppliesTo, "") != input.Or(row.AppliesTo, "") {
			update.ClearCues() // Nobody sees them, so nobody could correct those that no longer fit.
		}
		if input.Or(in.EveryCustomer, false) {
			update.ClearCustomerName().SetCustomerKey("")
		}
	}
	saved, err := update.Save(ctx)
	if err == nil && !Applies(row) {
		err = decision.CloseMatter(ctx, tx, who, decision.Accepted, id)
	}
	if err != nil {
		return nil, err
	}
	if err := shelve(ctx, tx, saved); err != nil {
		return nil, err
	}
	return saved, record(ctx, tx, who, action, row, fields(row), fields(saved))
}

// Delete deletes a lesson.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := manage(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return err
	}
	if err := remove(ctx, tx, who, row); err != nil {
		return err
	}
	return record(ctx, tx, who, "lesson.deleted", row, fields(row), nil)
}

// manage takes the lock of a lesson's member, and reads the lesson again under it.
func manage(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, right actor.Right) (*ent.Lesson, error) {
	row, err := db.Found(tx.Lesson.Query().Where(entlesson.ID(id), Visible(who)).Only(ctx))
	if err != nil {
		return nil, err
	}
	if err := who.Require(row.BrandID, right); err != nil {
		return nil, err
	}
	if err := lock(ctx, tx, row.MemberID); err != nil {
		return nil, err
	}
	return db.Found(tx.Lesson.Query().Where(entlesson.ID(id)).WithTask().Only(ctx))
}
