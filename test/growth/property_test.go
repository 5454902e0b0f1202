package growth_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"tenure/ent"
	entdraw "tenure/ent/draw"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/effect"
	"tenure/server/guard/verdict"
	"tenure/server/org/auth"
	. "tenure/test/scenario"
)

// career is one member's life in one area. Its actions are rows made by the test, since sessions are slow.
type career struct {
	*office
	ledger
	dice    *rand.Rand
	member  *Member
	owner   *actor.Actor
	entry   *ent.Entry
	models  [2]string
	doneBy  map[string]int
	actions []*ent.Effect
}

func TestTheRulesHoldUnderConcurrentAndRepeatedJobs(t *testing.T) {
	t.Parallel()
	o := newOffice(t, nil)
	models, seen := [2]string{o.ModelID, o.SaveModel(Vars{"name": "second"})}, map[string]bool{}
	for seed := range uint64(8) {
		dice := rand.New(rand.NewPCG(seed, 0))
		limits := thresholds{2 + dice.IntN(3), 1 + dice.IntN(6), 1 + dice.IntN(3), 30, 20 + dice.IntN(50), dice.IntN(20)}
		o.UpdateSettings(Vars{
			"promotionStreak": limits.streak, "promotionWindow": limits.window, "demotionCases": limits.cases, "demotionDays": limits.days,
			"spotCheckPercent": limits.percent, "spotCheckMinPercent": limits.minPercent,
		})
		c := &career{office: o, dice: dice, models: models, doneBy: map[string]int{}, ledger: ledger{thresholds: limits, automatic: seed%3 == 0, objected: map[string]time.Time{}}}
		c.begin(fmt.Sprint("Member ", seed))
		for step := range 30 {
			c.step()
			c.deliver()
			c.compare(fmt.Sprintf("seed %d, step %d, %+v", seed, step, limits))
		}
		for _, event := range c.history {
			seen[event] = true
		}
	}
	require.Len(t, seen, 6, "the dice reach every kind of milestone")
}

func (c *career) begin(name string) {
	c.member = c.hire(name)
	c.does(setAutomatic, c.member.ID, Vars{"on": c.automatic})
	var err error
	c.entry, err = c.DB.Read().Entry.Get(c.T.Context(), c.give(c.member, nil).Card().EntryID)
	require.NoError(c.T, err)
	c.owner, err = auth.Actor(c.T.Context(), c.DB.Read(), c.Owner.ID)
	require.NoError(c.T, err)
}

func (c *career) step() {
	switch roll := c.dice.IntN(20); {
	case c.proposed && roll < 9:
		c.Owner.Do(grant, Vars{"id": proposals(c.member)[0]})
		c.release("PROMOTED")
	case c.proposed && roll < 12:
		c.Owner.Do(notNow, Vars{"id": proposals(c.member)[0]})
		c.startOver("DEFERRED")
	case c.free && roll < 7:
		for range 1 + c.dice.IntN(6) {
			c.actions = append(c.actions, c.insert(nil))
			c.act()
		}
	case roll < 16:
		for range 1 + c.dice.IntN(3) {
			c.decide()
		}
		c.weigh(c.Clock.Now())
	case roll == 16:
		c.pass(time.Duration(1+c.dice.IntN(25))*day + time.Hour)
	case roll == 17:
		c.model++
		c.member.Update(Vars{"modelId": c.models[c.model%2]})
		c.startOver("MODEL_CHANGED")
	case c.revocable:
		c.Owner.Do(revoke, Vars{"id": c.member.Get("milestones { nodes { id canRevoke } }").Get("milestones.nodes.#(canRevoke==true).id").String()})
		c.hold("REVOKED")
	case c.free:
		c.Owner.Do(setPermission, Vars{"id": c.member.ID, "rules": []Vars{}})
		c.hold()
	default:
		c.Owner.Do(setPermission, Vars{"id": c.member.ID, "rules": []Vars{onItsOwn("SHIPPING")}})
		c.release()
	}
}

