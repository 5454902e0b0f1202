package imap_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
)

// faulty answers each command that holds the word as it is told, with $tag for the command's tag. It
// agrees to all others, and lists one message.
func faulty(t *testing.T, word, answer string) imap.Server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		_, _ = io.WriteString(conn, "* OK [CAPABILITY IMAP4rev1] Hello\r\n")
		for lines := bufio.NewScanner(conn); lines.Scan(); {
			tag, command, _ := strings.Cut(lines.Text(), " ")
			reply := "$tag OK Done\r\n"
			switch {
			case strings.Contains(command, word):
				reply = answer
			case command == "CAPABILITY":
				reply = "* CAPABILITY IMAP4rev1\r\n" + reply
			case strings.HasPrefix(command, "EXAMINE"):
				reply = "* 1 EXISTS\r\n* OK [UIDNEXT 2] Next\r\n" + reply
			case strings.Contains(command, "INTERNALDATE"):
				reply = "* 1 FETCH (UID 1 RFC822.SIZE 9 INTERNALDATE \"05-Jan-2027 12:00:00 +0000\")\r\n" + reply
			}
			_, _ = io.WriteString(conn, strings.ReplaceAll(reply, "$tag", tag))
		}
	}()
	return imap.Server{Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, Security: imap.None, Username: "shop", Password: "hunter2"}
}

func readAll(ctx context.Context, server imap.Server) error {
	session, err := imap.Open(ctx, server)
	if err != nil {
		return err
	}
	defer session.Close()
	if _, err = session.Examine("INBOX"); err != nil {
		return err
	}
	if _, err = session.Since(noon); err != nil {
		return err
	}
	_, err = session.Fetch(1)
	return err
}

func TestAFaultyServerGetsNowhere(t *testing.T) {
	const body = "* 1 FETCH (UID 1 BODY[]<0> "
	for _, each := range []struct {
		word, answer string
		want         error
		says         string
	}{
		{"LOGIN", "$tag NO hunter2 is wrong\r\n", imap.ErrUnauthorized, "sign-in"},
		{"LOGIN", "$tag NO [UNAVAILABLE] hunter2\r\n", imap.ErrUnreachable, "busy"},
		{"LOGIN", "hunter2 hunter2 hunter2\r\n", imap.ErrUnreachable, "not IMAP"},
		{"EXAMINE", "$tag BAD hunter2\r\n", imap.ErrUnreachable, "refused"},
		{"EXAMINE", "* OK " + strings.Repeat("a", 9<<20), imap.ErrUnreachable, "too large"},
		{"SEARCH", "* ESEARCH (TAG \"$tag\") UID ALL 1:4294967295\r\n$tag OK Done\r\n", imap.ErrUnreachable, "too large"},
		{"PEEK", "* 1 FETCH (BODYSTRUCTURE " + strings.Repeat("(", 8<<20), imap.ErrUnreachable, "too large"},
		{"PEEK", body + "NIL)\r\n$tag OK Done\r\n", imap.ErrWithheld, "hand over"},
		{"PEEK", body + "{36700161}\r\n" + strings.Repeat("a", letter.MaxBytes+1) + ")\r\n$tag OK Done\r\n", letter.ErrTooLarge, "35 MB"},
	} {
		err := readAll(t.Context(), faulty(t, each.word, each.answer))
		require.ErrorIs(t, err, each.want, "%.60s", each.answer)
		require.ErrorContains(t, err, each.says)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestASilentServerIsNotWaitedFor(t *testing.T) {
	server := faulty(t, "PEEK", "* 1 FETCH (UID 1 BODY[] {900}\r\nThe start")
	server.Timeout = 100 * time.Millisecond
	require.ErrorContains(t, readAll(t.Context(), server), "in time")

	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	require.ErrorIs(t, readAll(ctx, faulty(t, "LOGIN", "")), context.DeadlineExceeded)
}
