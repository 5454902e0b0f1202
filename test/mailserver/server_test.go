package mailserver_test

import (
	"fmt"
	"net/smtp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
)

func TestRefusesWhatRealServersRefuse(t *testing.T) {
	t.Parallel()
	const head = "From: mia@shop.example\r\nDate: Mon, 02 Mar 2026 09:00:00 +0000\r\nMessage-ID: <1@shop.example>\r\n"
	server := mailserver.Start(mailserver.Options{Security: "NONE"})
	defer server.Close()
	send := func(to, content string) error {
		return smtp.SendMail(fmt.Sprintf("%s:%d", server.Host, server.Port), nil, "mia@shop.example", []string{to}, []byte(content))
	}
	for want, content := range map[string]string{
		"several From":     head + "From: eve@example.com\r\n\r\nHi",
		"no valid Date":    "From: mia@shop.example\r\n\r\nHi",
		"line is too long": head + "\r\n" + strings.Repeat("x", 999),
	} {
		require.ErrorContains(t, send("ann@example.com", content), want)
	}
	require.ErrorContains(t, send("ann@nowhere", head+"\r\nHi"), "Bad recipient")
	require.Empty(t, server.Sent())

	require.NoError(t, send("ann@example.com", head+"\r\nHi"))
	require.Equal(t, "Hi", server.Sent()[0].Text)
}
