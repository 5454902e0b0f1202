package runtimes_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAKeyOpensOneMembersWorkWhileThatMemberMayWork(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Refused("CONFLICT", attach, o.hers())
	o.Invite("Clara Clerk", "delivery").Refused("FORBIDDEN", replaceKey, o.hers())
	o.AddRole("Narrow", "TEAM_VIEW", "TEAM_MANAGE")
	require.Contains(t, o.Invite("Nina Narrow", "Narrow").Refused("FORBIDDEN", replaceKey, o.hers()).Message, "which you lack")
	ben := o.Hire("Ben", nil)
	require.Equal(t, o.URL+"/mcp", o.Owner.Do(attach, Vars{"id": ben.ID}).Get("url").String())
	o.Assign(ben, "Ben's own")
	require.Empty(t, o.runtime.Idle())

	o.Owner.Do(setTries, o.hers(), Vars{"n": 1})
	task := o.Assign(o.lisa, "Count the stock")
	held := o.runtime.Next()
	for _, key := range []string{o.runtime.Key, held.Key} {
		caller := o.Visitor()
		caller.Header.Set("Authorization", "Bearer "+key)
		caller.Refused("UNAUTHENTICATED", `{ brands { id } }`)
		require.NotContains(t, o.Dump()+o.Log(), key)
	}

	// A lock costs no attempt, whether the runtime notices it or not.
	o.lisa.Pause()
	requireRefused(t, held.Runtime, http.StatusForbidden, "This key is locked. Lisa is paused.")
	requireRefused(t, o.runtime, http.StatusForbidden, "Lisa is paused.")
	requireCard(t, task, "QUEUED", "MEMBER_PAUSED", "")
	require.True(t, o.shown("connected").Bool())
	require.Equal(t, "MEMBER_PAUSED", o.shown("lock.code").String())
	o.lisa.Resume()
	require.True(t, held.Call("take_on", Vars{"plan": "Too late."}).Failed)
	o.runtime.Next()
	o.UpdateSettings(Vars{"aiEnabled": false})
	requireRefused(t, o.runtime, http.StatusForbidden, "AI is switched off.")
	o.Jump(2 * time.Minute)
	o.Settle()
	o.UpdateSettings(Vars{"aiEnabled": true})

	require.False(t, o.shown("connected").Bool())
	require.Equal(t, "WAITING", o.Owner.Do(check, o.hers()).Get("runtime.check").String())
	o.Pass(31 * time.Second)
	require.Equal(t, "UNANSWERED", o.shown("check").String())
	held = o.runtime.Next()
	require.Equal(t, "ANSWERED", o.shown("check").String())

	// A new key ends the old one with its leases, and ends itself with its maker's rights.
	mia := o.Invite("Mia Manager", "admin")
	fresh := o.Runtime(mia.Do(replaceKey, o.hers()).Get("key").String())
	requireRefused(t, o.runtime, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	require.False(t, o.shown("hasTakenWork").Bool())
	held = fresh.Next()
	o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": o.BrandID, "a": mia.ID})
	requireRefused(t, fresh, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	requireCard(t, task, "QUEUED", "NO_RUNTIME", "until a manager makes a new one")

	// A runtime that waits gets new work at once.
	last := o.Runtime(o.Owner.Do(replaceKey, o.hers()).Get("key").String())
	task.Stop()
	require.Contains(t, last.Call("lease_next", Vars{"waitSeconds": 26}).Text, "waitSeconds")
	offered := make(chan Reply)
	go func() { offered <- last.Call("lease_next", Vars{"waitSeconds": 12}) }()
	o.Assign(o.lisa, "Hot off the press")
	require.Contains(t, (<-offered).Whole.Get("lease.briefing").String(), "Hot off the press")

	o.lisa.Archive()
	requireRefused(t, last, http.StatusForbidden, "Lisa is archived")
	require.Subset(t, o.logged(), []string{"runtime.attached", "runtime.key_replaced", "runtime.key_ended"})
}
