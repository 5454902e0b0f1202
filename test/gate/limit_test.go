package gate_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAmountsAddUpOverATask(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY", Vars{"askAbove": "100"}))
	o.UpdateSettings(Vars{"exchangeRates": []Vars{{"currency": "GBP", "rate": "1.25"}}})

	split := o.lisaDoes(refund(60), refund(40), refund(0.01))
	split.requireEffects("DONE", "DONE", "WAITING")
	split.requireAsks("ABOVE_AMOUNT")

	o.lisaDoes(refund(80, Vars{"currency": "gbp"})).requireEffects("DONE")
	o.lisaDoes(refund(81, Vars{"currency": "GBP"})).requireAsks("ABOVE_AMOUNT")
	for _, unclear := range []Answer{invoke("shop:refund", Vars{"currency": "USD"}), refund(-5), refund(5, Vars{"currency": "JPY"}), refund(1e30)} {
		o.lisaDoes(unclear).requireAsks("AMOUNT_MISSING")
	}
	o.lisaDoes(refund(5), refund(5)).requireAsks("REPEAT")
	require.Len(t, o.shop.got(), 4)

	inFull := o.lisaDoes(invoke("shop:refund", Vars{"orderId": "7", "currency": "USD"}), refund(100))
	inFull.approve()
	inFull.requireAsks("AMOUNT_MISSING")
}

func TestPastItsDailyCeilingAMemberAsksUntilTheBrandsMidnight(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"), onItsOwn("EXTERNAL"))
	o.setCeiling(o.lisa, 3, "100")

	o.lisaDoes(refund(70)).requireEffects("DONE")
	tooMuch := o.lisaDoes(refund(31))
	tooMuch.requireAsks("DAILY_CEILING")
	tooMuch.approve()
	o.lisaDoes(refund(30), write(kim, "One"), invoke("shop:tag", nil), write(kim, "Two")).requireEffects("DONE", "DONE", "DONE", "WAITING")
	require.JSONEq(t, `{"countToday": 3, "sumToday": "100.00"}`, o.lisa.Get("permissions { countToday sumToday }").Get("permissions").Raw)

	o.pass(13*time.Hour + 59*time.Minute)
	o.lisaDoes(refund(100)).requireAsks("DAILY_CEILING")
	o.pass(time.Minute)
	o.lisaDoes(refund(100)).requireEffects("DONE")
}

func TestParallelTasksShareOneCeiling(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.lisa.Update(Vars{"parallelTasks": 8})
	o.permit(o.lisa, onItsOwn("MONEY"))
	o.setCeiling(o.lisa, nil, "100")
	o.lisa.Pause()
	for range 8 {
		o.begin(o.lisa, nil, refund(30))
	}

	o.lisa.Resume()
	o.quiet()

	require.Len(t, o.shop.got(), 3)
	require.Len(t, o.approvals(o.Owner, "state: PENDING", "id").Get("nodes").Array(), 5)
}

func TestTheEleventhRecipientOfATaskMakesItBulk(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	var contacts []string
	for i := range 11 {
		contacts = append(contacts, fmt.Sprintf("contact%d@example.org", i))
	}
	writeToAll := func() matter {
		return o.does(o.lisa, customer(contacts...),
			write(contacts[0], "News", Vars{"cc": contacts[:9]}), invoke("shop:notify", Vars{"to": contacts[9]}), write(contacts[10], "News"))
	}

	o.permit(o.lisa, onItsOwn("EXTERNAL"), never("BULK_MESSAGE"))
	writeToAll().requireEffects("DONE", "DONE")

	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	task := writeToAll()
	task.requireAsks("BULK")
	require.Equal(t, "BULK_MESSAGE", task.approval("effect").Get("effect").String())

	task.approve(Vars{"fromNowOn": true})
	writeToAll().requireEffects("DONE", "DONE", "DONE")
}
