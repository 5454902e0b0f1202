package imapserver_test

import (
	"fmt"
	"net"
	"net/textproto"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/imapserver"
)

func TestItNotesChangesAndKeepsTheOddityOfOpenRanges(t *testing.T) {
	box := imapserver.Start(t)
	box.Deliver("INBOX", imapserver.Mail{Subject: "Hello"}.Raw(), time.Now())
	conn, err := textproto.Dial("tcp", net.JoinHostPort(box.Host, strconv.Itoa(box.Port)))
	require.NoError(t, err)
	defer conn.Close()
	say := func(command string) string {
		require.NoError(t, conn.PrintfLine("A %s", command))
		var answer strings.Builder
		for line := ""; !strings.HasPrefix(line, "A "); fmt.Fprintln(&answer, line) {
			line, err = conn.ReadLine()
			require.NoError(t, err)
		}
		return answer.String()
	}
	say("LOGIN any one")
	say("EXAMINE INBOX")
	require.Contains(t, say("UID FETCH 7:* BODY.PEEK[]"), "Subject: Hello")
	require.Empty(t, box.Changes())

	say("SELECT INBOX")
	say("FETCH 1 BODY[]")
	say(`STORE 1 +FLAGS (\Seen)`)
	require.Equal(t, []string{"SELECT INBOX", "FETCH without PEEK", "STORE"}, box.Changes())
}
