package smtp

import (
	"bytes"
	"cmp"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	gomail "github.com/wneessen/go-mail"
)

// The limits of a mail. Those of headers keep every line within the 998 bytes that SMTP allows.
const (
	maxRecipients    = 100
	maxSubject       = 900
	maxName          = 200
	maxFileNameBytes = 255
	maxAttachments   = 100
	maxContentBytes  = 25 << 20
	maxReferences    = 20
)

// messageID is printable ASCII without spaces and angle brackets.
var messageID = regexp.MustCompile(`^[!-;=?-~]{1,900}$`)

// envelope is a mail as the server gets it.
type envelope struct {
	from       string
	recipients []string
	content    []byte
}

func (e envelope) needsUTF8() bool {
	return strings.ContainsFunc(e.from+strings.Join(e.recipients, ""), func(r rune) bool { return r > unicode.MaxASCII })
}

func compose(message Message) (envelope, error) {
	if err := message.withinLimits(); err != nil {
		return envelope{}, err
	}
	from, err := bareAddress(message.FromAddress)
	if err != nil {
		return envelope{}, err
	}
	addresses, err := bareAddresses(slices.Concat(message.To, message.Cc))
	if err != nil {
		return envelope{}, err
	}

	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	// A backslash is not safe in an encoded name.
	msg.FromMailAddress(&mail.Address{Name: headerText(strings.ReplaceAll(message.FromName, `\`, " ")), Address: from})
	msg.ToMailAddress(addresses[:len(message.To)]...)
	msg.CcMailAddress(addresses[len(message.To):]...)
	if message.ReplyTo != "" {
		replyTo, err := bareAddress(message.ReplyTo)
		if err != nil {
			return envelope{}, err
		}
		msg.ReplyToMailAddress(&mail.Address{Address: replyTo})
	}
	msg.Subject(headerText(message.Subject))
	if !message.Date.IsZero() {
		msg.SetDateWithValue(message.Date)
	}
	message.thread(msg)
	msg.SetBodyString(gomail.TypeTextPlain, lineEnds.Replace(strings.ToValidUTF8(message.Text, "\uFFFD")))
	for _, file := range message.Attachments {
		msg.AttachReadSeeker(file.Name, bytes.NewReader(file.Data), file.describe)
	}
	var content bytes.Buffer
	if _, err := msg.WriteTo(&content); err != nil {
		return envelope{}, mistakef("The mail could not be written: %v.", err)
	}

	result := envelope{from: from, content: content.Bytes()}
	for _, address := range addresses {
		if !slices.ContainsFunc(result.recipients, func(known string) bool { return strings.EqualFold(known, address.Address) }) {
			result.recipients = append(result.recipients, address.Address)
		}
	}
	return result, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (m Message) withinLimits() error {
	size := len(m.Text)
	for _, file := range m.Attachments {
		size += len(file.Data)
		if len(file.Name) > maxFileNameBytes {
			return mistakef("An attachment's name is longer than %d bytes. Rename the file.", maxFileNameBytes)
		}
	}
	switch recipients := len(m.To) + len(m.Cc); {
	case recipients == 0:
		return mistake("The mail has no recipient. Name at least one.")
	case recipients > maxRecipients:
		return mistakef("The mail has more than %d recipients. Split it into several mails.", maxRecipients)
	case utf8.RuneCountInString(headerText(m.Subject)) > maxSubject:
		return mistakef("The subject is longer than %d characters. Shorten it.", maxSubject)
	case utf8.RuneCountInString(m.FromName) > maxName:
		return mistakef("The sender's name is longer than %d characters. Shorten it.", maxName)
	case len(m.Attachments) > maxAttachments:
		return mistakef("The mail has more than %d attachments. Send fewer.", maxAttachments)
	case size > maxContentBytes:
		return mistakef("The mail is larger than %d MB. Send fewer or smaller attachments.", maxContentBytes>>20)
	case m.ID != "" && !messageID.MatchString(m.ID):
		return mistake("The mail's id must be ASCII without spaces and angle brackets.")
	}
	return nil
}

// thread places the mail in its conversation and marks it as automatic, so that no other automaton
// answers it. Strangers wrote the references: a broken one is left out and stops nothing.
func (m Message) thread(msg *gomail.Msg) {
	if m.ID != "" {
		msg.SetMessageIDWithValue(m.ID)
	}
	mark := func(kind string) {
		if !m.ByPerson {
			msg.SetGenHeader("X-Auto-Response-Suppress", "All")
			msg.SetGenHeader("Auto-Submitted", kind)
		}
	}
	mark("auto-generated")
	var references []string
	for _, id := range m.References {
		if id = strings.Trim(id, "<> "); messageID.MatchString(id) {
			references = append(references, "<"+id+">")
		}
	}
	if len(references) == 0 {
		return
	}
	if surplus := len(references) - maxReferences; surplus > 0 {
		references = slices.Delete(references, 1, 1+surplus) // The first one names the thread.
	}
	mark("auto-replied")
	msg.SetGenHeader(gomail.HeaderInReplyTo, references[len(references)-1])
	msg.SetGenHeader(gomail.HeaderReferences, strings.Join(references, " "))
}

func (a Attachment) describe(file *gomail.File) {
	mediaType, parameters, err := mime.ParseMediaType(a.MediaType)
	kind, subtype, _ := strings.Cut(mediaType, "/")
	// A multipart or a message may not travel as base64, which alone keeps every byte.
	if err != nil || subtype == "" || kind == "multipart" || kind == "message" || len(a.MediaType) > maxName {
		mediaType, parameters = "application/octet-stream", nil
	}
	name := cmp.Or(headerText(pathSeparators.Replace(a.Name)), "attachment")
	file.Header.Set("Content-Type", mime.FormatMediaType(mediaType, parameters))
	file.Header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

var pathSeparators = strings.NewReplacer("/", "_", `\`, "_")

// headerText is one line in which nothing looks like an encoded word. A mail program would decode
// that, and show other words than the approver saw.
func headerText(text string) string { return strings.ReplaceAll(oneLine(text), "=?", "= ?") }

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
