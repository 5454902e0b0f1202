package bridge

import (
	"context"
	"slices"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/ent/bridgelink"
	"tenure/ent/bridgepost"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/presence"
)

// Mirror answers effect.MirrorJob. It brings the chats in line with an approval as that stands now, so it does
// not matter how often it runs.
func Mirror(ctx context.Context, tx *db.Tx, effectID string) error {
	if err := tx.Serialize(ctx, "chat approval "+effectID); err != nil {
		return err
	}
	posts, err := tx.BridgePost.Query().Where(bridgepost.EffectID(effectID)).Order(bridgepost.ByID()).ForUpdate(db.NoKey).All(ctx)
	if err != nil {
		return err
	}
	row, err := db.OrNil(tx.Effect.Query().Where(enteffect.ID(effectID), enteffect.HasTask()).WithTask().Only(ctx))
	if row == nil {
		return err
	}
	for _, post := range posts {
		switch {
		case post.State == bridgepost.StateHeld && effect.HasEnded(row):
			err = settle(ctx, tx, post, row)
		case post.Kind == bridgepost.KindApproval && post.MessageKey != "" && post.State != bridgepost.StateWaiting:
			err = refresh(ctx, tx, post)
		}
		if err != nil {
			return err
		}
	}
	if row.State != enteffect.StateWaiting {
		return nil
	}
	return ask(ctx, tx, row, posts)
}

// settle gives a held reply the outcome of its effect.
func settle(ctx context.Context, tx *db.Tx, post *ent.BridgePost, ended *ent.Effect) error {
	state, problem := bridgepost.StateDropped, ended.Problem
	switch {
	case ended.State == enteffect.StateDone:
		state, problem = bridgepost.StateSent, ""
	case ended.State == enteffect.StateFailed:
		state = bridgepost.StateFailed
	case *ended.Approval == enteffect.ApprovalRejected:
		problem = phrase.New("It was rejected.").String()
	}
	if err := tx.BridgePost.UpdateOne(post).SetState(state).SetProblem(problem).ClearDueAt().Exec(ctx); err != nil {
		return err
	}
	if err := conclude(ctx, tx, post, state); err != nil || state != bridgepost.StateDropped || *ended.Approval == enteffect.ApprovalWithdrawn {
		return err
	}
	return tellAsker(ctx, tx, post, phrase.New("An answer to you was not approved for its thread. You can read it in Tenure."))
}

func refresh(ctx context.Context, tx *db.Tx, post *ent.BridgePost) error {
	to, err := addresseeOf(ctx, tx.Conn, post)
	if err != nil || !to.app.Enabled {
		return err
	}
	card, err := cardOf(ctx, tx.Conn, post, to, true)
	if err != nil || effect.Fingerprint(card) == post.Shown {
		return err
	}
	return offer(ctx, tx, post.ID)
}

// ask sends an approval to the person in charge and their deputies, in each chat that they have linked.
func ask(ctx context.Context, tx *db.Tx, row *ent.Effect, posts []*ent.BridgePost) error {
	roster, err := presence.RosterOf(ctx, tx.Conn, row.BrandID)
	if err != nil {
		return err
	}
	apps, err := tx.Bridge.Query().Where(entbridge.BrandID(row.BrandID), entbridge.Enabled(true)).All(ctx)
	if err != nil {
		return err
	}
	for _, app := range apps {
		links, err := tx.BridgeLink.Query().Where(bridgelink.BridgeID(app.ID), bridgelink.AccountIDIn(roster.WithDeputies(*row.InChargeID)...)).All(ctx)
		if err != nil {
			return err
		}
		for _, link := range links {
			person, err := auth.Actor(ctx, tx.Conn, *link.AccountID)
			if err != nil {
				return err
			}
			may, err := effect.MayDecideStep(ctx, tx.Conn, person, row, row.Edges.Task)
			if err != nil {
				return err
			}
			if !may || slices.ContainsFunc(posts, func(post *ent.BridgePost) bool {
				return post.Kind == bridgepost.KindApproval && post.BridgeID == app.ID && post.UserKey == link.UserKey
			}) {
				continue
			}
			draft := addressee{app, placeOfLink(link), link.UserKey, person}.draft(tx, bridgepost.KindApproval)
			if err := queue(ctx, tx, draft.SetEffectID(row.ID).SetTaskID(row.TaskID)); err != nil {
				return err
			}
		}
	}
	return nil
}
