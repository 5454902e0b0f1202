package ticket

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	entletter "tenure/ent/letter"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/notify"
	"tenure/server/wire/letter"
	"tenure/server/work/task"
)

const reasonLimit = 500

// takeBounce holds a delivery report, and notes a failure on the mail that it is about.
func (in *intake) takeBounce(ctx context.Context, mail *letter.Letter, draft *ent.Letter) (*ent.Letter, error) {
	report := input.Or(mail.Bounced, letter.Bounced{})
	reply, err := db.OrNil(in.tx.Letter.Query().Where(
		entletter.BrandID(draft.BrandID), entletter.MessageID(report.ID), entletter.MessageIDNEQ(""),
		entletter.StateIn(entletter.StateSending, entletter.StateSent, entletter.StateUnknown)).First(ctx))
	if err != nil {
		return nil, err
	}
	sent, err := db.OrNil(effect.SentAs(in.tx.Conn, draft.BrandID, report.ID).Only(ctx))
	switch {
	case err != nil:
		return nil, err
	case reply != nil:
		draft.TaskID = reply.TaskID
	case sent != nil:
		draft.TaskID = &sent.TaskID
	}
	row, err := in.hold(ctx, draft, Bounce, mail.Sign)
	isKnown := reply != nil && reply.Bounce != "" || sent != nil && sent.Bounce != ""
	if err != nil || draft.TaskID == nil || report.Delayed || isKnown {
		return row, err
	}

	errand, err := task.Hold(ctx, in.tx, *draft.TaskID)
	if err != nil {
		return nil, err
	}
	reason := input.Clip(input.OneLine(strings.Join(report.Recipients, ", ")+" "+cmp.Or(report.Reason, draft.Subject, draft.FromAddress, mail.Sign)), reasonLimit)
	var inCharge []string
	if sent != nil {
		work, err := in.tx.Entry.Get(ctx, sent.EntryID)
		if err != nil {
			return nil, err
		}
		if inCharge, err = []string{work.RequesterID}, effect.NoteBounce(ctx, in.tx, sent.ID, reason); err != nil {
			return nil, err
		}
	}
	if reply != nil {
		if inCharge, err = append(inCharge, input.Or(reply.AuthorID, in.keeperID)), in.unanswer(ctx, errand, reply, reason); err != nil {
			return nil, err
		}
	}
	return row, cmp.Or(errand.Log(ctx, "task.mail_bounced", nil, nil), errand.Tell(ctx, notify.MailBounced, inCharge...))
}

// unanswer shows that the customer still waits, unless a later reply has gone out. No member is woken,
// since it could only write to the same address again.
func (in *intake) unanswer(ctx context.Context, errand *task.Errand, reply *ent.Letter, reason string) error {
	if err := in.tx.Letter.UpdateOne(reply).SetBounce(reason).Exec(ctx); err != nil {
		return err
	}
	later, err := in.tx.Letter.Query().Where(entletter.TaskID(errand.Task.ID), entletter.IDGT(reply.ID), entletter.StateEQ(entletter.StateSent)).Exist(ctx)
	if later || err != nil {
		return err
	}
	return in.tx.Ticket.UpdateOneID(errand.Task.ID).ClearAnsweredAt().Exec(ctx)
}
