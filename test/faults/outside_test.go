package faults_test

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/calendarserver"
	"tenure/test/imapserver"
	"tenure/test/mailserver"
	"tenure/test/slackserver"
	"tenure/test/teamsserver"
)

const (
	mailRefused       = "mail server: refuses a mail"
	mailDroppedBefore = "mail server: hangs up, and loses the mail"
	mailDroppedAfter  = "mail server: keeps the mail, and hangs up"
	shopFailsBefore   = "shop: answers 500, and does nothing"
	shopFailsAfter    = "shop: acts, and answers 500"
	shopHangsUp       = "shop: acts, and hangs up"
	calendarHangsUp   = "calendar: books, and hangs up"
	teamsHangsUp      = "Teams: takes a message, and hangs up"
	receiverFails     = "webhook receiver: takes a message, and answers 500"
)

// outside is the world around the company. It keeps all that reaches it, and drops no repeat.
type outside struct {
	r     *run
	post  *mailserver.Server
	slack *slackserver.Server
	teams *teamsserver.Server
	// mailbox is the desk's. ownMailbox and calendar are the owner's.
	mailbox, ownMailbox *imapserver.Server
	calendar            *calendarserver.Server
	// web is the shop, the feeds and the receiver of webhooks.
	web *httptest.Server

	mailTraps, shopTraps, receiverTraps traps
	// storyTraps are sprung by the next story that they fit.
	storyTraps traps
	// ambush hands the next effect a channel, which it waits for once it has happened.
	ambush chan chan struct{}

	mu    sync.Mutex
	calls []string
	feeds map[string]string
	// announced has, for each report that a webhook told of, the ids of the messages that did.
	announced map[string][]string
}

func startOutside(r *run) *outside {
	o := &outside{
		r: r, post: mailserver.Start(mailserver.Options{Security: "NONE"}), mailbox: imapserver.Start(r.t), slack: slackserver.Start(time.Now),
		teams: teamsserver.Start(), ownMailbox: imapserver.Start(r.t), calendar: calendarserver.Start(calendarserver.Options{Owner: ownAddress}),
		mailTraps: traps{log: r.log}, shopTraps: traps{log: r.log}, receiverTraps: traps{log: r.log}, storyTraps: traps{log: r.log},
		ambush: make(chan chan struct{}), feeds: map[string]string{}, announced: map[string][]string{},
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /shop/order", func(w http.ResponseWriter, _ *http.Request) { answerJSON(w, `{"status": "paid"}`) })
	routes.HandleFunc("POST /shop/", o.act)
	routes.HandleFunc("GET /unlisted", o.act)
	routes.HandleFunc("GET /feed/{tag}", o.serveFeed)
	routes.HandleFunc("POST /events", o.receive)
	o.web = httptest.NewServer(routes)
	o.post.OnStage(o.atMailStage)
	r.t.Cleanup(func() {
		o.post.Close()
		o.slack.Close()
		o.teams.Close()
		o.calendar.Close()
		o.web.Close()
	})
	return o
}

func (o *outside) atMailStage(_ context.Context, stage mailserver.Stage) mailserver.Action {
	switch stage {
	case mailserver.BeforeKeep:
		return map[string]mailserver.Action{mailRefused: mailserver.Refuse, mailDroppedBefore: mailserver.Drop}[o.mailTraps.spring(mailRefused, mailDroppedBefore)]
	case mailserver.AfterKeep:
		if o.linger(); o.mailTraps.spring(mailDroppedAfter) != "" {
			return mailserver.Drop
		}
	}
	return mailserver.Proceed
}

func (o *outside) act(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return
	}
	fault := o.shopTraps.spring()
	if fault != shopFailsBefore {
		o.mu.Lock()
		o.calls = append(o.calls, fmt.Sprintf("%s %s", request.URL, body))
		o.mu.Unlock()
		o.linger()
	}
	switch fault {
	case shopFailsBefore, shopFailsAfter:
		w.WriteHeader(http.StatusInternalServerError)
	case shopHangsUp:
		panic(http.ErrAbortHandler)
	default:
		answerJSON(w, `{"done": true}`)
	}
}

// linger keeps the answer to an effect back, so that faults can come between the deed and its record.
func (o *outside) linger() {
	select {
	case killed := <-o.ambush:
		<-killed
	case <-time.After(rand.N(300 * time.Millisecond)):
	}
}

func answerJSON(w http.ResponseWriter, body string) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, body)
}

// deeds lists the calls, the bookings and the members' mails that have a word in them.
func (o *outside) deeds(word string) []string {
	o.mu.Lock()
	all := slices.Concat(o.calls, o.calendar.Files())
	o.mu.Unlock()
	for _, sent := range o.post.Sent() {
		if sent.FromName != "Tenure" {
			all = append(all, fmt.Sprintf("mail to %s: %s", sent.Recipients, sent.Text))
		}
	}
	return slices.DeleteFunc(all, func(deed string) bool { return !strings.Contains(deed, word) })
}

// publish adds an entry to a feed, and gives the feed's address.
func (o *outside) publish(feed, title string) string {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.feeds[feed] += fmt.Sprintf("<item><title>%s</title><link>%s/entry/%d</link></item>", title, o.web.URL, rand.Int())
	return o.web.URL + "/feed/" + feed
}

func (o *outside) serveFeed(w http.ResponseWriter, request *http.Request) {
	o.mu.Lock()
	defer o.mu.Unlock()
	w.Header().Set("Content-Type", "application/rss+xml")
	fmt.Fprintf(w, `<rss version="2.0"><channel><title>Tenders</title>%s</channel></rss>`, o.feeds[request.PathValue("tag")])
}

func (o *outside) receive(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return
	}
	if gjson.GetBytes(body, "data.brandId").String() != o.r.company.acme.id {
		o.r.log.broken(brandsAreSealed, "a webhook told of another brand: %s", body)
	}
	report, id := gjson.GetBytes(body, "data.comment.id").String(), request.Header.Get("webhook-id")
	o.mu.Lock()
	defer o.mu.Unlock()
	if !slices.Contains(o.announced[report], id) {
		o.announced[report] = append(o.announced[report], id)
	}
	if o.receiverTraps.spring() != "" {
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (o *outside) announcements(reportID string) int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.announced[reportID])
}
