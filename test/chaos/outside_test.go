package chaos_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/mailserver"
	"tenure/test/modelserver"
)

const customer = "kim@example.org"

// outside is a mail server, a shop, and a model that makes one effect per task. Each holds a task at
// the moment that its title names, until release.
type outside struct {
	t     *testing.T
	model *modelserver.Server
	post  *mailserver.Server
	shop  *httptest.Server

	held, released chan struct{}
	release        func()

	mu      sync.Mutex
	shipped []string
}

func startOutside(t *testing.T) *outside {
	o := &outside{t: t, held: make(chan struct{}, 100), released: make(chan struct{})}
	o.release = sync.OnceFunc(func() { close(o.released) })
	o.model, o.shop = modelserver.Start(modelserver.Options{}, o.answer), httptest.NewServer(o)
	o.post = mailserver.Start(mailserver.Options{Security: "NONE"})
	t.Cleanup(func() {
		o.release()
		o.model.Close()
		o.shop.Close()
		o.post.Close()
	})
	return o
}

func (o *outside) connect(r *rig) {
	r.do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"brandId": r.co.BrandID, "host": o.post.Host, "port": o.post.Port, "security": "NONE", "fromAddress": "team@acme.test",
	}})
	shop := r.do(`mutation($b: ID!, $url: String!) { connectManually(input: {brandId: $b, name: "Shop", baseUrl: $url}) { id } }`,
		client.Vars{"b": r.co.BrandID, "url": o.shop.URL})
	ship := r.do(`mutation($id: ID!) { saveOperation(integrationId: $id, form: {
		name: "ship", title: "Ship", method: "POST", path: "/ship", parameters: [{name: "note", in: BODY, type: STRING}]}) { id } }`,
		client.Vars{"id": shop.Get("id").String()})
	r.do(`mutation($id: ID!) { classifyOperation(id: $id, class: {effect: SHIPPING}) { id } }`, client.Vars{"id": ship.Get("id").String()})
}

func (o *outside) answer(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
	switch title := binary.Title(prompt); {
	case prompt.Turn() > 0:
		if strings.Contains(title, " after,") {
			o.hold()
		}
		return modelserver.Call("report", client.Vars{"text": "That is all."})
	case strings.HasPrefix(title, "mail"):
		return modelserver.Call("send_email", client.Vars{"to": []string{customer}, "subject": title, "body": "Hello."})
	default:
		return modelserver.Call("invoke_operation", client.Vars{"operation": "shop:ship", "arguments": client.Vars{"note": title}})
	}
}

func (o *outside) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // A part of a request would fail the count as well.
	title := gjson.GetBytes(body, "note").String()
	o.mu.Lock()
	o.shipped = append(o.shipped, title)
	o.mu.Unlock()
	if strings.Contains(title, "during") {
		o.hold()
	}
}

// holdMailAt holds the mails that reach a stage from now on, and drops them on release.
func (o *outside) holdMailAt(at mailserver.Stage) {
	o.post.OnStage(func(_ context.Context, stage mailserver.Stage) mailserver.Action {
		if stage == at && o.hold() {
			return mailserver.Drop
		}
		return mailserver.Proceed
	})
}

// hold waits for the release, and reports whether it had to.
func (o *outside) hold() bool {
	select {
	case <-o.released:
		return false
	default:
		o.held <- struct{}{}
		<-o.released
		return true
	}
}

func (o *outside) awaitHeld() {
	o.t.Helper()
	select {
	case <-o.held:
	case <-time.After(binary.Patience):
		o.t.Fatal("the effect did not reach its moment")
	}
}

// arrivals lists the title behind every call and every mail that was kept.
func (o *outside) arrivals() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	titles := slices.Clone(o.shipped)
	for _, sent := range o.post.Sent() {
		titles = append(titles, sent.Subject)
	}
	return titles
}
