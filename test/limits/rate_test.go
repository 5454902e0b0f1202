//go:build linux && slow

package limits_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Most of these calls are refused for another reason, which is cheap and counts all the same.
func TestEachRateIsReachedAndNotPassed(t *testing.T) {
	c := newCaller(t, start(t))
	ids := strings.NewReplacer("$brand", `"`+c.BrandID+`"`, "$member", `"`+c.ids["member"]+`"`, "$channel", `"`+c.ids["channel"]+`"`, "$none", `"01ARZ3NDEKTSV4RRFFQ69G5FAV"`)
	for _, rate := range []struct {
		// request is an operation, or a method and a path.
		row, request string
		count        int
		period       time.Duration
	}{
		{"Person: Tries of the set-up", `mutation { setUp(input: {token: "a", company: "a", name: "a", email: "a", password: "a"}) { id } }`, 30, 15 * time.Minute},
		{"Person: Invitations", `mutation { invitePerson(input: {brandId: $brand, name: "", email: "", roleId: $none}) { token } }`, 1000, time.Hour},
		{"Hiring: A description", `mutation { draftMember(brandId: $brand, text: "") { __typename } }`, 10, time.Minute},
		{"Hiring: A team file", `{ previewTeamImport(brandId: $brand, yaml: "") { __typename } }`, 20, time.Minute},
		{"Hiring: Starts", `{ rehearsalEstimate(input: {memberId: $member}) { __typename } }`, 30, time.Minute},
		{"Message: Messages sent", `mutation { sendMessage(input: {channelId: $none, body: ""}) { id } }`, 120, time.Minute},
		{"Message: Messages sent", `{ messageReach(channelId: $channel, body: "") { __typename } }`, 240, time.Minute},
		{"Routine: **Run now**", `mutation { runRoutine(id: $none) { id } }`, 30, time.Minute},
		{"Incoming webhook: Requests", "POST /hooks/none", 600, time.Minute},
		{"Outgoing webhook: Name", `mutation { testWebhook(id: $none) { id } }`, 10, time.Minute},
		{"Slack and Teams: A credential", `mutation { testChatApp(id: $none) { __typename } }`, 10, time.Minute},
		{"Files: Uploads; downloads", "POST /files?brandId=" + c.BrandID, 120, time.Minute},
		{"Knowledge: Search", `{ searchKnowledge(brandId: $brand, query: "a") { __typename } }`, 120, time.Minute},
		{"Mail: Time to send one", `mutation { testMailServer(brandId: $brand) { __typename } }`, 10, time.Minute},
		{"Connection: Connecting", `mutation { tryOperation(id: $none) { __typename } }`, 30, time.Minute},
		{"Watch: Previews", `{ previewSource(brandId: $brand, type: PAGE, source: "") { title } }`, 120, time.Minute},
		{"Watch: Previews", `mutation { checkWatch(id: $none) { id } }`, 30, time.Minute},
		{"Model: Connection tests", `mutation { testModel(input: {protocol: ANTHROPIC, name: "", baseUrl: "` + c.standIn + `"}) { __typename } }`, 20, time.Minute},
		{"Tickets: A mail that comes in", `mutation { receiveMail(brandId: $brand, rawBase64: "!") { subject } }`, 600, time.Minute},
		{"Tickets: A person's reply", `mutation { replyToTicket(input: {ticketId: $none, body: ""}) { id } }`, 60, time.Minute},
		{"Mailbox: Saving", `mutation { checkMailbox(id: $none) { id } }`, 60, time.Minute},
		{"Audit log: An export", "POST /exports/audit?brandId=" + c.BrandID, 10, time.Minute},
	} {
		t.Run(rate.row, func(t *testing.T) {
			requireStated(t, rate.row, rate.count)
			c.forgetRates(t)
			passed, began := 0, time.Now()
			for !c.isTurnedAway(t, ids.Replace(rate.request)) {
				passed++
				regained := int(time.Since(began) * time.Duration(rate.count) / rate.period)
				require.LessOrEqual(t, passed, rate.count+regained+1)
			}
			require.GreaterOrEqual(t, passed, rate.count)
		})
	}
}

func (s *server) isTurnedAway(t *testing.T, request string) bool {
	if path, plain := strings.CutPrefix(request, "POST "); plain {
		answer, err := s.Send(t.Context(), http.MethodPost, path, "", nil)
		require.NoError(t, err)
		return answer.Status == http.StatusTooManyRequests
	}
	answer, err := s.Post(t.Context(), request, nil)
	require.NoError(t, err)
	require.True(t, answer.Get("data").Exists(), "%s", answer.Body)
	return answer.Get(`errors.0.extensions.code`).String() == "RATE_LIMITED"
}
