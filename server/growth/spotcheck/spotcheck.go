// Package spotcheck puts an even share of what members do on their own before a person.
package spotcheck

import (
	"context"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entdraw "tenure/ent/draw"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/growth/trackrecord"
	"tenure/server/guard/verdict"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
)

// Step adds one action's share to an area's credit. A whole share draws the action.
func Step(credit, share int) (left int, drawn bool) {
	if credit += share; credit >= trackrecord.Whole {
		return credit - trackrecord.Whole, true
	}
	return credit, false
}

// Draw counts an effect that a member has run on its own, once, and opens a spot check if it is its turn.
func Draw(ctx context.Context, tx *db.Tx, effectID string) error {
	done, err := tx.Effect.Query().Where(enteffect.ID(effectID)).WithTask().Only(ctx)
	if err != nil {
		return err
	}
	if err := tx.Serialize(ctx, "draw "+done.MemberID); err != nil {
		return err
	}
	if counted, err := tx.Draw.Query().Where(entdraw.EffectID(effectID)).Exist(ctx); counted || err != nil {
		return err
	}
	area := verdict.AreaOf(done)
	last, err := db.OrNil(tx.Draw.Query().Where(entdraw.MemberID(done.MemberID), entdraw.EffectType(string(area.Effect)), entdraw.Tool(area.Tool)).
		Order(ent.Desc(entdraw.FieldNumber)).First(ctx))
	if err != nil {
		return err
	}
	record, err := trackrecord.Open(ctx, tx.Conn, done.MemberID)
	if err != nil {
		return err
	}
	standing, err := record.Standing(ctx, area)
	if err != nil {
		return err
	}

	id, before := ulid.Make().String(), input.Or(last, ent.Draw{})
	credit, drawn := Step(before.Credit, standing.Share(record.Settings))
	if drawn {
		if drawn, err = open(ctx, tx, id, done); err != nil {
			return err
		}
		if !drawn { // Nobody who may review it can see its task, so the next action takes its turn.
			credit = trackrecord.Whole - 1
		}
	}
	return tx.Draw.Create().SetID(id).SetCreatedAt(tx.Now).SetBrandID(done.BrandID).SetMemberID(done.MemberID).SetTaskID(done.TaskID).SetEffectID(effectID).
		SetEffectType(string(area.Effect)).SetTool(area.Tool).SetNumber(before.Number + 1).SetCredit(credit).SetDrawn(drawn).Exec(ctx)
}

func open(ctx context.Context, tx *db.Tx, id string, done *ent.Effect) (bool, error) {
	doer, err := tx.Member.Get(ctx, done.MemberID)
	if err != nil {
		return false, err
	}
	matter := decision.Matter{Kind: entdecision.KindSpotCheck, ID: id, Member: doer, Task: done.Edges.Task}
	inChargeID, err := decision.OpenMatter(ctx, tx, matter)
	if err != nil || inChargeID == "" {
		return false, err
	}
	people, err := decision.WhoHears(ctx, tx.Conn, matter, inChargeID)
	if err != nil {
		return false, err
	}
	return true, notify.Send(ctx, tx, notify.Notice{Kind: notify.SpotCheck, BrandID: done.BrandID, ActorID: doer.AccountID, MemberID: doer.ID, TaskID: done.TaskID}, people...)
}

// Review takes a person's word on a spot check. Of several at once, only the first counts.
func Review(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, fine bool, reason *string) (*ent.Draw, error) {
	check, err := db.Found(tx.Draw.Query().Where(entdraw.ID(id), entdraw.Drawn(true), entdraw.HasTaskWith(audience.Visible(who))).ForUpdate().Only(ctx))
	if err != nil {
		return nil, err
	}
	var form input.Form
	if form.Check(who.Require(check.BrandID, actor.ApprovalsDecide)); check.VerdictID != nil {
		form.Check(fault.Conflict("This has already been decided."))
	}
	judged, outcome := verdict.Judgement{Kind: entverdict.KindCheckObjected, Remark: verdict.Reason(&form, reason, !fine)}, decision.Returned
	if fine {
		judged.Kind, outcome = entverdict.KindCheckFine, decision.Accepted
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	done, err := tx.Effect.Query().Where(enteffect.ID(check.EffectID)).WithTask().Only(ctx)
	if err != nil {
		return nil, err
	}
	row, err := verdict.Record(ctx, tx, who, verdict.OfEffect(done), judged)
	if err != nil {
		return nil, err
	}
	if err := decision.CloseMatter(ctx, tx, who, outcome, id); err != nil {
		return nil, err
	}
	if err := verdict.Log(ctx, tx, who, "effect.spot_checked", done.Edges.Task, row); err != nil {
		return nil, err
	}
	return tx.Draw.UpdateOneID(id).SetVerdictID(row.ID).Save(ctx)
}
