package chaos_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

// The backup catches an effect at each moment: done, on its way, approved, waiting, and not yet proposed.
func TestBackupWipeAndRestoreInMidWorkKeepsTheDataAndSendsNothingAgain(t *testing.T) {
	t.Parallel()
	r, outside, safe := withPrivateStores(t), startOutside(t), tempDir(t)
	var told atomic.Int64
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { told.Add(1) }))
	t.Cleanup(receiver.Close)
	r.modelURL = outside.model.URL
	require.Contains(t, r.refusal("backup"), "holds no database")
	server := r.serve()
	outside.connect(r)
	r.do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret } }`,
		client.Vars{"in": client.Vars{"brandId": r.co.BrandID, "name": "Books", "url": receiver.URL, "events": []string{"RESULT_REPORTED"}}})
	free, asking := r.hireForEffects("Free", "ON_ITS_OWN"), r.hireForEffects("Asking", "WITH_APPROVAL")
	awaitReports := func(count int) {
		await(t, "the reports", func() bool {
			done, err := r.co.Done(t.Context())
			return err == nil && done == count
		})
	}
	const everything, switches = "id title status comments { nodes { body } } effects { id summary }", `mutation($in: SettingsInput!) { updateSettings(input: $in) { currency } }`

	r.assignEffect(free, "call during")
	outside.awaitHeld()
	r.assignEffect(free, "mail done")
	await(t, "the first webhook", func() bool { return told.Load() == 1 })
	approved, waiting := r.awaitApproval(asking, "mail approved"), r.awaitApproval(asking, "call waiting")
	r.do(switches, client.Vars{"in": client.Vars{"teamEnabled": false}})
	r.do(approveEffect, approved)
	r.assignEffect(free, "mail queued")
	atBackup := r.tasks(everything)
	require.Contains(t, r.success("backup", safe), "is not in it. Keep a copy of "+filepath.Join(r.dir, "secret.key"))
	require.Contains(t, r.refusal("restore", "--replace", safe), "stop every `tenure serve`")
	require.Contains(t, r.refusal("rotate-key"), "stop every `tenure serve`")

	r.do(switches, client.Vars{"in": client.Vars{"teamEnabled": true}})
	outside.release()
	r.do(approveEffect, waiting)
	awaitReports(5)
	await(t, "every webhook", func() bool { return told.Load() == 5 })
	sent := outside.arrivals()
	require.Len(t, sent, 5)

	require.NoError(t, server.Stop())
	key := filepath.Join(safe, "key.txt")
	require.NoError(t, os.Rename(filepath.Join(r.dir, "secret.key"), key))
	require.NoError(t, os.RemoveAll(r.dir))
	require.Regexp(t, "needs the secret key [0-9a-f]{8}, which is not on this machine", r.refusal("restore", safe))
	require.NoDirExists(t, r.dir)
	require.Contains(t, r.success("restore", safe, "--key-file", key), "AI is off")
	require.Contains(t, r.success("rotate-key"), "Everything is sealed with the key")
	r.serve()

	require.NoError(t, r.co.SignIn(t.Context(), binary.Password))
	require.Equal(t, raw(atBackup), raw(r.tasks(everything)))
	require.Regexp(t, `(?s)ok +Secret key.*ok +Processes +1 running.*warning +AI +it is off.*warning +Restore`, r.success("doctor"))
	r.do(switches, client.Vars{"in": client.Vars{"aiEnabled": true, "teamEnabled": true}})
	var open []gjson.Result
	await(t, "every unfinished task to ask", func() bool {
		open = r.do(`query($b: ID!) { decisions(brandId: $b) { nodes { effect { id state approval { reasons { code } } } } } }`,
			client.Vars{"b": r.co.BrandID}).Get("nodes.#.effect|#(id)#").Array()
		return len(open) == 4
	})
	for _, effect := range open {
		require.True(t, effect.Get("state").String() == "UNKNOWN" || slices.Contains(texts(effect.Get("approval.reasons.#.code")), "RESTORED"), effect.Raw)
		r.do(`mutation($id: ID!) { settleOutcome(effectId: $id, happened: true) { id } }`, client.Vars{"id": effect.Get("id").String()})
	}
	r.assignEffect(free, "mail new")
	awaitReports(6)
	await(t, "the webhook of the new task, and no other", func() bool {
		return told.Load() == 6 && r.do(`query($b: ID!) { webhooks(brandId: $b) { held } }`, client.Vars{"b": r.co.BrandID}).Get("0.held").Int() >= 4
	})
	require.ElementsMatch(t, append(sent, "mail new"), outside.arrivals())
}

// success runs a command that must work, and returns what it printed.
func (r *rig) success(args ...string) string {
	r.t.Helper()
	process := r.start(r.command(args...))
	require.NoError(r.t, process.Wait())
	return process.Output()
}

func raw(values []gjson.Result) (encoded []string) {
	for _, value := range values {
		encoded = append(encoded, value.Raw)
	}
	return encoded
}
