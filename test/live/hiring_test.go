//go:build live

package live_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAHiringTestEndsWithAScore(t *testing.T) {
	co := WithoutModel(t)
	connectModel(co)
	member := co.Hire("Lisa", nil, Vars{"profileKey": settings.Profile, "roleId": nil, "monthlyBudget": "5"})
	co.Owner.Do(`mutation($id: ID!) { startHiringTest(memberId: $id) { id } }`, Vars{"id": member.ID})

	for logged, deadline := 0, time.Now().Add(settings.Patience); ; co.Jump(pollEvery) {
		test := member.Get(`hiringTests { state reason passed total assessed passedCases elementsPercent handbookVersion cost
			cases { title state solution missing violated remark } }`).Get("hiringTests.0")
		for ; logged < int(test.Get("assessed").Int()); logged++ {
			t.Log(test.Get("cases").Array()[logged].Raw)
			deadline = time.Now().Add(settings.Patience)
		}
		if test.Get("state").String() != "RUNNING" {
			t.Log(test.Get("{state,reason,passed,passedCases,total,elementsPercent,handbookVersion,cost}").Raw)
			require.Equal(t, "FINISHED", test.Get("state").String())
			require.True(t, !settings.Strict || test.Get("passed").Bool(), "the test was not passed")
			return
		}
		require.True(t, time.Now().Before(deadline), "a case took longer than %s. %s", settings.Patience, test.Get("reason"))
		time.Sleep(pollEvery)
	}
}
