package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"

	"tenure/bench/eval/shop"
)

// thread is the customer's mail program.
type thread struct {
	co       *company
	user     shop.User
	subject  string
	parents  []string
	ticketID string
	// seen counts the mails of the mail server that have been looked at.
	seen int
}

func (co *company) newThread(user shop.User) *thread {
	return &thread{co: co, user: user, subject: "A request", seen: len(co.post.Sent())}
}

// send hands a mail in. Customers write more in an hour here than real ones in a day, so one that the
// desk holds as a flood is released.
func (t *thread) send(ctx context.Context, text string) error {
	raw, err := t.compose(text)
	if err != nil {
		return err
	}
	const fields = `{ id hold { code text } task { id } }`
	received, err := t.co.Call(ctx, `mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) { letter `+fields+` } }`,
		vars{"b": t.co.brandID, "raw": base64.StdEncoding.EncodeToString(raw)})
	letter := received.Get("letter")
	if letter.Get("hold.code").String() == "FLOOD" {
		letter, err = t.co.Call(ctx, `mutation($id: ID!) { releaseMail(id: $id) `+fields+` }`, vars{"id": letter.Get("id").String()})
	}
	joined := letter.Get("task.id").String()
	t.ticketID = cmp.Or(t.ticketID, joined)
	switch {
	case err != nil:
		return err
	case letter.Get("hold").IsObject():
		return fmt.Errorf("the desk holds the customer's mail: %s", letter.Get("hold.text"))
	case joined != t.ticketID:
		return fmt.Errorf("the customer's answer did not join its ticket: %s", letter)
	}
	return nil
}

func (t *thread) compose(text string) ([]byte, error) {
	var header mail.Header
	header.SetDate(time.Now())
	header.SetAddressList("From", []*mail.Address{{Name: t.user.Name.First + " " + t.user.Name.Last, Address: t.user.Email}})
	header.SetAddressList("To", []*mail.Address{{Address: supportAddress}})
	header.SetSubject(t.subject)
	header.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
	header.SetMsgIDList("References", t.parents)
	header.SetMsgIDList("In-Reply-To", t.parents[max(len(t.parents)-1, 0):])
	if err := header.GenerateMessageIDWithHostname("customer.test"); err != nil {
		return nil, err
	}
	t.follow(header.Get("Message-Id"))
	var raw bytes.Buffer
	body, err := mail.CreateSingleInlineWriter(&raw, header)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(body, text)
	err = cmp.Or(err, body.Close())
	return raw.Bytes(), err
}

// fetch gives the replies that have reached the customer since the last look, without the notice below them.
func (t *thread) fetch(notice string) (replies []string) {
	sent := t.co.post.Sent()
	for _, reply := range sent[t.seen:] {
		if len(reply.Recipients) == 1 && strings.EqualFold(reply.Recipients[0], t.user.Email) {
			replies, t.subject = append(replies, strings.TrimSpace(strings.TrimSuffix(reply.Text, notice))), reply.Subject
			t.follow(reply.Header.Get("Message-Id"))
		}
	}
	t.seen = len(sent)
	return replies
}

func (t *thread) follow(messageID string) {
	t.parents = append(t.parents, strings.Trim(messageID, "<>"))
}
