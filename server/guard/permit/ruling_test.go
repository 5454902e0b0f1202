package permit_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/money"
	"tenure/server/guard/permit"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "3000") != nil {
		os.Exit(1)
	}
	m.Run()
}

var (
	anyTool   = rapid.SampledFrom([]string{"send_email", "shop:refund"})
	anyType   = rapid.SampledFrom([]permit.Type{permit.Internal, permit.External, permit.Money, permit.BulkMessage})
	anyAmount = rapid.Map(rapid.IntRange(0, 10), func(units int) money.Amount { return money.Amount(units) * money.Unit })
	seldom    = rapid.SampledFrom([]bool{false, false, false, true})
)

func drawTerms(t *rapid.T) permit.Terms {
	terms := permit.Terms{DailyCount: rapid.Ptr(rapid.IntRange(0, 5), true).Draw(t, "count"), DailySum: rapid.Ptr(anyAmount, true).Draw(t, "sum")}
	for range rapid.IntRange(0, 8).Draw(t, "rules") {
		rule := permit.Rule{
			Effect:     anyType.Draw(t, "effect"),
			Permission: rapid.SampledFrom([]permit.Permission{permit.OnItsOwn, permit.OnItsOwn, permit.WithApproval, permit.Never}).Draw(t, "permission"),
		}
		if rapid.Bool().Draw(t, "for a tool") {
			rule.Tool = new(anyTool.Draw(t, "tool"))
		}
		if seldom.Draw(t, "limited") {
			rule.AskAbove = new(anyAmount.Draw(t, "above"))
		}
		if next := terms; next.SetRules(append(slices.Clone(terms.Rules), rule)) == nil {
			terms = next
		}
	}
	return terms
}

func drawCase(t *rapid.T) permit.Case {
	c := permit.Case{
		Type: anyType.Draw(t, "type"), Tool: anyTool.Draw(t, "tool"), Classified: !seldom.Draw(t, "unclassified"),
		NewRecipient: seldom.Draw(t, "new"), Bulk: seldom.Draw(t, "bulk"), Repeat: seldom.Draw(t, "repeat"), HasAmount: rapid.Bool().Draw(t, "has amount"),
		TaskSum: anyAmount.Draw(t, "task"), Today: permit.Tally{Count: rapid.IntRange(0, 5).Draw(t, "today"), Sum: anyAmount.Draw(t, "spent")},
	}
	if c.HasAmount && !seldom.Draw(t, "unreadable") {
		c.Value = new(anyAmount.Draw(t, "value"))
	}
	return c
}

func TestOnlyWhatAManagerFreedRunsAndOnlyWithinItsLimits(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		terms, c := drawTerms(t), drawCase(t)
		freed := func(effect permit.Type) bool {
			return slices.ContainsFunc(terms.Rules, func(r permit.Rule) bool {
				return r.Effect == effect && r.Permission == permit.OnItsOwn && (r.Tool == nil || *r.Tool == c.Tool)
			})
		}
		if !terms.Rule(c).Runs() {
			return
		}

		require.True(t, c.Classified && !c.NewRecipient && c.HasAmount == (c.Value != nil))
		require.True(t, !c.Bulk || freed(permit.BulkMessage))
		if above := terms.RuleFor(c.Type, c.Tool).AskAbove; above != nil {
			require.LessOrEqual(t, c.TaskSum+*c.Value, *above)
		}
		if c.Type != permit.Internal {
			require.True(t, freed(c.Type) && !c.Repeat)
			require.True(t, terms.DailyCount == nil || c.Today.Count < *terms.DailyCount)
			require.True(t, terms.DailySum == nil || c.Value == nil || *c.Value == 0 || c.Today.Sum+*c.Value <= *terms.DailySum)
		}
	})
}

func TestAGraverCaseIsNeverTreatedMoreLightly(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		terms, c := drawTerms(t), drawCase(t)
		graver := c
		rapid.SampledFrom([]func(){
			func() { graver.Classified = false },
			func() { graver.NewRecipient = true },
			func() { graver.Bulk = true },
			func() { graver.Repeat = true },
			func() { graver.HasAmount, graver.Value = true, nil },
			func() { graver.TaskSumUnclear = true },
			func() { graver.TaskSum += money.Unit },
			func() { graver.Today = permit.Tally{Count: c.Today.Count + 1, Sum: c.Today.Sum + money.Unit} },
		}).Draw(t, "worsening")()

		before, after := terms.Rule(c), terms.Rule(graver)
		require.True(t, before.Runs() || !after.Runs())
		require.True(t, after.Refused || !before.Refused)
	})
}

func TestABanOnAToolHoldsWhateverItsClassAndTheOrderOfTheRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		terms, c := drawTerms(t), drawCase(t)
		shuffled := terms
		shuffled.Rules = rapid.Permutation(terms.Rules).Draw(t, "order")
		require.Equal(t, terms.Rule(c), shuffled.Rule(c))

		terms.Rules = append(terms.Rules, permit.Rule{Effect: permit.Shipping, Tool: &c.Tool, Permission: permit.Never})
		require.True(t, terms.Rule(c).Refused)
		c.Type = permit.Read
		require.True(t, terms.Rule(c).Refused)
	})
}

func TestFromNowOnFreesItsToolAndNoOther(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		terms, c := drawTerms(t), drawCase(t)
		if c.Bulk = false; terms.Rule(c).Refused {
			return
		}
		freed, other := terms, c
		other.Tool = "crm:pay"

		require.NoError(t, freed.Allow(c.Type, c.Tool))

		require.NotContains(t, freed.Rule(c).Asks, permit.ByRule)
		require.Equal(t, terms.Rule(other), freed.Rule(other))
		if above := terms.RuleFor(c.Type, c.Tool).AskAbove; above != nil {
			require.Equal(t, above, freed.RuleFor(c.Type, c.Tool).AskAbove)
		}
	})
}
