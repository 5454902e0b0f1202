package smtp_test

import (
	"cmp"
	"context"
	"net"
	"net/textproto"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
	"tenure/test/mailserver"
)

func start(t *testing.T, options mailserver.Options) (*mailserver.Server, smtp.Server) {
	t.Helper()
	box := mailserver.Start(options)
	t.Cleanup(box.Close)
	return box, smtp.Server{
		Host: box.Host, Port: box.Port, Roots: box.Roots, Security: cmp.Or(options.Security, smtp.None),
		Username: options.Username, Password: options.Password,
	}
}

func letter() smtp.Message {
	return smtp.Message{
		ID: "1@shop.example", FromName: "Mia (AI assistant)", FromAddress: "mia@shop.example",
		To: []string{"ann@example.com"}, Cc: []string{"bob@example.com"}, Subject: "Your refund", Text: "It is on its way.",
	}
}

func TestSignsInEveryWay(t *testing.T) {
	t.Parallel()
	for _, security := range []string{smtp.TLS, smtp.StartTLS, smtp.None} {
		for name, options := range map[string]mailserver.Options{
			"PLAIN":   {Password: "sésame"},
			"LOGIN":   {Password: "sésame", OnlyLogin: true},
			"XOAUTH2": {ValidToken: func(token string) bool { return token == "sésame" }},
		} {
			t.Run(security+" "+name, func(t *testing.T) {
				t.Parallel()
				options.Username, options.Security = "mia", security
				box, server := start(t, options)
				secret := &server.Password
				if options.ValidToken != nil {
					secret = &server.AccessToken
				}
				for _, *secret = range []string{"wrong", ""} {
					result := smtp.Send(t.Context(), server, letter())
					require.Equal(t, operation.Failed, result.Outcome)
					require.True(t, result.Unauthorized, result.Problem)
				}
				*secret = "sésame"
				require.Equal(t, operation.Result{Outcome: operation.Done}, smtp.Send(t.Context(), server, letter()))
				require.Len(t, box.Sent(), 1)
			})
		}
	}
}

func TestNeverSendsWithLessProtectionThanChosen(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		offered, chosen string
		distrust        bool
		want            string
	}{
		{smtp.None, smtp.StartTLS, false, "does not offer STARTTLS"},
		{smtp.None, smtp.TLS, false, "does not speak TLS"},
		{smtp.None, "", false, "must be TLS, STARTTLS or NONE"},
		{smtp.TLS, smtp.TLS, true, "certificate is not trusted"},
		{smtp.StartTLS, smtp.StartTLS, true, "certificate is not trusted"},
	} {
		box, server := start(t, mailserver.Options{Security: c.offered})
		server.Security = c.chosen
		if c.distrust {
			server.Roots = nil
		}
		result := smtp.Send(t.Context(), server, letter())
		require.Equal(t, operation.Failed, result.Outcome)
		require.Contains(t, result.Problem, c.want)
		require.Empty(t, box.Sent())
	}
}

func TestOutcomeAtEachStage(t *testing.T) {
	t.Parallel()
	for _, stage := range []mailserver.Stage{mailserver.AtConnect, mailserver.AtRecipient, mailserver.BeforeKeep, mailserver.AfterKeep} {
		for name, action := range map[string]mailserver.Action{
			"refuse": mailserver.Refuse, "postpone": mailserver.Postpone, "drop": mailserver.Drop, "hang": mailserver.Hang,
		} {
			t.Run(name+" "+string(stage), func(t *testing.T) {
				t.Parallel()
				box, server := start(t, mailserver.Options{Security: smtp.TLS})
				ctx, giveUp := context.WithCancel(t.Context())
				defer giveUp()
				var attempts atomic.Int32
				box.OnStage(func(_ context.Context, at mailserver.Stage) mailserver.Action {
					if at != stage {
						return mailserver.Proceed
					}
					attempts.Add(1)
					if action == mailserver.Hang {
						giveUp()
					}
					return action
				})
				result := smtp.Send(ctx, server, letter())

				want := operation.Failed
				if action == mailserver.Refuse || action == mailserver.Postpone {
					require.Regexp(t, `refused .*: (55[04]|421) `, result.Problem)
				} else if stage == mailserver.BeforeKeep || stage == mailserver.AfterKeep {
					want = operation.Unknown
				}
				require.Equal(t, want, result.Outcome, result.Problem)
				require.Equal(t, stage == mailserver.AtConnect, result.Unreachable)
				require.Equal(t, stage == mailserver.AfterKeep, len(box.Sent()) == 1)
				require.EqualValues(t, 1, attempts.Load())
			})
		}
	}
}

func TestOneRefusedRecipientStopsAll(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	var recipients atomic.Int32
	box.OnStage(func(_ context.Context, stage mailserver.Stage) mailserver.Action {
		if stage == mailserver.AtRecipient && recipients.Add(1) == 2 {
			return mailserver.Refuse
		}
		return mailserver.Proceed
	})
	result := smtp.Send(t.Context(), server, letter())
	require.Equal(t, operation.Failed, result.Outcome)
	require.Contains(t, result.Problem, "bob@example.com: 550")
	require.Empty(t, box.Sent())
}

func TestASilentServerTimesOut(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	box.OnStage(func(context.Context, mailserver.Stage) mailserver.Action { return mailserver.Hang })
	server.Timeout = 50 * time.Millisecond
	result := smtp.Send(t.Context(), server, letter())
	require.Equal(t, operation.Failed, result.Outcome)
	require.True(t, result.Unreachable)
}

// scripted greets, gives one reply to each command, and then hangs up.
func scripted(t *testing.T, replies ...string) smtp.Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		text := textproto.NewConn(conn)
		for _, reply := range append([]string{"220 Hello"}, replies...) {
			_ = text.PrintfLine("%s", reply)
			if strings.HasPrefix(reply, "354") {
				_, _ = text.ReadDotBytes()
			} else {
				_, _ = text.ReadLine()
			}
		}
	}()
	return smtp.Server{Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, Security: smtp.None}
}

func TestOnlyTheReplyToTheDataCounts(t *testing.T) {
	t.Parallel()
	for verdict, want := range map[string]operation.Outcome{"250 Queued": operation.Done, "garbage": operation.Unknown} {
		server := scripted(t, "250 Hi", "250 OK", "250 OK", "250 OK", "354 Go on", verdict)
		require.Equal(t, want, smtp.Send(t.Context(), server, letter()).Outcome)
	}
}

func TestAReplyIsQuotedShortAndWithoutSecrets(t *testing.T) {
	t.Parallel()
	server := scripted(t, "250-Hi\r\n250 AUTH PLAIN", "454-Not now: hunter2\r\n454 AG1pYQBodW50ZXIy "+strings.Repeat("x", 5000))
	server.Username, server.Password = "mia", "hunter2"
	result := smtp.Send(t.Context(), server, letter())
	require.Contains(t, result.Problem, "454 Not now: [secret] [secret] xxx")
	require.Less(t, len(result.Problem), 300)
	require.False(t, result.Unauthorized, "a temporary failure says nothing of the password")
}
