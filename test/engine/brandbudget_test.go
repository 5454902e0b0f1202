package engine_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/money"
	"tenure/server/guard/meter"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestABrandsBudgetHoldsAllOfItsMembersAndNoOthers(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	other := co.OtherBrand("Globex", "Gina Globex")
	co.UpdateBrand(Vars{"monthlyBudget": "10"})
	lisa, tom := co.Hire("Lisa", Plays(costing(8, Done))), co.Hire("Tom", Plays(costing(2, TakeOn), costing(1, Done)))

	finish(co, lisa, "First")
	waiting := finish(co, tom, "Second")
	co.Pass(24 * time.Hour)

	require.Equal(t, 2000, tom.Prompts()[0].MaxOutputTokens)
	requireCard(t, waiting, "QUEUED", "BRAND_BUDGET")
	require.Equal(t, "BRAND_BUDGET", co.Brand("hold { code }").Get("hold.code").String())
	require.Equal(t, 1, told(co, co.Owner, "BRAND_BUDGET_LOW"))
	require.Equal(t, 1, told(co, co.Owner, "BRAND_BUDGET_USED_UP"))
	requireCard(t, finish(other, other.Hire("Ida", Plays(Done)), "Elsewhere"), "DONE", "")
	require.Equal(t, []string{"REPORT"}, other.Notifications(other.Owner))

	co.Pass(untilNextMonth)
	requireCard(t, waiting, "DONE", "")
}

func TestTheShareOfASessionThatNeverReturnsGoesBackToTheBrand(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	co.UpdateBrand(Vars{"monthlyBudget": "1000"})
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(Done))
	task := co.Assign(lisa, "First")
	gate.Reached()
	task.Stop()
	co.Jump(12 * time.Minute)

	co.UpdateBrand(Vars{"monthlyBudget": "20"})

	requireCard(t, finish(co, co.Hire("Tom", Plays(Done)), "Second"), "DONE", "")
}

// dearest never reports, and bills the most that each call can cost: a token for every byte, all of
// them written to the cache, and the longest reply allowed.
func dearest(billedSoFar *atomic.Int64) modelserver.Brain {
	var counted atomic.Int64
	next := endless()
	return func(ctx context.Context, prompt modelserver.Prompt) Answer {
		size := meter.SizeOf(llm.Request{System: prompt.System, Tools: prompt.Tools, Messages: prompt.Messages})
		if prompt.Turn() > 0 {
			size = meter.Size{Counted: int(counted.Load())}
			size.AddResults(prompt.Messages[len(prompt.Messages)-1])
		}
		usage := llm.Usage{CacheWrite: size.Bound(), Output: prompt.MaxOutputTokens}
		counted.Store(int64(usage.CacheWrite + usage.Output))
		billedSoFar.Add(int64(3*usage.CacheWrite + 2*usage.Output))
		return billed(next(ctx, prompt), usage)
	}
}

func TestFiftyMembersRacingOnOneBrandBudgetNeverExceedIt(t *testing.T) {
	t.Parallel()
	const limit = 12 * money.Unit
	co := WithoutModel(t)
	co.SaveModel(Vars{"cacheWritePrice": "3", "contextTokens": 2_000_000})
	co.AddProcess(true)
	co.UpdateBrand(Vars{"monthlyBudget": limit.String()})
	co.UpdateSettings(Vars{"teamEnabled": false, "sessionSteps": 3, "maxSessions": 100})
	var providerBilled atomic.Int64
	var tasks []Task
	for i := range 50 {
		tasks = append(tasks, co.Assign(co.Hire(fmt.Sprint("Racer ", i), dearest(&providerBilled)), "Count for ever"))
	}

	co.UpdateSettings(Vars{"teamEnabled": true})
	co.Await("every member to run out", func() bool {
		co.Pass(2 * time.Second)
		waiting := co.Owner.Do(`query($b: ID!) { work(brandId: $b) { nodes { reason { code } } } }`, Vars{"b": co.BrandID})
		return len(waiting.Get(`nodes.#(reason.code=="BRAND_BUDGET")#`).Array()) == len(tasks)
	})

	budget := co.Brand("budget { spent reserved }").Get("budget")
	spent := amount(t, budget.Get("spent").String())
	require.LessOrEqual(t, spent, limit)
	require.Greater(t, spent, limit*95/100, "the budget is put to use")
	require.Equal(t, money.Amount(providerBilled.Load()), spent)
	require.Equal(t, "0.00", budget.Get("reserved").String())
	require.Equal(t, 1, told(co, co.Owner, "BRAND_BUDGET_USED_UP"))

	var leastSlack, mostSlack int
	require.NoError(t, co.DB.SQL.QueryRowContext(t.Context(), `SELECT min(reserved - cost), max(reserved - cost) FROM charges`).Scan(&leastSlack, &mostSlack))
	require.Equal(t, [2]int{2, 2}, [2]int{leastSlack, mostSlack}, "every call cost its whole reservation, but for rounding")
}
