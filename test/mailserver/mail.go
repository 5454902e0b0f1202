package mailserver

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"strings"

	"github.com/emersion/go-message/mail"
)

const maxLineBytes = 998

// Mail is a mail as its reader sees it.
type Mail struct {
	// Sender and Recipients are those of the envelope.
	Sender     string
	Recipients []string

	FromName, FromAddress string
	To, Cc                []string
	Subject               string
	// Text has \n for line ends, and none at its end.
	Text        string
	Header      textproto.MIMEHeader
	Attachments []Attachment
}

// Attachment is a decoded file of a mail.
type Attachment struct {
	Name, MediaType string
	Data            []byte
}

func parse(content []byte, utf8 bool) (Mail, error) {
	for line := range bytes.SplitSeq(content, []byte("\r\n")) {
		if len(line) > maxLineBytes || bytes.ContainsAny(line, "\r\n\x00") {
			return Mail{}, errors.New("a line is too long, or holds a bare CR, LF or NUL")
		}
	}
	if head, _, _ := bytes.Cut(content, []byte("\r\n\r\n")); !utf8 && !isASCII(string(head)) {
		return Mail{}, errors.New("a header is not ASCII")
	}
	reader, err := mail.CreateReader(bytes.NewReader(content))
	if err != nil {
		return Mail{}, err
	}
	var m Mail
	if err := m.readHeader(reader.Header); err != nil {
		return Mail{}, err
	}
	for {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			return m, nil
		}
		if err == nil {
			err = m.readPart(part)
		}
		if err != nil {
			return Mail{}, err
		}
	}
}

func (m *Mail) readHeader(header mail.Header) error {
	m.Header = textproto.MIMEHeader{}
	for fields := header.Fields(); fields.Next(); {
		text, err := fields.Text()
		if err != nil {
			return err
		}
		m.Header.Add(fields.Key(), text)
	}
	for _, name := range []string{"From", "To", "Cc", "Subject", "Date", "Message-ID", "In-Reply-To", "References"} {
		if len(m.Header.Values(name)) > 1 {
			return fmt.Errorf("there are several %s headers", name)
		}
	}
	if date, err := header.Date(); err != nil || date.IsZero() {
		return errors.New("there is no valid Date")
	}
	if id, err := header.MessageID(); err != nil || id == "" {
		return errors.New("there is no valid Message-ID")
	}
	from, err := header.AddressList("From")
	if err != nil || len(from) != 1 {
		return errors.New("there must be one From address")
	}
	m.FromName, m.FromAddress, m.Subject = from[0].Name, from[0].Address, m.Header.Get("Subject")
	for name, list := range map[string]*[]string{"To": &m.To, "Cc": &m.Cc} {
		addresses, err := header.AddressList(name)
		if err != nil {
			return err
		}
		for _, address := range addresses {
			*list = append(*list, address.Address)
		}
	}
	return nil
}

func (m *Mail) readPart(part *mail.Part) error {
	data, err := io.ReadAll(part.Body)
	if err != nil {
		return err
	}
	header, attached := part.Header.(*mail.AttachmentHeader)
	if !attached {
		m.Text += strings.TrimRight(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
		return nil
	}
	name, nameErr := header.Filename()
	mediaType, _, typeErr := header.ContentType()
	m.Attachments = append(m.Attachments, Attachment{Name: name, MediaType: mediaType, Data: data})
	return errors.Join(nameErr, typeErr)
}
