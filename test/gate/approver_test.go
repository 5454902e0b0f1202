package gate_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func (m matter) inCharge() string {
	m.o.T.Helper()
	return m.approval("inCharge { name }").Get("inCharge.name").String()
}

func TestAnApprovalLeftLyingRemindsAndThenGoesUpTheLine(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	sam, hanna := o.approver("Sam Lead"), o.approver("Hanna Head")
	o.updatePerson(sam, "Role of Sam Lead", hanna.ID)
	o.lisa.Update(Vars{"supervisorId": sam.ID})
	task := o.lisaDoes(refund(10))

	o.pass(4*time.Hour - time.Minute)
	require.Equal(t, []string{"APPROVAL"}, o.Notifications(sam))
	o.pass(time.Minute)
	o.pass(19 * time.Hour)
	require.Equal(t, []string{"APPROVAL_REMINDER", "APPROVAL"}, o.Notifications(sam))
	require.Equal(t, "Sam Lead", task.inCharge())

	o.pass(time.Hour)
	o.pass(72 * time.Hour)
	require.Equal(t, []string{"APPROVAL_ESCALATED"}, o.Notifications(hanna))
	require.Empty(t, o.Decisions(sam))
	require.Equal(t, []string{"APPROVAL"}, o.Decisions(hanna))
	require.Contains(t, task.Card().Reason, "Hanna Head")
	require.Len(t, o.lisa.Prompts(), 1, "waiting costs nothing")

	sam.Do(approve, task.id())
	o.quiet()
	require.Empty(t, o.Decisions(hanna))
}

func TestAnExpiredApprovalLetsTheMemberGoOn(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.UpdateSettings(Vars{"approvalExpiryHours": 2})
	task := o.lisaDoes(refund(10))

	o.pass(2 * time.Hour)

	require.Contains(t, o.Owner.Refused("CONFLICT", approve, task.id()).Message, "expired")
	require.Contains(t, task.results()[0], "Nobody decided in time.")
	require.Equal(t, []string{"REVIEW"}, o.Decisions(o.Owner))
	require.Empty(t, o.shop.got())
}

func TestAnApprovalMovesOnWhenItsPersonCanNoLongerDecide(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	sam, hanna := o.approver("Sam Lead"), o.approver("Hanna Head")
	o.updatePerson(sam, "Role of Sam Lead", hanna.ID)
	o.lisa.Update(Vars{"supervisorId": sam.ID})
	task := o.lisaDoes(refund(10))

	o.updatePerson(sam, "support", hanna.ID)

	require.Equal(t, "Hanna Head", task.inCharge())
	require.Equal(t, []string{"APPROVAL"}, o.Notifications(hanna))
	sam.Refused("FORBIDDEN", approve, task.id())
	sam.Refused("FORBIDDEN", reject, task.id(), Vars{"reason": "No."})
	require.JSONEq(t, `{"state": "WAITING", "approval": null, "fields": null}`, task.by(sam).latest("state approval { id } fields { value }").Raw)

	o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": o.BrandID, "a": hanna.ID})

	require.Equal(t, "Olivia Owner", task.inCharge())
	require.Equal(t, []string{"APPROVAL"}, o.Decisions(o.Owner))
}

func TestAPrivateTasksApprovalsStayWithThoseWhoTakePart(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	sam, paula := o.approver("Sam Lead"), o.Invite("Paula Planner", "project_manager")
	private := func(fields Vars) matter {
		task := o.CreateTask(paula, o.script(write(eve, "Your dismissal")), Vars{"assigneeId": o.lisa.AccountID, "private": true}, fields)
		o.quiet()
		return matter{task, o}
	}

	require.Contains(t, private(nil).results()[0], "nobody who can see this task may decide")

	task := private(Vars{"watcherIds": []string{sam.ID}})
	o.pass(24 * time.Hour)

	require.Equal(t, "Sam Lead", task.by(sam).inCharge())
	o.Owner.Refused("NOT_FOUND", approve, task.id())
	o.Owner.Refused("NOT_FOUND", reveal, task.id())
	require.Empty(t, o.approvals(o.Owner, "", "id").Get("nodes").Array())
	require.Empty(t, o.decisions(o.Owner, "others: true", "id").Get("nodes").Array())
	require.Empty(t, o.Notifications(o.Owner))

	sam.Do(`mutation($t: ID!, $a: ID!) { setWatching(taskId: $t, accountId: $a, watching: false) { id } }`, Vars{"t": task.ID, "a": sam.ID})
	o.quiet()

	task.requireEffects("NOT_RUN")
	require.Equal(t, "IN_REVIEW", task.Status())
	require.NotContains(t, o.audit("subjectName changes { to }").Raw, "dismissal")
}
