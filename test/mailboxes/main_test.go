// Package mailboxes_test tells the stories of mailboxes that are read over IMAP, for the desk and for an assistant.
package mailboxes_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"tenure/test/imapserver"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

type Mail = imapserver.Mail

const (
	day      = 24 * time.Hour
	kim      = "kim@example.org"
	password = "mailbox-marker-3e8d"

	save   = `mutation($in: MailboxInput!) { saveMailbox(input: $in) { id login { id needsConsent } } }`
	try    = `mutation($id: ID!) { testMailbox(id: $id) { works text folders } }`
	check  = `mutation($id: ID!) { checkMailbox(id: $id) { id } }`
	remove = `mutation($id: ID!) { removeMailbox(id: $id) }`
)

// box is an account at a mail provider. Whatever would change it fails the test.
type box struct {
	*imapserver.Server

	co      *Company
	post    *mailserver.Server
	address string
	// id is set once it is connected.
	id Vars
}

func newBox(co *Company, address string) *box {
	b := &box{
		Server: imapserver.Start(co.T, imapserver.Options{Username: address, Password: password}),
		co:     co, post: mailserver.Start(mailserver.Options{Security: "NONE"}), address: address,
	}
	b.AddFolder("Sent", `\Sent`)
	co.T.Cleanup(func() {
		b.post.Close()
		assert.Empty(co.T, b.Changes())
	})
	return b
}

func (b *box) input(changes ...Vars) Vars {
	return Vars{"in": Merge(Vars{
		"brandId": b.co.BrandID, "address": b.address, "host": b.Host, "port": b.Port, "security": "NONE", "password": password,
		"smtpHost": b.post.Host, "smtpPort": b.post.Port, "smtpSecurity": "NONE",
	}, b.id, Merge(changes...))}
}

func (b *box) connect(by *User, changes ...Vars) gjson.Result {
	b.co.T.Helper()
	saved := by.Do(save, b.input(changes...))
	b.id = Vars{"id": saved.Get("id").String()}
	b.co.Settle()
	return saved
}

// file has a mail arrive now, and gives its UID.
func (b *box) file(folder string, mail Mail) uint32 {
	b.co.Clock.Pass(time.Second)
	return b.fileAt(folder, mail, b.co.Clock.Now())
}

// fileAt fills in what a mail lacks. Its id is idOf its subject.
func (b *box) fileAt(folder string, mail Mail, at time.Time) uint32 {
	mail.From, mail.To, mail.ID = cmp.Or(mail.From, "Kim Park <"+kim+">"), cmp.Or(mail.To, b.address), idOf(mail.Subject)
	mail.Text, mail.Date = cmp.Or(mail.Text, "Hello."), cmp.Or(mail.Date, at)
	return b.Deliver(folder, mail.Raw(), at)
}

func idOf(subject string) string {
	return strings.NewReplacer(" ", ".", ":", "").Replace(subject) + "@example.org"
}

// approvals lists those in a state that a person can see.
func approvals(co *Company, by *User, state string) []gjson.Result {
	co.T.Helper()
	return by.Do(`query($b: ID!) { approvals(brandId: $b, state: `+state+`) { nodes { id } } }`, Vars{"b": co.BrandID}).Get("nodes").Array()
}

// notices counts a person's notifications of one kind.
func notices(co *Company, person *User, kind string) int {
	co.T.Helper()
	return len(person.Do(`query($b: ID!) { notifications(brandId: $b, first: 100) { nodes { kind } } }`, Vars{"b": co.BrandID}).Get(`nodes.#(kind=="` + kind + `")#`).Array())
}

func erase(co *Company, address string) {
	co.T.Helper()
	request := Vars{"id": co.Owner.Do(`mutation($e: String!) { erasePerson(email: $e, confirmation: $e) { id } }`, Vars{"e": address}).Get("id").String()}
	co.Await("the erasure", func() bool {
		return co.Owner.Do(`query($id: ID!) { privacyRequest(id: $id) { finishedAt } }`, request).Get("finishedAt").String() != ""
	})
}
