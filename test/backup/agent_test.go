package backup_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAnAgentsApprovedActionWaitsForItsPersonAgainAfterARestore(t *testing.T) {
	t.Parallel()
	co := New(t, private)
	chat := co.AddAgent(co.Owner, "Ada").Ask("Make a task.", Call("create_task", Vars{"title": "Once"}), Says("Made."))
	co.UpdateSettings(Vars{"teamEnabled": false})
	chat.Approve()

	restore(co, backUp(co))
	co.UpdateSettings(Vars{"aiEnabled": true, "teamEnabled": true})
	co.Settle()

	require.JSONEq(t, `["WAITING", ["CONFIRMATION", "RESTORED"]]`, chat.Action().Get("[state,reasons.#.code]").Raw)
	chat.Approve()
	require.JSONEq(t, `["Made.", "DONE"]`, chat.Run().Get("[answer,steps.0.action.state]").Raw)
}