// decide is one person's decision, whose jobs wait for those of the others in its step.
func (c *career) decide() {
	ctx := c.T.Context()
	open, err := db.OrNil(c.draws().Where(entdraw.VerdictIDIsNil()).First(ctx))
	require.NoError(c.T, err)
	switch roll := c.dice.IntN(12); {
	case open != nil && roll < 5:
		c.Owner.Do(review, Vars{"id": open.ID, "fine": true})
		c.approve(c.doneBy[open.EffectID])
	case open != nil && roll < 7:
		c.Owner.Do(review, Vars{"id": open.ID, "fine": false, "reason": "No."})
		c.object(open.EffectID, c.Clock.Now())
	case len(c.actions) > 0 && c.free && roll == 7:
		wrong := c.actions[c.dice.IntN(len(c.actions))]
		c.record(wrong, entverdict.KindCorrected)
		c.object(wrong.ID, c.Clock.Now())
	case roll == 8:
		c.record(c.insert(new(enteffect.ApprovalRejected)), entverdict.KindRejected)
		c.object("", c.Clock.Now())
	default:
		c.record(c.insert(new(enteffect.ApprovalApproved)), entverdict.KindApproved)
		c.approve(c.model)
	}
}

func (c *career) insert(approval *enteffect.Approval) *ent.Effect {
	ctx := c.T.Context()
	row, err := db.Write(ctx, c.DB, func(tx *db.Tx) (*ent.Effect, error) {
		row, err := tx.Effect.Create().SetCreatedAt(tx.Now).SetBrandID(c.BrandID).SetMemberID(c.member.ID).SetEntryID(c.entry.ID).SetTaskID(c.entry.SubjectID).
			SetExecutor(effect.ByOperation).SetTool("shop:ship").SetSystemID(c.shopID).SetTitle("Do ship").SetSummary("").SetType("SHIPPING").SetClassified(true).
			SetArguments("{}").SetCallKey("").SetFingerprint("").SetRationale("").SetRecipients(nil).SetNewRecipients(nil).SetCurrency("").SetReasons(nil).
			SetState(enteffect.StateDone).SetSentAt(tx.Now).SetNillableApproval(approval).Save(ctx)
		if err != nil || approval != nil {
			return row, err
		}
		// Two jobs for one action must count it once.
		return row, db.Steps(slices.Repeat([]func() error{func() error { return outbox.Add(ctx, tx, effect.DrawJob, row.ID) }}, 2)...)
	})
	require.NoError(c.T, err)
	c.doneBy[row.ID] = c.model
	return row
}

func (c *career) record(judged *ent.Effect, kind entverdict.Kind) {
	_, err := db.Write(c.T.Context(), c.DB, func(tx *db.Tx) (*ent.Verdict, error) {
		return verdict.Record(c.T.Context(), tx, c.owner, verdict.OfEffect(judged), verdict.Judgement{Kind: kind})
	})
	require.NoError(c.T, err)
}

// deliver runs every job twice, in any order and side by side.
func (c *career) deliver() {
	for {
		waiting, err := outbox.Waiting(c.T.Context(), c.DB.Read())
		if require.NoError(c.T, err); len(waiting) == 0 {
			return
		}
		var workers errgroup.Group
		workers.SetLimit(4)
		for _, i := range rand.Perm(2 * len(waiting)) {
			workers.Go(func() error { return c.Worker.Answer(c.T.Context(), waiting[i/2]) })
		}
		require.NoError(c.T, workers.Wait())
	}
}

func (c *career) draws() *ent.DrawQuery {
	return c.DB.Read().Draw.Query().Where(entdraw.MemberID(c.member.ID), entdraw.Drawn(true)).Order(entdraw.ByNumber())
}

func (c *career) compare(where string) {
	got := c.member.Get("trackRecord { streak cases onItsOwn } permissions { level } promotionProposals { id } milestones { nodes { kind } }")
	checks, err := c.draws().Count(c.T.Context())
	require.NoError(c.T, err)
	number := func(path string) int { return int(got.Get(path).Int()) }
	require.Equal(c.T, Vars{
		"free": c.free, "proposed": c.proposed, "streak": c.inARow, "cases": c.openCases(c.Clock.Now()), "actions": len(c.actions), "checks": c.checks,
		"history": append([]string{}, c.history...),
	}, Vars{
		"free": got.Get("permissions.level").String() != "ONBOARDING", "proposed": number("promotionProposals.#") == 1,
		"streak": number("trackRecord.0.streak"), "cases": number("trackRecord.0.cases"), "actions": number("trackRecord.0.onItsOwn"), "checks": checks,
		"history": Strings(got.Get("milestones.nodes.@reverse.#.kind")),
	}, where)
}
