package runtimes_test

import (
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/server/base/throttle"
	. "tenure/test/scenario"
)

func TestAKeyOpensOneMembersWorkWhileThatMemberMayWork(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Refused("CONFLICT", attach, o.hers())
	o.Invite("Clara Clerk", "delivery").Refused("FORBIDDEN", replaceKey, o.hers())
	o.AddRole("Narrow", "TEAM_VIEW", "TEAM_MANAGE", "TEAM_ASSIGN")
	nina := o.Invite("Nina Narrow", "Narrow")
	require.Contains(t, nina.Refused("FORBIDDEN", replaceKey, o.hers()).Message, "which you lack")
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

	// A new key ends the old one with its leases, and ends itself with its maker's password or rights.
	mia := o.Invite("Mia Manager", "admin")
	fresh := o.Runtime(mia.Do(replaceKey, o.hers()).Get("key").String())
	requireRefused(t, o.runtime, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	require.False(t, o.shown("hasTakenWork").Bool())
	resetPassword := func(person *User) {
		link := o.Owner.Do(`mutation($id: ID!) { createResetLink(accountId: $id) { token } }`, Vars{"id": person.ID})
		person.Do(`mutation($t: String!, $p: String!) { resetPassword(token: $t, password: $p) { id } }`, Vars{"t": link.Get("token").String(), "p": Password})
	}
	resetPassword(nina)
	held = fresh.Next()
	resetPassword(mia)
	requireRefused(t, fresh, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	fresh = o.Runtime(mia.Do(replaceKey, o.hers()).Get("key").String())
	held = fresh.Next()
	o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": o.BrandID, "a": mia.ID})
	requireRefused(t, fresh, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	requireCard(t, task, "QUEUED", "NO_RUNTIME", "until a manager makes a new one")

	// It also ends once the member has a right that its maker lacks, by another role or by a change of its own.
	bare := o.AddRole("Bare", "TEAM_VIEW")
	for _, promote := range []func(){
		func() { ben.Update(Vars{"roleId": o.RoleID("delivery")}) },
		func() {
			o.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`,
				Vars{"in": Vars{"id": bare, "brandId": o.BrandID, "name": "Bare", "rights": []string{"TEAM_VIEW", "TASKS_VIEW"}}})
		},
	} {
		ben.Update(Vars{"roleId": bare})
		bens := o.Runtime(nina.Do(replaceKey, Vars{"id": ben.ID}).Get("key").String())
		ben.Update(Vars{"roleId": o.RoleID("Narrow")})
		ben.Update(Vars{"roleId": bare})
		require.Equal(t, []string{"lease_next"}, bens.Tools())
		promote()
		requireRefused(t, bens, http.StatusUnauthorized, "has ended")
	}

	// A restore cannot know whether a key was replaced since.
	fresh = o.Runtime(o.Owner.Do(replaceKey, o.hers()).Get("key").String())
	held = fresh.Next()
	var config app.Config
	o.Restart(func(database *db.DB, used *app.Config) {
		keeper := o.Worker.Keeper
		keeper.DB, config = database, *used
		_, err := keeper.MarkRestored(t.Context())
		require.NoError(t, err)
	})
	o.UpdateSettings(Vars{"aiEnabled": true})
	requireRefused(t, fresh, http.StatusUnauthorized, "has ended")
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
	requireCard(t, task, "QUEUED", "NO_RUNTIME", "or a restore")
	require.Empty(t, o.shown("keyMaker.name").String())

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

	// Refused keys are throttled too. The next hour is used up in one go, since a real flood would race the refill.
	other, err := app.Open(t.Context(), config, o.Clock, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	require.NoError(t, other.Door.Throttle.Use(t.Context(), throttle.Limit{Name: "mcp", Count: 1, Period: time.Hour}, "127.0.0.1"))
	require.NoError(t, other.Close())
	requireRefused(t, last, http.StatusTooManyRequests, "Too many attempts")
	requireRefused(t, fresh, http.StatusTooManyRequests, "Too many attempts")
}
