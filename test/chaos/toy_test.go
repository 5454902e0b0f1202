package chaos_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
)

// requireToySignOn signs in as each person. Those who have an account keep their password.
func (r *rig) requireToySignOn() {
	r.t.Helper()
	for person, want := range map[string]string{"maya": "Maya Lindqvist true", "jonas": "Jonas Ferreira true", "priya": "Priya Nair false"} {
		browser := client.New(r.co.URL)
		call := func(operation string, variables client.Vars, path string) string {
			value, err := browser.Call(r.t.Context(), operation, variables)
			require.NoError(r.t, err, person)
			return value.Get(path).String()
		}
		provider := call(`mutation { startSignOn }`, nil, "@this")
		require.Contains(r.t, r.readToy(provider), "This is a toy")
		elsewhere := strings.Replace(provider, "redirect_uri=", "redirect_uri=x", 1)
		require.Equal(r.t, http.StatusBadRequest, r.submitToy(elsewhere, url.Values{"person": {person}}).Status)

		back, err := url.Parse(r.submitToy(provider, url.Values{"person": {person}}).Header.Get("Location"))
		require.NoError(r.t, err)
		call(`mutation($s: String!, $c: String!) { finishSignOn(state: $s, code: $c) { email } }`,
			client.Vars{"s": back.Query().Get("state"), "c": back.Query().Get("code")}, "email")

		require.Equal(r.t, want, call(`{ viewer { name } }`, nil, "name")+" "+call(`{ myAccess { hasPassword } }`, nil, "hasPassword"))
		require.Equal(r.t, r.co.BrandID, call(`{ brands { id } }`, nil, "0.id"))
	}
}

// requireToyChats gives a task in each chat and reads its result there, and decides two steps from their cards.
func (r *rig) requireToyChats(page string) {
	r.t.Helper()
	apps := r.do(`query($b: ID!) { chatApps(brandId: $b) { enabled endpoint links { id } } }`, client.Vars{"b": r.co.BrandID})
	require.JSONEq(r.t, `[[true, 2], [true, 2]]`, apps.Get("#.[enabled,links.#]").Raw)
	require.Equal(r.t, http.StatusForbidden, r.submitToy(apps.Get("0.endpoint").String(), url.Values{"text": {"Not from the toy"}}).Status)
	var sources []string
	for _, task := range r.tasks(`status chat { provider }`) {
		if task.Get("chat").IsObject() {
			sources = append(sources, task.Get("chat.provider").String()+" "+task.Get("status").String())
		}
	}
	require.ElementsMatch(r.t, []string{"SLACK DONE", "TEAMS DONE"}, sources)

	conversations := map[string]string{"Lisa": page + "?in=Slack&as=maya", "Tom": page + "?in=Teams&as=jonas"}
	for member, address := range conversations {
		require.Equal(r.t, http.StatusSeeOther, r.submitToy(address, url.Values{"text": {member + ": Count the <b>bags</b>"}}).Status)
	}
	for member, address := range conversations {
		await(r.t, member+"'s answer in the chat", func() bool { return strings.Contains(r.readToy(address), "have not read your task") })
		require.Contains(r.t, r.readToy(address), "Count the &lt;b&gt;bags&lt;/b&gt;")
	}

	r.submitToy(page, url.Values{"approve": {r.cardToken(page, "Shop: Refund")}})
	r.submitToy(page, url.Values{"reject": {r.cardToken(page, "Reply to the customer")}, "reason": {"Too curt"}})
	await(r.t, "the cards to show both decisions", func() bool {
		return regexp.MustCompile(`(?s)Outcome: rejected.*Refund an order[^<]*</b>\s*<p>Outcome: [^<]*approved by Maya`).MatchString(r.readToy(page))
	})
}

func (r *rig) cardToken(page, headline string) string {
	r.t.Helper()
	found := regexp.MustCompile(`(?s)asks for your approval: ` + headline + `.*?name="approve" value="([^"]+)"`).FindStringSubmatch(r.readToy(page))
	require.NotNil(r.t, found, headline)
	return found[1]
}

func (r *rig) readToy(address string) string {
	r.t.Helper()
	return string(r.get(client.New(address), "").Body)
}

// submitToy sends a form, and follows no redirect.
func (r *rig) submitToy(address string, form url.Values) client.Response {
	r.t.Helper()
	browser := client.New(address)
	browser.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := browser.Send(r.t.Context(), http.MethodPost, "", "application/x-www-form-urlencoded", []byte(form.Encode()))
	require.NoError(r.t, err)
	return response
}
