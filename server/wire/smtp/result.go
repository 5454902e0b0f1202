package smtp

import (
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net/textproto"
	"os"
	"strings"

	"tenure/server/wire/operation"
)

const (
	maxQuotedReply   = 200
	codeSignInNeeded = 530
)

// mistake is an error in the form of a sentence that says what to change.
type mistake string

func (m mistake) Error() string { return string(m) }

func mistakef(format string, args ...any) error { return mistake(fmt.Sprintf(format, args...)) }

func failed(problem string) operation.Result {
	return operation.Result{Outcome: operation.Failed, Problem: problem}
}

// replyCode is 0 for an error that is no reply of the server.
func replyCode(err error) int {
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return reply.Code
	}
	return 0
}

// unsent explains an error after which the mail is certainly not delivered.
func (s Server) unsent(ctx context.Context, refused string, err error) operation.Result {
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		result := failed(fmt.Sprintf("The mail server refused %s: %d %s", refused, reply.Code, s.quote(reply.Msg)))
		result.Unauthorized = reply.Code == codeSignInNeeded
		return result
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return failed("The mail server's certificate is not trusted. Check the host name and the certificate.")
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return failed("The mail server does not speak TLS on this port. Check the port, or choose STARTTLS.")
	}
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return failed("Sending was stopped before the mail left.")
	case ctx.Err() != nil || errors.Is(err, os.ErrDeadlineExceeded):
		return failed("The mail server did not answer in time, and the mail was not sent. Check the port and its security.")
	}
	return failed("The connection to the mail server broke off, and the mail was not sent.")
}

// quote makes a reply one short line. Some servers repeat the command that they refuse, and with
// it the credential.
func (s Server) quote(reply string) string {
	encoded := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	var secrets []string
	if s.Password != "" {
		secrets = append(secrets, encoded("\x00"+s.Username+"\x00"+s.Password), encoded(s.Password), s.Password)
	}
	if s.AccessToken != "" {
		secrets = append(secrets, encoded("user="+s.Username+"\x01auth=Bearer "+s.AccessToken+"\x01\x01"), s.AccessToken)
	}
	for _, secret := range secrets {
		reply = strings.ReplaceAll(reply, secret, "[secret]")
	}
	line := []rune(oneLine(reply))
	if len(line) > maxQuotedReply {
		return string(line[:maxQuotedReply]) + "…"
	}
	return string(line)
}
