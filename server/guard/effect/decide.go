package effect

import (
	"context"
	"maps"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/guard/verdict"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/event"
)

const (
	remarkLimit = 2000
	maxChanges  = 200
)

var confirmationWord = phrase.New("DELETE")

// Confirmation is the word that an approver has to type, or nil.
func Confirmation(row *ent.Effect) *phrase.Text {
	if row.Type != string(permit.PermanentDeletion) {
		return nil
	}
	return &confirmationWord
}

// Approval is a person's yes.
type Approval struct {
	// Changes maps arguments, by name or path, to new values.
	Changes      map[string]any
	FromNowOn    bool
	Confirmation string
	// SeenLetterID is the mail that has overtaken the step, as the approver was shown it.
	SeenLetterID string
}

// Approve lets an effect run. An edit passes the same checks as the member's own call.
func (g Gate) Approve(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, yes Approval) (*ent.Effect, error) {
	h, err := holdPending(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if err := requireWord(h.Effect, yes.Confirmation); err != nil {
		return nil, err
	}
	if err := h.requireSeen(ctx, yes.SeenLetterID); err != nil {
		return nil, err
	}
	by, err := doerOf(ctx, tx.Conn, h.Effect)
	if err != nil {
		return nil, err
	}
	plan, err := g.replan(ctx, tx.Conn, by, h.Effect)
	if refusal := fault.From(err); refusal != nil {
		return nil, fault.Conflict("This can no longer be approved, so reject it. %s", refusal.Text)
	}
	if err == nil && len(yes.Changes) > 0 {
		proposed := plan
		plan, err = g.edit(ctx, tx.Conn, by, h.Effect, yes.Changes)
		if err == nil && !audience.CanSee(who, by.Task) && addsFile(proposed, plan) {
			err = fault.Invalid("changes", "You cannot read this task, so you cannot add one of its files.")
		}
	}
	if err != nil {
		return nil, err
	}
	found, err := judge(ctx, tx, by, plan, id)
	if err != nil {
		return nil, err
	}
	if found.Refused {
		return nil, errNever
	}
	if yes.FromNowOn {
		if err := allowFromNowOn(ctx, tx, who, h.Effect); err != nil {
			return nil, err
		}
	}

	update := h.update().SetApproval(enteffect.ApprovalApproved).SetDeciderID(who.ID).SetDecidedAt(tx.Now).SetFromNowOn(yes.FromNowOn).
		SetState(enteffect.StateReady).SetDueAt(tx.Now.Add(offerEvery))
	action := "effect.approved"
	if edited := encode(plan.Arguments); edited != h.Arguments {
		action = "effect.changed_and_approved"
		update.SetProposed(h.Arguments).SetArguments(edited).SetFingerprint(plan.Fingerprint).SetSystemID(plan.SystemID).SetTitle(plan.Title).SetSummary(plan.Summary).
			SetRecipients(plan.Recipients).SetNewRecipients(found.newRecipients).SetBulk(found.bulk).SetCurrency(plan.Currency).SetValue(found.value)
		db.Put(plan.Amount, update.SetAmount, update.ClearAmount)
	}
	if err := h.save(ctx, update); err != nil {
		return nil, err
	}
	if err := decision.CloseOnEffect(ctx, tx, who, decision.Accepted, h.Effect); err != nil {
		return nil, err
	}
	if err := outbox.Add(ctx, tx, Job, id); err != nil {
		return nil, err
	}
	judged, err := wasJudged(ctx, tx.Conn, h.Effect)
	// What a newer mail has made necessary is no fault of the member's.
	if changed := action != "effect.approved"; err == nil && (changed && h.OvertakerID == nil || !changed && !judged) {
		_, err = verdict.Record(ctx, tx, who, verdict.OfEffect(h.Effect), approvalOf(h.Effect))
	}
	if err != nil {
		return nil, err
	}
	if err := event.EmitApproval(ctx, tx, h.Effect); err != nil {
		return nil, err
	}
	return h.Effect, h.record(ctx, who, action)
}

// Reject keeps an effect from running. The member goes on, knowing the reason.
func Reject(ctx context.Context, tx *db.Tx, who *actor.Actor, id, reason string) (*ent.Effect, error) {
	h, err := holdPending(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	var form input.Form
	if form.Text("reason", &reason, remarkLimit); form.Err() != nil {
		return nil, form.Err()
	}
	update := h.update().SetApproval(enteffect.ApprovalRejected).SetDeciderID(who.ID).SetRemark(reason)
	if err := h.drop(ctx, who, update, decision.Returned, "effect.rejected"); err != nil {
		return nil, err
	}
	if err := event.EmitApproval(ctx, tx, h.Effect); err != nil {
		return nil, err
	}
	if mayHaveHappened(h.Effect) || h.OvertakerID != nil { // "It went out yesterday" or "she has written again" must neither demote the member nor become a lesson.
		return h.Effect, nil
	}
	_, err = verdict.Record(ctx, tx, who, verdict.OfEffect(h.Effect), verdict.Judgement{Kind: entverdict.KindRejected, Remark: reason})
	return h.Effect, err
}

// Reveal logs that the actor is shown an approval without its masks.
func Reveal(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Effect, error) {
	row, err := GetApproval(ctx, tx.Conn, who, id)
	if err != nil {
		return nil, err
	}
	return row, (&held{Effect: row, tx: tx}).record(ctx, who, "effect.revealed")
}

// MayAllowFromNowOn says why the actor cannot free an effect's tool for good, or is nil.
func MayAllowFromNowOn(who *actor.Actor, row *ent.Effect) error {
	if permit.IsPersonal(row.Reasons) {
		return fault.Conflict("A step with a person's mail or calendar behind it needs their approval each time.")
	}
	if row.Executor == ByChat {
		return fault.Conflict("A reply that people from outside may read needs an approval each time.")
	}
	if !row.Classified {
		return fault.Conflict("This operation has to be classified before it can run without asking.")
	}
	return who.Require(row.BrandID, actor.TeamManage)
}

func allowFromNowOn(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Effect) error {
	if err := MayAllowFromNowOn(who, row); err != nil {
		return err
	}
	_, err := permit.Change(ctx, tx, who, row.MemberID, func(_ *ent.Member, terms *permit.Terms) error {
		if row.Bulk {
			if err := terms.Allow(permit.BulkMessage, row.Tool); err != nil {
				return err
			}
		}
		return terms.Allow(permit.Type(row.Type), row.Tool)
	})
	return err
}

// holdPending locks an approval. Of several people who decide at once, only the first finds it pending.
func holdPending(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*held, error) {
	if _, err := GetApproval(ctx, tx.Conn, who, id); err != nil {
		return nil, err
	}
	h, err := hold(ctx, tx, id)
	switch {
	case err != nil:
		return nil, err
	case *h.Approval == enteffect.ApprovalWithdrawn:
		return nil, fault.Conflict("This approval has been withdrawn.")
	case *h.Approval == enteffect.ApprovalExpired || *h.Approval == enteffect.ApprovalPending && isDue(h.ExpiresAt, tx.Now):
		return nil, fault.Conflict("This approval has expired.")
	case *h.Approval != enteffect.ApprovalPending:
		return nil, fault.Conflict("This has already been decided.")
	}
	return h, nil
}

func (g Gate) edit(ctx context.Context, conn db.Conn, by Doer, row *ent.Effect, changes map[string]any) (*Plan, error) {
	if len(changes) > maxChanges {
		return nil, fault.Invalid("changes", "Keep this to %d entries.", maxChanges)
	}
	switch edited := encode(changes); {
	case strings.Count(edited, preview.Dots) > strings.Count(row.Arguments, preview.Dots):
		return nil, fault.Invalid("changes", "A changed value still has a mask in it. Reveal the approval, then change it.")
	case strings.Contains(edited, "⟨U+"):
		return nil, fault.Invalid("changes", "A changed value still has the ⟨U+…⟩ mark of an invisible character in it. Remove that mark.")
	}
	arguments := Arguments(row.Arguments)
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		if err := preview.Set(arguments, path, changes[path]); err != nil {
			return nil, fault.Invalid("changes", "This change is not possible: %s", err.Error())
		}
	}
	plan, err := g.plan(ctx, conn, by, row.Executor, row.Tool, Arguments(encode(arguments)))
	if refusal := fault.From(err); refusal != nil {
		return nil, fault.Invalid("changes", "This change is not possible: %s", refusal.Text)
	}
	return plan, err
}

func addsFile(before, after *Plan) bool {
	had := db.Index(before.Files, func(file *ent.File) string { return file.ID })
	return slices.ContainsFunc(after.Files, func(file *ent.File) bool { return had[file.ID] == nil })
}

func requireWord(row *ent.Effect, typed string) error {
	if word := Confirmation(row); word != nil && !isWord(typed, *word) {
		return fault.Invalid("confirmation", "This deletes something for good. Type %s to confirm.", *word)
	}
	return nil
}

func isWord(typed string, word phrase.Text) bool {
	typed = input.OneLine(typed)
	return strings.EqualFold(typed, word.In(lang.English)) || strings.EqualFold(typed, word.In(lang.German))
}
