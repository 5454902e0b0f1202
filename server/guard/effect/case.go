package effect

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
)

// What has happened, may have happened or is about to counts against every limit.
var counting = []enteffect.State{enteffect.StateReady, enteffect.StateSending, enteffect.StateDone, enteffect.StateUnknown}

// judgement is a ruling with the facts that it rests on.
type judgement struct {
	permit.Ruling
	bulk          bool
	newRecipients []string
	value         money.Amount
}

// judge rules on a plan. ownID is the effect's own row, if it has one, which must not count against it.
func judge(ctx context.Context, tx *db.Tx, by Doer, plan *Plan, ownID string) (judgement, error) {
	if by.Mandate != nil {
		return judgeAction(ctx, tx.Conn, by, plan, ownID)
	}
	if plan.Type == permit.Read {
		return judgement{Ruling: by.Terms.Rule(permit.Case{Type: plan.Type, Tool: plan.Tool, Cautions: plan.Asks})}, nil
	}
	// A member's tasks can run side by side, and they share its ceiling.
	if err := tx.Serialize(ctx, "gate "+by.Member.ID); err != nil {
		return judgement{}, err
	}
	// A chain counts as one task, so that splitting work up gets round no limit.
	if err := tx.Serialize(ctx, "gate "+by.Task.ChainID); err != nil {
		return judgement{}, err
	}
	earlier, err := tx.Effect.Query().
		Where(enteffect.HasTaskWith(enttask.ChainID(by.Task.ChainID)), enteffect.IDNEQ(ownID), enteffect.TypeNEQ(string(permit.Read)), enteffect.StateIn(counting...)).
		Select(enteffect.FieldTool, enteffect.FieldType, enteffect.FieldState, enteffect.FieldArguments, enteffect.FieldCallKey,
			enteffect.FieldRecipients, enteffect.FieldValue, enteffect.FieldReasons).
		All(ctx)
	if err != nil {
		return judgement{}, err
	}
	c := permit.Case{Type: plan.Type, Tool: plan.Tool, Classified: plan.Classified, HasAmount: plan.HasAmount, Cautions: plan.Asks}
	if c.Today, err = today(ctx, tx.Conn, by.Member, ownID); err != nil {
		return judgement{}, err
	}
	if by.Settings.Restore != nil {
		if c.Restored, err = PredatesRestore(ctx, tx.Conn, by.Task); err != nil {
			return judgement{}, err
		}
	}
	var found judgement
	if rate, known := by.Settings.Rate(plan.Currency); known && plan.Amount != nil {
		found.value = plan.Amount.Times(rate)
		c.Value = &found.value
	}

	known, reached := slices.Concat(by.Task.CustomerAddresses, plan.Known), slices.Clone(plan.Recipients)
	arguments, key := encode(plan.Arguments), callKey(plan)
	for _, done := range earlier {
		reached = append(reached, done.Recipients...)
		if done.State == enteffect.StateDone {
			known = append(known, done.Recipients...)
		}
		if done.Type == string(plan.Type) {
			c.TaskSum += done.Value
			c.TaskSumUnclear = c.TaskSumUnclear || done.Value == 0 && slices.Contains(done.Reasons, string(permit.AmountMissing))
		}
		// After a person's change, both versions count: the member must not follow it up with its own.
		c.Repeat = c.Repeat || done.Tool == plan.Tool && plan.Type != permit.Completion && (done.Arguments == arguments || done.CallKey == key)
	}
	found.newRecipients = slices.DeleteFunc(slices.Clone(plan.Recipients), func(recipient string) bool { return slices.Contains(known, recipient) })
	if slices.Contains(plan.Asks, permit.OnBehalf) { // A morning's replies, each read by its sender, are no mailing.
		reached = slices.Clone(plan.Recipients)
	}
	slices.Sort(reached)
	found.bulk = len(plan.Recipients) > 0 && len(slices.Compact(reached)) > permit.BulkAbove
	c.NewRecipient, c.Bulk = len(found.newRecipients) > 0, found.bulk
	found.Ruling = by.Terms.Rule(c)
	return found, nil
}

// Today is what a member, which comes with its brand, has done on its own on the brand's present day.
func Today(ctx context.Context, conn db.Conn, member *ent.Member) (permit.Tally, error) {
	return today(ctx, conn, member, "")
}

func today(ctx context.Context, conn db.Conn, member *ent.Member, exceptID string) (tally permit.Tally, err error) {
	local := brand.Local(member.Edges.Brand, conn.Now)
	midnight := time.Date(local.Year(), local.Month(), local.Day(), 0, 0, 0, 0, local.Location())
	// One that a pause has held overnight counts on the day that it leaves.
	err = conn.Each(ctx, `
		SELECT count(*), coalesce(sum(value), 0)::bigint FROM effects
		WHERE member_id = $1 AND (created_at >= $2 OR sent_at >= $2) AND id <> $3
			AND approval IS NULL AND type NOT IN ('READ', 'INTERNAL') AND state IN ('READY', 'SENDING', 'DONE', 'UNKNOWN')`,
		[]any{member.ID, midnight, exceptID}, func(rows *sql.Rows) error { return rows.Scan(&tally.Count, &tally.Sum) })
	return tally, err
}
