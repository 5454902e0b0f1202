// Package letter reads one raw mail as people and their programs really write it.
//
// It splits headers and parts itself, since the usual readers stop at the first damaged line and
// lose all that follows. Its cost is linear in the size of the mail.
package letter

import (
	"bytes"
	"cmp"
	"errors"
	"net/mail"
	"slices"
	"strings"
	"time"
)

// Parse refuses a mail beyond these limits.
const (
	MaxBytes = 35 << 20
	// MaxHeaderBytes holds for the header of the mail and for that of each part.
	MaxHeaderBytes = 256 << 10
	MaxParts       = 500
	MaxDepth       = 20
)

// Parse cuts off what is beyond these limits.
const (
	// MaxTextBytes holds for FullText, which then ends in "[…]".
	MaxTextBytes = 1 << 20
	// MaxSourceBytes is as much text and HTML as is read of one mail, not counting embedded images.
	MaxSourceBytes = 4 << 20
	// MaxAddresses holds for each of ReplyTo, To, Cc and Bcc.
	MaxAddresses = 500
	MaxParents   = 50

	cutMark = "\n[…]"

	maxSubjectRunes = 500
	maxNameRunes    = 200
)

// The errors of Parse.
var (
	ErrTooLarge   = errors.New("the mail is larger than 35 MB")
	ErrNotMail    = errors.New("this is not a mail: it has no header such as From or Subject")
	ErrTooComplex = errors.New("the mail has more than 500 parts, more than 20 levels of them, or a header of more than 256 KB")
)

// Kind says what sort of program wrote a mail. It is empty for a person's mail.
type Kind string

const (
	AutoReply Kind = "AUTO_REPLY"
	Bounce    Kind = "BOUNCE"
	List      Kind = "LIST"
)

// Letter is a mail. Each of its texts is valid UTF-8 without NUL, and none is HTML.
type Letter struct {
	// ID and Parents have no angle brackets, and are safe to put in a header. Parents are the ids
	// of the thread, oldest first and nearest last.
	ID      string
	Parents []string
	// From has no Address if the mail names no usable one, as with many bounces.
	From                 Address
	ReplyTo, To, Cc, Bcc []Address
	Subject              string
	// Date is the sender's claim, and zero if it cannot be read.
	Date time.Time
	// Text is FullText without quoted history. It is empty only if FullText is.
	Text, FullText string
	Attachments    []Attachment

	Automatic Kind
	// Sign is the header or clue that showed the mail to be automatic.
	Sign string
	// Generated marks an AutoReply whose only signs are those that contact forms set too:
	// "Auto-Submitted: auto-generated" and a null Return-Path.
	Generated bool
	// Bounced is set for every Bounce.
	Bounced *Bounced

	// FailedDMARC is true if any server on the way said so, whatever the others said.
	FailedDMARC bool
	// Via are the addresses, in lower case, by which a relay would show itself.
	Via []string
	// Original is the person behind a relayed mail. Any sender can claim one.
	Original *Address
}

// Attachment is a file of a mail. Its Name is never empty and has no folder. Its Data may share
// memory with the raw mail.
type Attachment struct {
	Name, MediaType string
	Data            []byte
	Inline          bool
}

var usualFields = strings.Fields("from to cc subject date message-id received return-path mime-version content-type")

// Parse reads a mail as it travels or as it was saved. A header alone will do.
func Parse(raw []byte) (*Letter, error) {
	if len(raw) > MaxBytes {
		return nil, ErrTooLarge
	}
	head, body, err := splitHeader(unsaved(raw))
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(usualFields, head.has) {
		return nil, ErrNotMail
	}
	var found content
	text, err := found.read(head, body, 0, "text/plain")
	if err != nil {
		return nil, err
	}
	letter := &Letter{
		ID:          firstID(head.get("message-id")),
		From:        firstAddress(head.get("from")),
		ReplyTo:     addresses(head["reply-to"]...),
		To:          addresses(head["to"]...),
		Cc:          addresses(head["cc"]...),
		Bcc:         addresses(head["bcc"]...),
		Subject:     decodeLine(head.get("subject"), maxSubjectRunes),
		Date:        date(head.get("date")),
		FullText:    tidy(text.words),
		FailedDMARC: failedDMARC(head),
		Via:         via(head),
		Original:    original(head),
	}
	letter.Parents = parents(head, letter.ID)
	letter.Text = cmp.Or(letter.newText(), letter.FullText)
	letter.classify(head, &found)
	letter.Attachments = found.attachments(letter.Automatic == Bounce)
	return letter, nil
}

// unsaved undoes what saving a mail to a file adds.
func unsaved(raw []byte) []byte {
	if bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff")) {
		raw = fromUTF16(raw)
	}
	raw = bytes.TrimLeft(raw, "\ufeff \t\r\n")
	if !bytes.Contains(bytes.TrimRight(raw, "\n"), []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	if line, rest := cutLine(raw); bytes.HasPrefix(line, []byte("From ")) && fieldName(line) == "" {
		return bytes.TrimLeft(rest, "\r\n")
	}
	return raw
}

func date(value string) time.Time {
	when, err := mail.ParseDate(value)
	if err != nil {
		when, _ = time.Parse(time.RFC3339, value)
	}
	return when
}
