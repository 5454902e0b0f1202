package imapserver

import (
	"bytes"
	"fmt"
	"maps"
	"mime"
	"mime/quotedprintable"
	"slices"
	"strings"
	"time"
)

// Mail is a mail in plain text. An empty field is left out of it.
type Mail struct {
	// From, To and Cc are written as they are, such as "Kim <kim@example.org>, lee@example.org".
	From, To, Cc  string
	Subject, Text string
	// ID and Parents have no angle brackets. The mail answers the last of Parents.
	ID      string
	Parents []string
	Date    time.Time
	// Headers add fields, or replace those above. With a Content-Type, Text is the body as it is.
	Headers map[string]string
}

// Raw writes the mail as it travels.
func (m Mail) Raw() []byte {
	fields := map[string]string{
		"From": m.From, "To": m.To, "Cc": m.Cc, "Subject": mime.QEncoding.Encode("utf-8", m.Subject), "MIME-Version": "1.0",
	}
	if m.ID != "" {
		fields["Message-ID"] = "<" + m.ID + ">"
	}
	if len(m.Parents) > 0 {
		fields["In-Reply-To"] = "<" + m.Parents[len(m.Parents)-1] + ">"
		fields["References"] = "<" + strings.Join(m.Parents, ">\r\n <") + ">"
	}
	if !m.Date.IsZero() {
		fields["Date"] = m.Date.Format(time.RFC1123Z)
	}
	var body, raw bytes.Buffer
	if m.Headers["Content-Type"] == "" {
		fields["Content-Type"], fields["Content-Transfer-Encoding"] = "text/plain; charset=utf-8", "quoted-printable"
		encoder := quotedprintable.NewWriter(&body)
		_, _ = encoder.Write([]byte(m.Text))
		_ = encoder.Close()
	} else {
		body.WriteString(m.Text)
	}
	maps.Copy(fields, m.Headers)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if fields[name] != "" {
			fmt.Fprintf(&raw, "%s: %s\r\n", name, fields[name])
		}
	}
	fmt.Fprintf(&raw, "\r\n%s\r\n", &body)
	return raw.Bytes()
}
