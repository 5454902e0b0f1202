package mcp_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func TestAClientHasItsPersonsRightsAndBrandsAndNoMore(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa Stone", Always(Ask("Net or gross?")))
	co.Hire("Lisa Reed", Always(Done), Vars{"allowedPeopleIds": []string{co.Owner.ID}})
	publish(co, "Shipping", "Parcels leave on Tuesdays.")
	publish(co, "Plans", "Parcels may soon cost more.", Vars{"published": false})
	other := co.OtherBrand("Zenith", "Zoe Zenith")
	tom := other.Hire("Tom", Always(Done))
	publish(other, "Secret", "Parcels hide gold.")
	foreign, open, private := other.Assign(tom, "Count the gold"), co.Assign(lisa, "Add up"), co.Assign(lisa, "Pay", Vars{"private": true})
	co.Settle()

	sam := connect(t, co.URL, newToken(co.Invite("Sam Sales", "sales"), true))
	members := sam.call("list_members", nil)
	require.JSONEq(t, `[["Lisa Reed", false], ["Lisa Stone", true]]`, members.Get("members.#.[name,takesYourTasks]").Raw)
	require.Equal(t, []string{"Shipping"}, Strings(sam.call("search_knowledge", Vars{"query": "parcels"}).Get("hits.#.title")))
	for why, order := range map[string]Vars{
		"could mean several members":    {"member": "lisa"},
		`is called "Lisa Miller"`:       {"member": "Lisa Miller"},
		`is called "Olivia Owner"`:      {"member": "Olivia Owner"},
		`is called "` + tom.ID:          {"member": tom.ID},
		"not name one of your brands":   {"member": "Tom", "brand": other.BrandID},
		"works only for certain people": {"member": "reed"},
		"priority: Choose LOW":          {"priority": "soon"},
		"dueDate: Enter a day":          {"dueDate": "2027-02-30"},
		"title: ":                       {"title": strings.Repeat("x", 301)},
		"unexpected additional":         {"customer": Vars{"addresses": []string{"kim@example.org"}}},
	} {
		refusal := sam.refused("give_task", Merge(Vars{"member": "Stone", "title": "Help"}, order))
		require.Contains(t, refusal, why)
		require.NotContains(t, refusal, "Zenith")
	}
	for _, id := range []string{foreign.ID, private.ID, "", "no\x00id"} {
		require.Contains(t, sam.refused("get_task", Vars{"taskId": id}), "This does not exist")
		require.Contains(t, sam.refused("answer_question", Vars{"taskId": id, "questionId": id, "answer": "Net."}), "This does not exist")
	}

	co.AddRole("Clerk", "TASKS_VIEW", "TASKS_EDIT")
	clerk := connect(t, co.URL, newToken(co.Invite("Carl Clerk", "Clerk"), true))
	require.Contains(t, clerk.refused("list_members", nil), "This needs the right")
	require.Contains(t, clerk.refused("give_task", Vars{"member": "Stone", "title": "Help"}), "Give tasks to the AI team")
	question := clerk.call("get_task", Vars{"taskId": open.ID}).Get("question.id").String()
	require.Contains(t, clerk.refused("answer_question", Vars{"taskId": open.ID, "questionId": question, "answer": "Net."}), "Only someone who can give")

	// With two brands, only a search has to name one.
	second := *co
	second.BrandID = co.Owner.Do(`mutation { createBrand(name: "North Wind") { id } }`).Get("id").String()
	second.Hire("Nora", Always(Done))
	owner := connect(t, co.URL, newToken(co.Owner, false))
	require.Equal(t, "Nora", owner.call("give_task", Vars{"member": "nora", "title": "Help"}).Get("task.member").String())
	require.Equal(t, []string{"Nora"}, Strings(owner.call("list_members", Vars{"brand": "north"}).Get("members.#.name")))
	require.Contains(t, owner.refused("search_knowledge", Vars{"query": "parcels"}), "North Wind")
	require.Len(t, owner.call("search_knowledge", Vars{"query": "parcels", "brand": " ACME "}).Get("hits").Array(), 1)
}

func TestOnlyALiveTokenOpensTheEndpoint(t *testing.T) {
	t.Parallel()
	co := New(t)
	const list = `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`
	send := func(from *User, method, body string, header ...string) client.Response {
		t.Helper()
		caller := *from.Client
		caller.Header = http.Header{"Accept": {"application/json, text/event-stream"}}
		for i := 0; i < len(header); i += 2 {
			caller.Header.Set(header[i], header[i+1])
		}
		response, err := caller.Send(t.Context(), method, "/mcp", "application/json", []byte(body))
		require.NoError(t, err)
		return response
	}
	key := newToken(co.Owner, true)
	status := func(method, body string, header ...string) int {
		t.Helper()
		return send(co.Visitor(), method, body, append([]string{"Authorization", "bearer  " + key.secret}, header...)...).Status
	}
	require.Equal(t, http.StatusOK, status(http.MethodPost, list))
	require.Equal(t, http.StatusMethodNotAllowed, status(http.MethodGet, ""))
	require.Equal(t, http.StatusForbidden, status(http.MethodPost, list, "Origin", "https://elsewhere.example"))
	require.Equal(t, http.StatusBadRequest, status(http.MethodPost, " ["+list+","+list+"]"))
	require.Equal(t, http.StatusBadRequest, status(http.MethodPost, "{"))
	require.Equal(t, http.StatusRequestEntityTooLarge, status(http.MethodPost, list+strings.Repeat(" ", 1<<20)))

	withCookie := send(co.Owner, http.MethodPost, list)
	require.Equal(t, http.StatusUnauthorized, withCookie.Status)
	require.Contains(t, withCookie.Header.Get("WWW-Authenticate"), "Bearer")
	site, err := url.Parse(co.URL)
	require.NoError(t, err)
	require.Equal(t, http.StatusUnauthorized, status(http.MethodPost, list, "Authorization", "Bearer "+co.Owner.HTTP.Jar.Cookies(site)[0].Value))

	// Revoking also ends a call that is waiting.
	held := NewGate(t)
	task := co.Assign(co.Hire("Lisa", held.Holding(1, Always(Done))), "Add up")
	held.Reached()
	ended := make(chan client.Response)
	go func() {
		call := `{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "get_task", "arguments": {"taskId": "` + task.ID + `", "waitSeconds": 50}}}`
		ended <- send(co.Visitor(), http.MethodPost, call, "Authorization", "Bearer "+key.secret)
	}()
	require.Equal(t, http.StatusOK, status(http.MethodPost, list))
	co.Owner.Do(`mutation($id: ID!) { revokeApiToken(id: $id) }`, Vars{"id": key.id})
	require.Regexp(t, "end a valid (API )?token", string((<-ended).Body))
	require.Equal(t, http.StatusUnauthorized, status(http.MethodPost, list))
	held.Open()
}
