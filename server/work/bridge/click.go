package bridge

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent/bridgepost"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/wire/chatapp"
)

// decide takes a click only from whom the card was sent to, with their rights of now, and only if the same
// buttons would be shown again.
func (x Exchange) decide(ctx context.Context, tx *db.Tx, from addressee, click *chatapp.Click) error {
	if from.person == nil {
		return fault.Forbidden("You are not linked with an account in Tenure. Write to me to get a link.")
	}
	id, _, _ := strings.Cut(input.Storable(click.Token), " ")
	post, err := db.Found(tx.BridgePost.Query().Where(
		bridgepost.ID(id), bridgepost.BridgeID(from.app.ID), bridgepost.KindEQ(bridgepost.KindApproval), bridgepost.UserKey(from.userKey), bridgepost.AccountID(from.person.ID),
	).Only(ctx))
	if err != nil {
		return err
	}
	row, err := effect.GetApproval(ctx, tx.Conn, from.person, *post.EffectID)
	if err != nil || row.State != enteffect.StateWaiting {
		return cmp.Or(err, fault.Conflict("This has already been decided."))
	}
	card, err := cardOf(ctx, tx.Conn, post, from, true)
	switch {
	case err != nil:
	case card.Choice == nil || card.Choice.Token != click.Token:
		err = fault.Conflict("This approval has changed since it was shown. Decide it in Tenure.")
	case click.Approved && strings.TrimSpace(click.Reason) != "":
		err = fault.Conflict("A reason goes only with a rejection. Clear it to approve, or change the step in Tenure.")
	case click.Approved:
		_, err = x.Gate.Approve(ctx, tx, from.person, row.ID, effect.Approval{})
	case strings.TrimSpace(click.Reason) == "":
		err = fault.Invalid("reason", "A rejection needs its reason, which the AI team member learns from. Write it in the box, then press Reject again.")
	default:
		_, err = effect.Reject(ctx, tx, from.person, row.ID, click.Reason)
	}
	return err
}
