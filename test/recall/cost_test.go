package recall_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/base/money"
	. "tenure/test/scenario"
)

const readCost = `query($brand: ID!, $from: Date, $until: Date, $member: ID) {
	costReport(brandId: $brand, from: $from, until: $until, memberId: $member) {
		from until total { cost calls promptTokens }
		byMember { member { account { name } } spending { cost } }
		byModel { name removed spending { cost } }
		byUseCase { useCase spending { cost } }
	} }`

func TestTheCostReportAgreesWithTheBudgets(t *testing.T) {
	t.Parallel()
	co := New(t)
	brand := Vars{"brand": co.BrandID}
	report := func(filter Vars) gjson.Result {
		read := co.Owner.Do(readCost, brand, filter)
		for _, split := range []string{"byMember", "byModel", "byUseCase"} {
			var sum money.Amount
			for _, cost := range Strings(read.Get(split + ".#.spending.cost")) {
				amount, err := money.Parse(cost)
				require.NoError(t, err)
				sum += amount
			}
			require.Equal(t, read.Get("total.cost").String(), sum.String(), split)
		}
		return read
	}
	spent := func() string { return co.Brand("budget { spent }").Get("budget.spent").String() }
	dearID := co.SaveModel(Vars{"name": "dear", "inputPrice": "50", "outputPrice": "100"})
	lisa, tom := co.Hire("Lisa", Always(TakeOn, Done)), co.Hire("Tom", Plays(TakeOn, Done), Vars{"modelId": dearID})
	rival := co.OtherBrand("Rival", "Rita Rival")
	rival.Assign(rival.Hire("Rob", Plays(TakeOn, Done)), "Spy")
	co.Assign(lisa, "Count the stock")
	co.Assign(tom, "Count the cash")
	co.Settle()
	write(co, "Filthy sofa", "Brush it.")
	embedderID := co.SaveModel(startEmbedder(co, 0).input(nil))
	co.Settle()
	tom.Archive()
	for _, id := range []string{dearID, embedderID} {
		co.Owner.Do(`mutation($id: ID!) { removeModel(id: $id) }`, Vars{"id": id})
	}

	march := report(nil)
	require.Equal(t, spent(), march.Get("total.cost").String())
	require.Equal(t, `["2027-03-01","2027-03-31"]`, march.Get("[from,until]").Raw)
	require.JSONEq(t, `[{"account": {"name": "Tom"}}, {"account": {"name": "Lisa"}}, null]`, march.Get("byMember.#.member").Raw)
	require.Equal(t, `[["dear",true],["stand-in",false],["meanings",true]]`, march.Get("byModel.#.[name,removed]").Raw)
	require.Equal(t, []string{"WORK", "EMBEDDING"}, Strings(march.Get("byUseCase.#.useCase")))
	ofLisa := report(Vars{"member": lisa.ID})
	require.Equal(t, lisa.Get("costThisMonth").Get("costThisMonth").String(), ofLisa.Get("total.cost").String())
	require.EqualValues(t, len(lisa.Prompts()), ofLisa.Get("total.calls").Int())
	require.Positive(t, ofLisa.Get("total.promptTokens").Int())
	require.Equal(t, []string{"EMBEDDING"}, Strings(report(Vars{"member": co.BrandID}).Get("byUseCase.#.useCase")))

	co.Pass(21*24*time.Hour + 13*time.Hour + 30*time.Minute) // April has begun in Berlin, but not in UTC.
	co.Assign(lisa, "Count again")
	co.Settle()
	require.Positive(t, report(nil).Get("total.cost").Float())
	require.Equal(t, spent(), report(Vars{"from": "2027-04-01", "until": "2027-04-01"}).Get("total.cost").String())
	require.Equal(t, march.Raw, report(Vars{"until": "2027-03-31"}).Raw)

	report(Vars{"from": "2026-01-01", "until": "2027-12-31"})
	require.Equal(t, "from", co.Owner.Refused("INVALID", readCost, brand, Vars{"from": "2025-12-31", "until": "2027-12-31"}).Field)
	require.Equal(t, "until", co.Owner.Refused("INVALID", readCost, brand, Vars{"from": "2027-03-02", "until": "2027-03-01"}).Field)
	co.Invite("Kim Lee", "hr").Refused("FORBIDDEN", readCost, brand)
}
