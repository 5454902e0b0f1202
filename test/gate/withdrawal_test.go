package gate_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/db"
	"tenure/server/work/chain"
	. "tenure/test/scenario"
)

func TestAPauseOrASwitchHoldsAnApprovedEffect(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	switchTo := func(name string, on bool) func() { return func() { o.UpdateSettings(Vars{name: on}) } }

	for sent, halt := range [][2]func(){
		{o.lisa.Pause, o.lisa.Resume},
		{switchTo("aiEnabled", false), switchTo("aiEnabled", true)},
		{switchTo("teamEnabled", false), switchTo("teamEnabled", true)},
	} {
		task := o.lisaDoes(refund(10))
		halt[0]()
		task.approve()
		o.pass(time.Hour)

		task.requireEffects("READY")
		require.Regexp(t, "paused|switched off", task.Card().Reason)
		require.Len(t, o.shop.got(), sent)

		halt[1]()
		o.quiet()

		require.Len(t, o.shop.got(), sent+1)
		require.Equal(t, "IN_REVIEW", task.Status())
	}
}

func TestWhateverEndsTheWorkWithdrawsItsApproval(t *testing.T) {
	t.Parallel()
	o := newOffice(t)

	for name, end := range map[string]func(*Member, matter){
		"Stopped":    func(_ *Member, task matter) { task.Stop() },
		"Cancelled":  func(_ *Member, task matter) { task.SetStatus("CANCELLED", "") },
		"Reassigned": func(_ *Member, task matter) { task.Update(Vars{"assigneeId": o.Owner.ID}) },
		"Archived":   func(member *Member, _ matter) { member.Archive() },
	} {
		member := o.hire(name)
		waiting, held := o.does(member, nil, refund(10)), o.does(member, nil, refund(20))
		member.Pause()
		held.approve()

		end(member, waiting)
		if name != "Archived" {
			end(member, held)
			member.Resume()
		}
		o.pass(time.Minute)

		for _, task := range []matter{waiting, held} {
			require.Equal(t, "WITHDRAWN", task.approval("state").Get("state").String(), name)
			require.Contains(t, o.Owner.Refused("CONFLICT", approve, task.id()).Message, "withdrawn")
		}
	}
	require.Empty(t, o.Decisions(o.Owner))
	require.Empty(t, o.shop.got())
}

func TestAnApprovedEffectIsCheckedAgainAsItLeaves(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.AddRole("No mail", "TASKS_VIEW", "TASKS_EDIT")
	banned, narrowed, demoted := o.lisaDoes(refund(10)), o.lisaDoes(invoke("shop:ship", nil)), o.lisaDoes(write(kim, "Hello"))
	o.lisa.Pause()
	banned.approve()
	narrowed.approve()
	demoted.approve()

	o.permit(o.lisa, never("MONEY"))
	o.lisa.Update(Vars{"workspace": []string{"shop:refund"}, "roleId": o.RoleID("No mail")})
	o.lisa.Resume()
	o.quiet()

	require.Contains(t, banned.results()[0], "It was not run. This is never allowed")
	require.Contains(t, narrowed.results()[0], "outside this AI team member's workspace")
	require.Contains(t, demoted.results()[0], "may not propose mail")
	require.Empty(t, o.shop.got())
	require.Empty(t, o.letters())
}

func TestAChangedToolNeedsAFreshReview(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	operation, letter := o.lisaDoes(refund(10), refund(10)), o.lisaDoes(write(kim, "Hello"), write(kim, "Hello"))
	stale := []Vars{operation.id(), letter.id()}

	o.shop.define("refund", Vars{"title": "Refund an order", "path": "/payouts"})
	o.Owner.Do(saveServer, o.mailServer(Vars{"fromAddress": "board@acme.test"}))
	o.quiet()

	for _, id := range stale {
		o.Owner.Refused("CONFLICT", approve, id)
	}
	operation.requireAsks("UNCLASSIFIED")
	letter.requireEffects("NOT_RUN", "WAITING")

	o.Owner.Do(`mutation($b: ID!) { removeMailServer(brandId: $b) }`, Vars{"b": o.BrandID})
	o.quiet()
	require.Contains(t, letter.results()[1], "The mail server was removed.")
	require.Contains(t, o.lisaDoes(write(kim, "Hello")).results()[0], "no mail server")
}

func TestAPauseHoldsACallWhoseStepWasWaitingForALock(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	model := NewGate(t)
	o.lisa.Becomes(model.Holding(1, Plays(invoke("shop:getOrder", Vars{"orderId": "1"}), Done)))
	task := o.begin(o.lisa, nil)
	model.Reached()

	require.NoError(t, o.DB.Write(t.Context(), func(tx *db.Tx) error {
		err := chain.LockOfTask(t.Context(), tx, task.ID)
		model.Open()
		o.Await("the step to wait", func() (waits bool) {
			require.NoError(t, o.DB.SQL.QueryRowContext(t.Context(),
				`SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory')`).Scan(&waits))
			return waits
		})
		o.lisa.Pause()
		return err
	}))
	o.quiet()
	task.requireEffects("READY")

	o.lisa.Resume()
	o.quiet()
	task.requireEffects("DONE")
}
