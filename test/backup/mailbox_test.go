package backup_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/imapserver"
	. "tenure/test/scenario"
)

func (o *office) connectMailbox() (server *imapserver.Server, mailbox Vars) {
	server = imapserver.Start(o.T, imapserver.Options{Username: "team@acme.test", Password: mailPassword})
	id := o.Owner.Do(`mutation($in: MailboxInput!) { saveMailbox(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "address": "team@acme.test", "host": server.Host, "port": server.Port, "security": "NONE", "password": mailPassword,
	}}).Get("id").String()
	o.Settle()
	return server, Vars{"id": id}
}

func TestMailThatWasAnsweredSinceTheBackupIsNotAnsweredAgainUnasked(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.lisa.Becomes(Always(Call("reply_ticket", Vars{"body": "It has shipped."}), Done))
	o.lisa.Update(Vars{"responsibilities": []string{"Answer general requests"}})
	o.Owner.Do(`mutation($in: CategoryInput!) { saveCategory(input: $in) { id } }`,
		Vars{"in": Vars{"id": o.BrandID, "brandId": o.BrandID, "name": "General requests", "clues": []string{}, "poolIds": []string{o.lisa.AccountID}}})
	server, _ := o.connectMailbox()
	write := func(name string) {
		o.Clock.Pass(time.Minute)
		server.Deliver("INBOX", imapserver.Mail{ID: name + "@example.org", From: name + "@example.org", Subject: "From " + name, Text: "Where is it?"}.Raw(), o.Clock.Now())
		pass(o.Company, time.Minute)
	}
	write("ann")
	path := backUp(o.Company)
	write("kim")

	restore(o.Company, path)
	o.UpdateSettings(Vars{"aiEnabled": true})
	write("lee")

	for _, name := range []string{"ann", "kim", "lee"} {
		require.Len(t, o.mailed(name), 1, name)
	}
	require.Len(t, o.waiting(), 1)
	require.Equal(t, `["RESTORED"]`, o.waiting()["From kim"].Get("reasons.#.code").Raw)
}
