package gate_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const setAbsence = `mutation($b: ID!, $a: ID, $absence: AbsenceInput) { setAbsence(brandId: $b, accountId: $a, absence: $absence) { mailNotices } }`

func (o *office) approvals(person *User, arguments, fields string) gjson.Result {
	o.T.Helper()
	return o.list(person, "approvals", arguments, fields)
}

func (o *office) decisions(person *User, arguments, fields string) gjson.Result {
	o.T.Helper()
	return o.list(person, "decisions", arguments, fields)
}

func (o *office) list(person *User, list, arguments, fields string) gjson.Result {
	o.T.Helper()
	return person.Do(`query($b: ID!) { `+list+`(brandId: $b `+arguments+`) { totalCount pageInfo { endCursor hasNextPage } nodes { `+fields+` } } }`,
		Vars{"b": o.BrandID})
}

// taskIDs reads a list to its end.
func taskIDs(read func(after string) gjson.Result) (ids []string) {
	for after := ""; ; {
		page := read(after)
		if ids = append(ids, Strings(page.Get("nodes.#.task.id"))...); !page.Get("pageInfo.hasNextPage").Bool() {
			return ids
		}
		after = fmt.Sprintf(" after: %q", page.Get("pageInfo.endCursor"))
	}
}

func TestApprovalsComeOldestFirstWithOnesOwnOnTop(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	sam := o.approver("Sam Lead")
	members := []*Member{o.lisa, o.hire("Max", Vars{"supervisorId": sam.ID})}
	var ids []string
	for i := range 6 {
		ids = append(ids, o.does(members[i%2], nil, refund(10)).ID)
	}
	pending := func(person *User) []string {
		return taskIDs(func(after string) gjson.Result {
			return o.approvals(person, "state: PENDING first: 2"+after, "task { id }")
		})
	}

	require.Equal(t, []string{ids[1], ids[3], ids[5], ids[0], ids[2], ids[4]}, pending(sam))
	require.Equal(t, []string{ids[0], ids[2], ids[4], ids[1], ids[3], ids[5]}, pending(o.Owner))
	require.Equal(t, []string{ids[0], ids[2], ids[4]}, Strings(o.decisions(sam, "others: true", "task { id }").Get("nodes.#.task.id")))
}

func TestADeputyGetsEveryKindOfDecisionForTheDaysOfAnAbsence(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.UpdateSettings(Vars{"approvalEscalationHours": 200})
	sam, carl := o.approver("Sam Lead"), o.Invite("Carl Clerk", "accounting")
	prose := Answer{Text: "Hm."}
	question := o.lisaDoes(Ask("Net or gross?"))
	o.lisaDoes(refund(10))
	o.lisaDoes()
	o.lisaDoes(prose, prose, prose)
	o.does(o.lisa, Vars{"private": true}, refund(10))
	absence := func(from, until string, deputy *User) Vars {
		return Vars{"b": o.BrandID, "absence": Vars{"from": from, "until": until, "deputyId": deputy.ID}}
	}

	require.Contains(t, o.Owner.Refused("INVALID", setAbsence, absence("2027-03-11", "2027-03-11", carl)).Message, "lacks the right")
	o.Owner.Refused("INVALID", setAbsence, absence("2027-03-11", "2027-03-11", o.Owner))
	o.Owner.Refused("INVALID", setAbsence, absence("2027-03-01", "2027-03-09", sam))
	sam.Refused("FORBIDDEN", setAbsence, absence("2027-03-11", "2027-03-11", sam), Vars{"a": o.Owner.ID})
	o.Owner.Do(setAbsence, absence("2027-03-11", "2027-03-11", sam))
	require.Empty(t, o.Decisions(sam))

	o.pass(14 * time.Hour)
	require.Equal(t, []string{"QUESTION", "APPROVAL", "REVIEW", "FAILURE"}, o.Decisions(sam))
	o.lisaDoes(refund(10))
	require.Equal(t, []string{"APPROVAL", "APPROVAL_REMINDER"}, o.Notifications(sam))
	question.As(sam).Comment("Net.")
	o.quiet()
	require.Equal(t, "IN_REVIEW", question.Status())

	o.pass(24 * time.Hour)
	require.Empty(t, o.Decisions(sam))
	require.Len(t, o.Decisions(o.Owner), 6)
}

func TestADeputysAnswerCountsAsTheAbsentPersonsWould(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	paula, carl := o.Invite("Paula Planner", "project_manager"), o.Invite("Carl Clerk", "accounting")
	task := o.CreateTask(paula, o.script(Ask("Net or gross?")), Vars{"assigneeId": o.lisa.AccountID})
	o.quiet()
	o.updatePerson(paula, "accounting", nil)

	paula.Do(setAbsence, Vars{"b": o.BrandID, "absence": Vars{"until": "2027-03-12", "deputyId": carl.ID}})
	require.Equal(t, []string{"QUESTION"}, o.Decisions(carl))
	task.As(carl).Comment("Net.")
	o.quiet()

	require.Equal(t, "IN_REVIEW", task.Status())
}

func TestThreeHundredWaitingApprovalsAreQuickToRead(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.lisa.Update(Vars{"parallelTasks": 4})
	for i := range 300 {
		o.begin(o.lisa, nil, refund(i+1))
	}
	o.quiet()
	const fields = `kind task { id title } member { account { name } } inCharge { name } effect { title summary outcome
		approval { amount { amount } reasons { text } fields { label value } canAllowFromNowOn masked record { title } request { body } requester { name } } }`

	// A slow read gets more tries, since other tests share the machine.
	const limit = 5 * time.Second
	quickest := time.Hour
	for try := 0; try < 5 && quickest >= limit; try++ {
		began := time.Now()
		require.Len(t, taskIDs(func(after string) gjson.Result { return o.decisions(o.Owner, "first: 100"+after, fields) }), 300)
		quickest = min(quickest, time.Since(began))
	}

	t.Logf("read 300 approvals with their previews in %s", quickest)
	require.Less(t, quickest, limit)
}
