package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

// next is the next event, which a signal must bring.
func next(t *testing.T, feed Feed) gjson.Result {
	t.Helper()
	event, err := feed.Next(promptly)
	require.NoError(t, err)
	return event
}

func TestACardMovesInOneProcessWhileAnotherTakesOrdersAndAThirdWorks(t *testing.T) {
	t.Parallel()
	co := New(t, NoWorker)
	elsewhere := at(co.AddProcess(false), co.Owner)
	co.AddProcess(true)
	gate := NewGate(t)
	lisa := co.Hire("Lisa", gate.Holding(2, Plays(TakeOn, Done)))
	lisa.Pause()
	task := co.CreateTask(co.Owner, "Count the stock")
	card := elsewhere.Follow(followCard, Vars{"id": task.ID})
	until := func(path, value string) {
		t.Helper()
		for next(t, card).Get(path).String() != value {
			continue
		}
	}
	require.Equal(t, "null", next(t, card).Raw)

	task.Update(Vars{"assigneeId": lisa.AccountID})
	until("reasonCode", "MEMBER_PAUSED")
	lisa.Resume()
	gate.Reached()
	until("lastStep.tool", "take_on")
	gate.Open()
	until("state", "DONE")
}

func TestChangesFiresInAnotherProcessAndAtMostTwiceASecond(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	changes := at(co.AddProcess(false), co.Owner).Follow(followChanges, Vars{"brand": co.BrandID})
	began := time.Now()
	next(t, changes)

	for _, title := range []string{"One", "Two"} {
		co.CreateTask(co.Owner, title)
		next(t, changes)
	}

	require.GreaterOrEqual(t, time.Since(began), 900*time.Millisecond)
}

func TestBothSubprotocolsServeAScriptThatGreetsWithItsToken(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	token, lisa := co.Owner.Do(newToken).Get("secret").String(), co.Hire("Lisa", nil)
	for subprotocol, words := range map[string]struct{ start, event string }{"graphql-transport-ws": {"subscribe", "next"}, "graphql-ws": {"start", "data"}} {
		task := co.Assign(lisa, subprotocol)
		s := dial(t, co, subprotocol, Vars{"Authorization": "Bearer " + token})

		s.start(words.start, "1", followCard, Vars{"id": task.ID})
		require.Equal(t, "NO_MODEL", s.await(words.event).Get("data.taskCard.reasonCode").String())
		task.Stop()
		require.Equal(t, "STOPPED", s.await(words.event).Get("data.taskCard.state").String())
	}
}

func TestASubscriptionEndsAsSoonAsItsAccessDoes(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	elsewhere, lisa := co.AddProcess(false), co.Hire("Lisa", nil)
	co.AddRole("Nothing")
	for name, story := range map[string]struct {
		lose          func(*User, Task)
		card, changes string
	}{
		"Signout": {func(person *User, _ Task) { person.Do(signOut) }, "UNAUTHENTICATED", "UNAUTHENTICATED"},
		"Reset":   {func(person *User, _ Task) { co.Visitor().Do(reset, resetting(co.Owner, person)) }, "UNAUTHENTICATED", "UNAUTHENTICATED"},
		"Removed": {func(person *User, _ Task) { co.Owner.Do(remove, leaving(co, person)) }, "NOT_FOUND", "NOT_FOUND"},
		"Demoted": {func(person *User, _ Task) { co.Owner.Do(place, placing(co, person, "Nothing")) }, "NOT_FOUND", ""},
		"Private": {func(_ *User, task Task) { task.Update(Vars{"private": true}) }, "NOT_FOUND", ""},
	} {
		person, task := co.Invite(name, "sales"), co.Assign(lisa, name)
		card, changes := at(elsewhere, person).Follow(followCard, Vars{"id": task.ID}), at(elsewhere, person).Follow(followChanges, Vars{"brand": co.BrandID})
		next(t, card)
		next(t, changes)

		story.lose(person, task)

		require.Equal(t, story.card, ending(t, card), name)
		if story.changes != "" {
			require.Equal(t, story.changes, ending(t, changes), name)
		}
	}
}

