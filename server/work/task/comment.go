package task

import (
	"context"
	"slices"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/work/mention"
)

// AddComment adds a person's comment. It answers a member's open question, and a member whom it
// mentions acts on it.
func AddComment(ctx context.Context, tx *db.Tx, who *actor.Actor, id, body string, attachmentIDs []string) (*ent.Comment, error) {
	e, err := openToSay(ctx, tx, who, id, "body", &body)
	if err != nil {
		return nil, err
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

// openToSay opens a task for a person's comment, and tidies and checks its text.
func openToSay(ctx context.Context, tx *db.Tx, who *actor.Actor, id, field string, text *string) (*edit, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Text(field, text, textLimit)
	return e, form.Err()
}

// say stores a person's comment and tells the people on the task. A mention that would reach nobody,
// or the wrong one, is refused.
func (e *edit) say(ctx context.Context, field, body string) (*ent.Comment, error) {
	mentioned, err := mention.Require(ctx, e.tx.Conn, e.BrandID, field, body)
	if err != nil {
		return nil, err
	}
	for _, accountID := range mentioned {
		if e.Private && !audience.TakesPart(e.Task, accountID) {
			if IsConfided(e.Task) {
				return nil, ErrConfided
			}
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

// deliver is bring for a comment that was written in view of the task, and so also answers its brake.
func (e *edit) deliver(ctx context.Context, field string, comment *ent.Comment, reached ...string) error {
	if err := e.releaseBrake(ctx); err != nil {
		return err
	}
	return e.bring(ctx, field, comment, reached...)
}

// bring takes a person's comment to the members that have not been reached yet.
func (e *edit) bring(ctx context.Context, field string, comment *ent.Comment, reached ...string) error {
	lead, err := e.askUp(ctx, comment)
	if err != nil {
		return err
	}
	reached = append(reached, lead...)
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
		if err := e.requireInPerson(ctx, e.Status); err != nil {
			return err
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
		SetCreatedAt(e.tx.Now).SetTaskID(e.ID).SetAuthorID(e.who.ID).SetKind(kind).SetBody(body).SetByAgent(e.who.ByAgent).
		SetMentionIds(slices.Compact(slices.Sorted(slices.Values(mentioned)))).
		Save(db.Later(ctx))
	if err != nil {
		return nil, err
	}
	if err := e.tellChat(ctx, comment); err != nil {
		return nil, err
	}
	return comment, e.save(ctx, "task.commented", nil, nil)
}
