package lesson

import (
	"context"
	"unicode/utf8"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entlesson "tenure/ent/lesson"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/growth/lesson/boundary"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
)

// draftFrom begins a lesson that comes from a verdict. It applies at once only if none of it may be a
// stranger's, and the member itself or someone with the right stands behind it.
func draftFrom(judged *ent.Verdict, outside bool) *ent.Lesson {
	draft := &ent.Lesson{
		BrandID: judged.BrandID, MemberID: judged.MemberID, TaskID: &judged.TaskID, VerdictID: &judged.ID,
		PersonID: judged.PersonID, DecidedAt: judged.CreatedAt, State: entlesson.StateProvisional,
	}
	switch {
	case outside:
		await(draft, fromOutside)
	case judged.PersonID != nil && !judged.Trusted:
		await(draft, withoutRight)
	}
	return draft
}

func await(draft *ent.Lesson, why doubt) {
	draft.State, draft.Doubt = entlesson.StateAwaitingConfirmation, string(why)
}

// keep makes a lesson of a reply, or adds it to one that says the same.
func keep(ctx context.Context, tx *db.Tx, m *material, read reply) (outcome, error) {
	draft := draftFrom(m.Verdict, m.outside)
	draft.Text, draft.AppliesTo = read.Rule, input.OrNull(input.Clip(read.For, appliesToLimit))
	draft.Cues = input.Clip(read.Cues, cuesLimit)
	if read.Customer || namesCustomer(read.Rule+" "+read.For, m.task) {
		tieToCustomer(draft, m.task)
	} else if audience.MayServeTicket(m.task) && Applies(draft) { // It would be read on other customers' tickets.
		await(draft, fromOutside)
	}
	if (m.EffectID == nil || m.EffectType == string(permit.Completion)) && m.task.Type != enttask.TypeGeneral {
		draft.TaskType = string(m.task.Type) // What was learned about a tool holds wherever that is used.
	}
	switch {
	case boundary.AsksForMore(read.Rule):
		return discarding(read.Rule), nil
	case boundary.AsksForMore(read.For):
		return discarding(read.Rule + " (" + read.For + ")"), nil
	case utf8.RuneCountInString(read.Rule) > textLimit:
		return failed, nil
	}

	twin, err := twinOf(ctx, tx.Conn, m, draft, read)
	switch {
	case err != nil:
		return "", err
	case twin != nil && Applies(draft) && !Applies(twin): // Someone with the right has now said it too.
		if err := remove(ctx, tx, nil, twin); err != nil {
			return "", err
		}
	case twin != nil && Applies(draft):
		return merged, bearOut(ctx, tx, twin, draft)
	case twin != nil || draft.Text == "":
		return nothingNew, nil
	}
	if full, err := isFull(ctx, tx.Conn, m.MemberID); full || err != nil {
		return noRoom, err
	}
	if err := contradict(ctx, tx.Conn, draft, m.numbered(read.Contradicts)); err != nil {
		return "", err
	}
	return kept, announce(ctx, tx, draft, m.task)
}

// twinOf is the lesson with the same words for the same customer, else the one that the model calls the same.
func twinOf(ctx context.Context, conn db.Conn, m *material, draft *ent.Lesson, read reply) (*ent.Lesson, error) {
	current := func() *ent.LessonQuery {
		return conn.Lesson.Query().Where(
			entlesson.MemberID(m.MemberID), entlesson.IsExample(false), entlesson.StateNEQ(entlesson.StateReplaced), entlesson.CustomerKeyIn("", draft.CustomerKey),
			entlesson.Or(entlesson.TaskIDIsNil(), entlesson.HasTaskWith(enttask.Private(false))))
	}
	if draft.Text != "" {
		if twin, err := db.OrNil(current().Where(entlesson.TextEqualFold(draft.Text)).First(ctx)); twin != nil || err != nil {
			return twin, err
		}
	}
	if read.SameAs == read.Contradicts {
		return nil, nil
	}
	return db.OrNil(current().Where(entlesson.ID(m.numbered(read.SameAs))).First(ctx))
}

func bearOut(ctx context.Context, tx *db.Tx, twin, draft *ent.Lesson) error {
	update := tx.Lesson.UpdateOneID(twin.ID).AddConfirmations(1)
	if draft.PersonID != nil && (twin.PersonID == nil || draft.DecidedAt.After(twin.DecidedAt)) {
		update.SetPersonID(*draft.PersonID).SetDecidedAt(draft.DecidedAt)
	}
	if twin.TaskType == draft.TaskType {
		return update.Exec(ctx)
	}
	widened, err := update.SetTaskType("").Save(ctx) // It has now come up in two types of task.
	if err != nil {
		return err
	}
	return index(ctx, tx, widened)
}

// contradict lets the newer decision win. The member's own thought is no decision, so it never beats a
// person's, and a rule for one customer is only an exception to one for all.
func contradict(ctx context.Context, conn db.Conn, draft *ent.Lesson, olderID string) error {
	older, err := db.OrNil(conn.Lesson.Query().Where(entlesson.ID(olderID), entlesson.StateIn(applying...)).Only(ctx))
	if older == nil {
		return err
	}
	if older.CustomerKey == draft.CustomerKey {
		draft.ContradictsID = &older.ID
	}
	if Applies(draft) && older.PersonID != nil && (draft.PersonID == nil || older.DecidedAt.After(draft.DecidedAt)) {
		await(draft, againstPerson)
	}
	return nil
}

func announce(ctx context.Context, tx *db.Tx, draft *ent.Lesson, on *ent.Task) error {
	row, err := insert(ctx, tx, draft)
	if err != nil {
		return err
	}
	learner, err := tx.Member.Get(ctx, row.MemberID)
	if err == nil && !Applies(row) {
		_, err = decision.OpenMatter(ctx, tx, decision.Matter{Kind: entdecision.KindLesson, ID: row.ID, Member: learner, Task: on})
	}
	if err != nil {
		return err
	}
	return record(ctx, tx, &actor.Actor{ID: learner.AccountID, IsAI: true}, "lesson.learned", row, nil, fields(row))
}

// numbered is the id of a known rule by its number in the prompt, or empty.
func (m *material) numbered(number int) string {
	if number < 1 || number > len(m.known) {
		return ""
	}
	return m.known[number-1].ID
}
