package smtp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
	"tenure/test/mailserver"
)

func TestAMailArrivesAsWritten(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	file := smtp.Attachment{Name: `Maße "neu".csv`, MediaType: "text/csv", Data: []byte("a\r\n\x00\xff\n")}
	message := smtp.Message{
		ID: "2@shop.example", FromName: "Jörg (KI-Assistenz) · Müller, Söhne", FromAddress: "joerg@müller.example",
		To: []string{" ann@Bücher.example", "zoë@example.com"}, Cc: []string{"ANN@bücher.example"},
		Subject: strings.Repeat("Rückerstattung über 12 € ", 8) + "fertig", Text: "Grüße\n.\n.. \n" + strings.Repeat("ä", 2000),
		Attachments: []smtp.Attachment{file}, References: []string{"a@x", "broken\r\nBcc: eve@example.com", "b@x"},
		Date: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC),
	}
	require.Equal(t, operation.Result{Outcome: operation.Done}, smtp.Send(t.Context(), server, message))

	got := box.Sent()[0]
	require.Equal(t, []string{"ann@xn--bcher-kva.example", "zoë@example.com"}, got.Recipients)
	require.Equal(t, got.Recipients, got.To)
	require.Equal(t, []string{"ANN@xn--bcher-kva.example"}, got.Cc)
	require.Equal(t, "joerg@xn--mller-kva.example", got.FromAddress)
	require.Equal(t, []string{message.FromName, message.Subject, message.Text}, []string{got.FromName, got.Subject, got.Text})
	require.Equal(t, []mailserver.Attachment{mailserver.Attachment(file)}, got.Attachments)
	for name, want := range map[string]string{
		"Message-ID": "<2@shop.example>", "In-Reply-To": "<b@x>", "References": "<a@x> <b@x>", "Bcc": "",
		"Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "All", "Date": "Mon, 02 Mar 2026 09:00:00 +0000",
	} {
		require.Equal(t, want, got.Header.Get(name), name)
	}
}

func TestTheLongestHeadersAreAccepted(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	message := letter()
	message.Subject, message.FromName = strings.Repeat("x", 900), strings.Repeat("€", 199)+","
	message.Attachments = []smtp.Attachment{{Name: strings.Repeat("€", 85)}}
	for i := range 500 {
		message.References = append(message.References, fmt.Sprintf("%d@x", i))
	}
	require.Equal(t, operation.Result{Outcome: operation.Done}, smtp.Send(t.Context(), server, message))
	require.Regexp(t, `^<0@x> <481@x> .* <499@x>$`, box.Sent()[0].Header.Get("References"))
}

func TestNoTextBecomesAHeader(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	pieces := rapid.SampledFrom([]string{
		"\r\n", "\n", "\r", "\r\n.\r\n", "\x00", "\u2028", "\xff", "Bcc: eve@example.com", `"`, `\`, "<eve@example.com>",
		",", ";", "(", " ", "ü", "=?utf-8?q?decoded?=", "text/html", "multipart/mixed",
	})
	hostile := rapid.Map(rapid.SliceOfN(pieces, 0, 8), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(rt *rapid.T) {
		message := letter()
		message.FromName, message.Subject, message.Text = hostile.Draw(rt, "name"), hostile.Draw(rt, "subject"), hostile.Draw(rt, "text")
		message.Attachments = []smtp.Attachment{{Name: hostile.Draw(rt, "file"), MediaType: hostile.Draw(rt, "type"), Data: []byte("x")}}
		before := len(box.Sent())
		require.Equal(rt, operation.Result{Outcome: operation.Done}, smtp.Send(t.Context(), server, message))

		require.Len(rt, box.Sent(), before+1)
		got := box.Sent()[before]
		require.Equal(rt, []string{"ann@example.com", "bob@example.com"}, got.Recipients)
		require.Equal(rt, "mia@shop.example", got.FromAddress)
		require.Len(rt, got.Header, 10)
		require.Equal(rt, "auto-generated", got.Header.Get("Auto-Submitted"))
		require.Equal(rt, strings.Count(message.Subject, "?q?"), strings.Count(got.Subject, "?q?"))
		require.Len(rt, got.Attachments, 1)
		require.Equal(rt, "x", string(got.Attachments[0].Data))
	})
}

func TestRefusesWhatCannotLeave(t *testing.T) {
	t.Parallel()
	box, server := start(t, mailserver.Options{})
	refuses := func(want string, change func(*smtp.Message)) {
		message := letter()
		change(&message)
		require.ErrorContains(t, smtp.Check(message), want)
		require.Equal(t, operation.Result{Outcome: operation.Failed, Problem: smtp.Check(message).Error()}, smtp.Send(t.Context(), server, message))
	}
	for _, address := range []string{
		"", "ann", "ann@example.com\r\nRCPT TO:<eve@example.com>", "ann@example.com, eve@example.com", "Ann <eve@example.com>",
		"eve@example.com (ann@example.com)", `"ann@example.com"@eve.example`, "ann\u200b@example.com", "ann@[127.0.0.1]",
	} {
		refuses("not a mail address", func(m *smtp.Message) { m.Cc = []string{address} })
		refuses("not a mail address", func(m *smtp.Message) { m.FromAddress = address })
	}
	refuses("no recipient", func(m *smtp.Message) { m.To, m.Cc = nil, nil })
	refuses("100 recipients", func(m *smtp.Message) { m.To = slices.Repeat(m.To, 100) })
	refuses("subject", func(m *smtp.Message) { m.Subject = strings.Repeat("x", 901) })
	refuses("25 MB", func(m *smtp.Message) { m.Attachments = []smtp.Attachment{{Data: make([]byte, 25<<20)}} })
	refuses("id must be", func(m *smtp.Message) { m.ID = "1@x>\r\nBcc: eve@example.com" })
	require.Empty(t, box.Sent())
}
