package lesson

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	entarticle "tenure/ent/article"
	entdecision "tenure/ent/decision"
	entlesson "tenure/ent/lesson"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/instruction"
	"tenure/server/org/decision"
	"tenure/server/work/citation"
	"tenure/server/work/knowledge"
)

const factTitleLimit = 80

// ProposeForTeam puts a lesson before whoever manages the brand's knowledge.
func ProposeForTeam(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, as entlesson.ProposedAs) (*ent.Lesson, error) {
	row, err := manage(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	return propose(ctx, tx, who, row, as)
}

// ProposeOwn is ProposeForTeam for a member, and for one of its own rules that it was given in this work.
func ProposeOwn(ctx context.Context, tx *db.Tx, who *actor.Actor, work *ent.Entry, text string, as entlesson.ProposedAs) error {
	if err := lock(ctx, tx, work.MemberID); err != nil {
		return err
	}
	ids, err := citation.OfEntry(ctx, tx.Conn, work.ID)
	if err != nil {
		return err
	}
	given, err := tx.Lesson.Query().Where(entlesson.IDIn(ids...), entlesson.MemberID(work.MemberID)).WithTask().All(ctx)
	for _, row := range given {
		if strings.Contains(strings.ToLower(input.OneLine(text)), strings.ToLower(strings.TrimRight(row.Text, "."))) {
			_, err := propose(ctx, tx, who, row, as)
			return err
		}
	}
	return cmp.Or(err, fault.Invalid("lesson", "This is none of the rules that you were given for this task."))
}

func propose(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Lesson, as entlesson.ProposedAs) (*ent.Lesson, error) {
	id := row.ID
	if row.ProposedAs != nil {
		return nil, fault.Conflict("This lesson has already been proposed for everyone.")
	}
	if err := requireFitForTeam(row); err != nil {
		return nil, err
	}
	learner, err := tx.Member.Get(ctx, row.MemberID)
	if err != nil {
		return nil, err
	}
	inChargeID, err := decision.OpenMatter(ctx, tx, decision.Matter{Kind: entdecision.KindTeamLesson, ID: id, Member: learner, Task: row.Edges.Task})
	if inChargeID == "" {
		return nil, cmp.Or(err, fault.Conflict("Nobody in this brand has the right “%s”, so nobody could adopt it.", actor.KnowledgeManage.Label()))
	}
	if row, err = tx.Lesson.UpdateOneID(id).SetProposedAs(as).SetProposerID(who.ID).Save(ctx); err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, "lesson.proposed", row, nil, audit.Fields{"lesson": row.Text, "kind": string(as)})
}

// Adopt makes a proposed lesson a fact, or a line in the instructions for everyone.
func Adopt(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Lesson, error) {
	row, err := manageProposed(ctx, tx, who, id, decision.Accepted)
	if err != nil {
		return nil, err
	}
	if err := requireFitForTeam(row); err != nil {
		return nil, err
	}
	owner, err := tx.Brand.Get(ctx, row.BrandID)
	if err != nil {
		return nil, err
	}
	if *row.ProposedAs == entlesson.ProposedAsInstruction {
		err = instruction.AddLine(ctx, tx, who, owner, Worded(row))
	} else {
		fact := knowledge.Content{Title: input.Or(row.AppliesTo, input.Clip(row.Text, factTitleLimit)), Body: row.Text}
		_, err = knowledge.Save(ctx, tx, who, knowledge.Input{Content: fact, BrandID: row.BrandID, Kind: new(entarticle.KindFact)})
	}
	if err != nil {
		return nil, err
	}
	if row, err = tx.Lesson.UpdateOneID(id).SetAdopted(true).Save(ctx); err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, "lesson.adopted", row, nil, audit.Fields{"lesson": row.Text, "kind": string(*row.ProposedAs)})
}

// Decline leaves a proposed lesson to its own member.
func Decline(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Lesson, error) {
	if _, err := manageProposed(ctx, tx, who, id, decision.Returned); err != nil {
		return nil, err
	}
	row, err := tx.Lesson.UpdateOneID(id).ClearProposedAs().ClearProposerID().Save(ctx)
	if err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, "lesson.declined", row, nil, audit.Fields{"lesson": row.Text})
}

func manageProposed(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, outcome decision.Outcome) (*ent.Lesson, error) {
	row, err := manage(ctx, tx, who, id, actor.KnowledgeManage)
	if err != nil {
		return nil, err
	}
	if row.ProposedAs == nil || row.Adopted {
		return nil, fault.Conflict("This has already been decided.")
	}
	return row, decision.CloseMatter(ctx, tx, who, outcome, id)
}

func requireFitForTeam(row *ent.Lesson) error {
	switch {
	case row.IsExample || !Applies(row):
		return fault.Conflict("Only a rule that applies can be one for everyone.")
	case row.CustomerKey != "":
		return fault.Conflict("This lesson is tied to one customer. Free it from that first.")
	case row.Edges.Task != nil && row.Edges.Task.Private:
		return fault.Conflict("This lesson comes from a task that is now private, so it stays with that task.")
	}
	return nil
}
