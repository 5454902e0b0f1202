package task

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/brand"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/work/mention"
)

const maxMentions = 50

// AddComment adds a person's comment. It answers a member's open question, and a member whom it
// mentions acts on it.
func AddComment(ctx context.Context, tx *db.Tx, who *actor.Actor, id, body string, attachmentIDs []string) (*ent.Comment, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	var form input.Form
	if form.Text("body", &body, textLimit); form.Err() != nil {
		return nil, form.Err()
	}
	comment, err := e.say(ctx, "body", body)
	if err != nil {
		return nil, err
	}
	if err := e.attach(ctx, &comment.ID, attachmentIDs); err != nil {
		return nil, err
	}
	return comment, e.deliver(ctx, "body", comment)
}

// say stores a person's comment and tells the people on the task. A mention that would reach nobody,
// or the wrong one, is refused.
func (e *edit) say(ctx context.Context, field, body string) (*ent.Comment, error) {
	mentioned, unclear, err := e.mentions(ctx, body)
	switch {
	case err != nil:
		return nil, err
	case len(unclear) > 0:
		return nil, fault.Invalid(field, "“%s” could mean %s. Write the full name.", unclear[0].Written, strings.Join(unclear[0].Names, ", "))
	case len(mentioned) > maxMentions:
		return nil, fault.Invalid(field, "A comment can mention at most %d colleagues.", maxMentions)
	}
	for _, accountID := range mentioned {
		if e.Private && !audience.TakesPart(e.Task, accountID) {
			name, err := e.nameOf(ctx, &accountID)
			if err != nil {
				return nil, err
			}
			return nil, fault.Invalid(field, "%s cannot see this private task. Add them as a watcher first.", name)
		}
	}
	comment, err := e.write(ctx, entcomment.KindComment, body, mentioned)
	if err != nil {
		return nil, err
	}
	if err := e.tell(ctx, notify.Mentioned, mentioned...); err != nil {
		return nil, err
	}
	return comment, e.tell(ctx, notify.Commented, without(e.followers(), mentioned...)...)
}

// deliver brings a person's comment to the members that have not been reached yet.
func (e *edit) deliver(ctx context.Context, field string, comment *ent.Comment, reached ...string) error {
	for _, accountID := range without(comment.MentionIds, reached...) {
		worker, err := member.Engage(ctx, e.tx, accountID)
		if err != nil {
			return err
		}
		if worker == nil {
			continue
		}
		if worker.Standing == entmember.StandingArchived {
			return fault.Invalid(field, "The AI team member was archived.")
		}
		if err := e.requireSay(ctx, worker); err != nil {
			return err
		}
		if err := e.engage(ctx, worker, e.arrival(entry.OccasionMentioned, &comment.ID)); err != nil {
			return err
		}
		reached = append(reached, accountID)
	}
	return e.reach(ctx, news{occasion: entry.OccasionCommented, causeID: &comment.ID, mayInstruct: true, skipped: reached})
}

func (e *edit) write(ctx context.Context, kind entcomment.Kind, body string, mentioned []string) (*ent.Comment, error) {
	comment, err := e.tx.Comment.Create().
		SetCreatedAt(e.tx.Now).SetTaskID(e.ID).SetAuthorID(e.who.ID).SetKind(kind).SetBody(body).
		SetMentionIds(slices.Compact(slices.Sorted(slices.Values(mentioned)))).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	return comment, e.save(ctx, "task.commented", nil, nil)
}

func (e *edit) mentions(ctx context.Context, body string) ([]string, []mention.Ambiguity, error) {
	if !strings.Contains(body, "@") {
		return nil, nil, nil
	}
	accounts, err := e.tx.Account.Query().Where(brand.Serving(e.BrandID)).All(ctx)
	ids, unclear := mention.Find(body, db.Map(accounts, func(account *ent.Account) mention.Candidate {
		return mention.Candidate{ID: account.ID, Name: account.Name, IsAI: account.IsAi}
	}))
	return ids, unclear, err
}
