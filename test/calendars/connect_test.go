package calendars_test

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/calendarserver"
	. "tenure/test/scenario"
)

const setRole = `mutation($b: ID!, $a: ID!, $r: ID!) { updatePerson(brandId: $b, accountId: $a, roleId: $r) { __typename } }`

func TestACalendarAndItsSecretsAreOnlyItsOwners(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "CALDAV")
	o.diary.Add(calendarserver.Event{Title: "Daily", Start: march(1, 16, 0), Rule: "FREQ=DAILY"})
	var calls atomic.Int64
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { calls.Add(1) }))
	t.Cleanup(elsewhere.Close)

	found := o.Owner.Do(`mutation($in: CalendarInput!) { findCalendars(input: $in) { url name } }`, o.input("CALDAV", Vars{"url": " <" + o.diary.URL + "> "}))
	require.JSONEq(t, `[{"name": "Work", "url": "`+o.diary.CalDAVURL+`"}]`, found.Raw)
	require.Len(t, o.Owner.Do(try, o.brand).Get("events").Array(), 5)
	for _, wrong := range []struct {
		field   string
		changes Vars
	}{
		{"password", Vars{"password": "wrong"}}, {"password", Vars{"password": nil, "url": elsewhere.URL}},
		{"password", Vars{"password": "", "url": nil, "username": "ben"}}, {"timeZone", Vars{"timeZone": "Mars"}}, {"url", Vars{"url": "ftp://127.0.0.1"}},
	} {
		require.Equal(t, wrong.field, o.Owner.Refused("INVALID", save, o.input("CALDAV", wrong.changes)).Field)
	}

	o.AddRole("Head", "TASKS_VIEW", "ACCESS_DELEGATE")
	head, admin := o.Invite("Hanna Head", "Head"), o.Invite("Ben Boss", "admin")
	for _, kind := range []string{"CALDAV", "LINK"} {
		require.Contains(t, head.Refused("INVALID", save, o.input(kind, Vars{"url": elsewhere.URL})).Message, "private network")
	}
	require.Zero(t, calls.Load())
	o.Invite("Sam Sales", "sales").Refused("FORBIDDEN", save, o.input("LINK", nil))
	require.Equal(t, "null", admin.Do(mine, o.brand).Raw)
	admin.Refused("CONFLICT", try, o.brand)
	admin.Do(remove, o.brand)
	require.True(t, o.Owner.Do(try, o.brand).Get("works").Bool())
	require.NotContains(t, o.Dump()+o.Log()+o.Owner.Do(mine, o.brand).Raw, password)

	admin.Do(save, o.input("CALDAV", nil))
	o.Owner.Do(setRole, o.brand, Vars{"a": admin.ID, "r": o.RoleID("Head")})
	require.Contains(t, admin.Do(try, o.brand).Get("text").String(), "private network", "a private address goes with the right to it")
	o.Owner.Do(setRole, o.brand, Vars{"a": admin.ID, "r": o.RoleID("admin")})

	loginID := admin.Do(save, o.input("LINK", nil)).Get("login.id").String()
	o.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, o.brand, Vars{"a": admin.ID})
	require.NotContains(t, o.Dump(), loginID, "whoever leaves takes their secret along")
}

func TestAConsentIsRenewedKeptAndGivenAgain(t *testing.T) {
	t.Parallel()
	o := newOffice(t, "GOOGLE")
	works := func() bool { return o.Owner.Do(try, o.brand).Get("works").Bool() }
	o.provider.ExpireAccess()
	require.True(t, works())

	o.Owner.Do(save, o.input("GOOGLE", Vars{"timeZone": "UTC", "url": "http://127.0.0.1:1/ignored"}))
	require.True(t, works())

	o.provider.Revoke()
	require.False(t, works())
	require.Contains(t, o.Owner.Do(mine, o.brand).Get("trouble.detail").String(), "Give consent again")
	o.consent()
	require.Empty(t, o.Owner.Do(mine, o.brand).Get("trouble.detail").String())

	require.Equal(t, "clientSecret", o.Owner.Refused("INVALID", save, o.input("GOOGLE", Vars{"clientId": "another"})).Field)
	require.True(t, o.Owner.Do(save, o.input("GOOGLE", Vars{"username": "other@example.org"})).Get("login.needsConsent").Bool())
}
