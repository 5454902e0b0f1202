package chaos_test

import (
	"database/sql"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/slackserver"
)

func TestAnotherWorkerTakesSlackOverAndRepeatsNoPostThatAKillCutOff(t *testing.T) {
	t.Parallel()
	r, slack := withSharedStores(t), slackserver.Start(time.Now)
	t.Cleanup(slack.Close)
	r.env["TENURE_SLACK_API_URL"] = slack.URL
	r.serve("--no-worker")
	first := r.worker()
	_, err := r.co.Hire(t.Context(), "Lisa")
	require.NoError(t, err)
	r.do(`mutation($in: ChatAppInput!) { saveChatApp(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"brandId": r.co.BrandID, "provider": "SLACK", "socketMode": true, "botToken": slackserver.BotToken, "appToken": slackserver.AppToken,
	}})
	connected := func(times int) {
		await(t, "the connection", func() bool { open, ever := slack.Sockets(); return open == 1 && ever == times })
	}
	connected(1)

	owner := slack.AddUser(slackserver.User{ID: "UOWNER", Name: "Olivia", Email: binary.Email})
	say := func(text string) {
		_, err := slack.Write(owner, slackserver.Direct(owner), "", text)
		require.NoError(t, err)
	}
	heard := func(words string) (found slackserver.Message) {
		await(t, words, func() bool {
			messages := slack.Messages("")
			at := slices.IndexFunc(messages, func(m slackserver.Message) bool { return strings.Contains(m.Username+m.Text, words) })
			if at >= 0 {
				found = messages[at]
			}
			return at >= 0
		})
		return found
	}
	replies := func() int {
		return len(slices.DeleteFunc(slack.Messages(""), func(m slackserver.Message) bool { return m.Username == "" }))
	}
	say("Hello")
	token := regexp.MustCompile(`token=(\w+)`).FindStringSubmatch(heard("token=").Text)[1]
	r.do(`mutation($t: String!) { linkChat(token: $t) { provider } }`, client.Vars{"t": token})
	heard("You are now linked")

	slack.Fail("chat.postMessage", slackserver.Trouble{}, slackserver.Trouble{Hangs: true})
	say("Lisa: Count")
	heard("Lisa (AI)")
	first.Kill()

	// This spares the wait for the dead worker's leases, on the connection and on its try.
	database, err := sql.Open("postgres", r.stores.DatabaseURL)
	require.NoError(t, err)
	defer database.Close()
	_, err = database.ExecContext(t.Context(), `UPDATE bridges SET lease_until = lease_until - interval '1 minute';
		UPDATE bridge_posts SET due_at = due_at - interval '30 seconds'`)
	require.NoError(t, err)
	r.worker()
	connected(2)
	heard("may not have reached its thread")
	cutOff := r.tasks(`chat { replies { state reason canRetry } }`)[0].Get("chat.replies")
	require.JSONEq(t, `[{"state": "UNKNOWN", "reason": "The server stopped while it was sending.", "canRetry": true}]`, cutOff.Raw)
	require.Equal(t, 1, replies())

	say("Lisa: Count again")
	await(t, "the next reply", func() bool { return replies() == 2 })
	require.Len(t, r.tasks("id"), 2)
}