func TestACardFollowsTheRightsOfItsViewer(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	adam, task := co.Invite("Adam Admin", "admin"), co.Assign(co.Hire("Lisa", nil), "Count the stock")
	card := adam.Follow(followCard, Vars{"id": task.ID})
	require.True(t, next(t, card).Get("canStop").Bool())

	co.Owner.Do(place, placing(co, adam, "hr"))

	require.False(t, next(t, card).Get("canStop").Bool())
}

func TestACardCatchesUpWithItsMemberEachMinute(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	lisa := co.Hire("Lisa", nil, Vars{"jobTitle": "Clerk"})
	card := co.Owner.Follow(`subscription($id: ID!) { taskCard(taskId: $id) { member { jobTitle } } }`, Vars{"id": co.Assign(lisa, "Count the stock").ID})
	require.Equal(t, "Clerk", next(t, card).Get("member.jobTitle").String())
	lisa.Update(Vars{"jobTitle": "Buyer"})

	co.Clock.Pass(time.Minute)
	co.Hire("Tom", nil) // This signal spares the wait for the card's next look of its own.

	require.Equal(t, "Buyer", next(t, card).Get("member.jobTitle").String())
}

func TestAQueuedCardHearsThatItsMemberHasTakenUpOtherWork(t *testing.T) {
	t.Parallel()
	co := New(t, NoWorker)
	gate := NewGate(t)
	lisa := co.Hire("Lisa", gate.Holding(1, Plays(TakeOn, Done)))
	co.Assign(lisa, "First")
	second := co.CreateTask(co.Owner, "Second")
	card := co.Owner.Follow(followCard, Vars{"id": second.ID})
	next(t, card)
	second.Update(Vars{"assigneeId": lisa.AccountID})
	require.Empty(t, next(t, card).Get("reasonCode").String())

	co.AddProcess(true)

	require.Equal(t, "MEMBER_BUSY", next(t, card).Get("reasonCode").String())
	gate.Open()
}

func TestCardsThatAreReadTogetherKeepTheRightsOfEachViewer(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	lisa := co.Hire("Lisa", nil)
	task := co.Assign(lisa, "Count the stock")
	owners, others := co.Owner.Follow(followCard, Vars{"id": task.ID}), co.Invite("Hanna", "hr").Follow(followCard, Vars{"id": task.ID})
	next(t, owners)
	next(t, others)

	lisa.Pause()

	require.True(t, next(t, owners).Get("canStop").Bool())
	require.False(t, next(t, others).Get("canStop").Bool())
}

func TestEachTransportRefusesWhatItCannotDo(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	require.Contains(t, co.Owner.Refused("INVALID", followChanges, Vars{"brand": co.BrandID}).Message, "WebSocket")
	require.Equal(t, "CONFLICT", ending(t, co.Visitor().Follow(signIn, credentials(co.Owner.Email, Password))))
}

func TestAPersonHasAtMostTwoHundredSubscriptionsInAProcess(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	s := dial(t, co, "graphql-transport-ws", Vars{"Authorization": "Bearer " + co.Owner.Do(newToken).Get("secret").String()})
	task := Vars{"id": co.CreateTask(co.Owner, "Idle").ID}
	open := func(id int) string {
		s.start("subscribe", fmt.Sprint(id), followCard, task)
		return s.await("next").Get("errors.0.extensions.code").String()
	}
	for id := range 200 {
		require.Empty(t, open(id))
	}

	require.Equal(t, "RATE_LIMITED", open(200))

	require.NoError(t, s.WriteJSON(Vars{"type": "complete", "id": "0"}))
	id := 200
	co.Await("the place to be free", func() bool { id++; return open(id) == "" })
}
