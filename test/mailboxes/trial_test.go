package mailboxes_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestATestTriesBothServersAndSaysOnceWhatIsWrong(t *testing.T) {
	t.Parallel()
	co := New(t)
	b := newBox(co, "olivia@acme.test")
	own := mailserver.Start(mailserver.Options{Security: "NONE", Username: b.address, Password: password})
	t.Cleanup(own.Close)
	tried := func(changes Vars, works bool) string {
		b.connect(co.Owner, Vars{"own": true, "smtpPort": own.Port}, changes)
		trial := co.Owner.Do(try, b.id)
		require.Equal(t, works, trial.Get("works").Bool(), trial.Raw)
		return trial.Get("text").String()
	}
	require.Equal(t, "Tenure can read this mailbox, and sign in to its outgoing server.", tried(nil, true))
	require.Empty(t, own.Sent())

	strict := mailserver.Start(mailserver.Options{Security: "NONE", Username: b.address, Password: "another"})
	t.Cleanup(strict.Close)
	require.Regexp(t, "^Tenure can read this mailbox, but not send from it.* sign-in", tried(Vars{"smtpPort": strict.Port}, false))

	require.Equal(t, "The mail server refused the sign-in. Check the user name and the password, or give consent again.", tried(Vars{"password": "wrong"}, false))
	require.Equal(t, "The mail server could not be reached. Check its name, port and encryption. Details: the connection broke, or the answer was not IMAP",
		tried(Vars{"port": strict.Port}, false))
}
