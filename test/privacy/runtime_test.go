package privacy_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestErasureAndRetentionReachWhatARuntimeHasWritten(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Header.Set("Authorization", "Bearer "+o.Owner.Do(`mutation { createApiToken(name: "Years") { secret } }`).Get("secret").String())
	lisa := o.Hire("Lisa", nil)
	runtime := lisa.AttachRuntime()
	task := o.Assign(lisa, "Tidy the customer list")
	runtime.Next().Call("lease_give_up", Vars{"reason": zora + " has zqitis", "retry": true})
	held := runtime.Next()
	held.Call("lease_step", Vars{"text": "Reading that " + zoraName + " has zqitis."})
	held.Call("calculate", Vars{"expression": "1 + 1"}, zora)
	held.Call("lease_return", nil)
	held = runtime.Next()
	require.Contains(t, held.Briefing, zoraName)

	o.erase(Vars{"email": zora, "names": []string{zoraName}})
	require.True(t, held.Call("report", Vars{"text": zoraName + " has zqitis."}).Failed)
	held = runtime.Next()
	held.Call("lease_step", Vars{"text": "An old-thought."})
	held.Call("report", Vars{"text": "Tidy."})
	o.Settle()
	o.requireNoTrace()

	task.SetStatus("DONE", "")
	oldThought := regexp.MustCompile("old-thought")
	require.NotEmpty(t, o.holding(oldThought))
	o.Pass(13 * month)
	require.Empty(t, o.holding(oldThought))
	require.Zero(t, o.count("loans"))
}
