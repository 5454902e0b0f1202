// Package privacy_test tells the stories of access, erasure, retention and secrets.
package privacy_test

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	zora     = "zq.marker@example.org"
	zoraName = "Zörä Quuxmarker"
	kim      = "kim@example.org"

	searchPerson = `mutation($email: String!, $names: [String!], $addresses: [String!]) { searchPerson(email: $email, names: $names, addresses: $addresses) { id } }`
	erasePerson  = `mutation($email: String!, $again: String!, $names: [String!], $addresses: [String!]) {
		erasePerson(email: $email, confirmation: $again, names: $names, addresses: $addresses) { id } }`
	approve = `mutation($id: ID!) { approve(id: $id) { id } }`
)

// traces also finds what is said about the person without their name: their ailment.
var traces = regexp.MustCompile(`(?i)zq\W{0,3}marker|quuxmarker|zqitis`)

// office is a company that can send mail.
type office struct {
	*Company
	post *mailserver.Server
}

func newOffice(t *testing.T, configure ...func(*app.Config)) office {
	o := office{New(t, append(configure, AllowLoopback)...), mailserver.Start(mailserver.Options{Security: "NONE"})}
	t.Cleanup(o.post.Close)
	o.save("saveMailServer", "MailServerInput", Vars{"host": o.post.Host, "port": o.post.Port, "security": "NONE", "fromAddress": "team@acme.test"})
	o.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."}))
	return o
}

func (o office) save(mutation, inputType string, in Vars) string {
	o.T.Helper()
	return o.Owner.Do(`mutation($in: `+inputType+`!) { `+mutation+`(input: $in) { id } }`, Vars{"in": Merge(in, Vars{"brandId": o.BrandID})}).Get("id").String()
}

func write(to, body string) Answer {
	return Call("send_email", Vars{"to": []string{to}, "subject": "Hello", "body": body})
}

func effectOf(task Task) Vars {
	return Vars{"id": task.Get("effects { id }").Get("effects.@reverse.0.id").String()}
}

func (o office) approve(task Task) {
	o.T.Helper()
	o.Settle()
	o.Owner.Do(approve, effectOf(task))
	o.Await("the report", func() bool { return task.Card().Report != "" })
	o.Settle()
}

func (o office) say(by *User, in Vars) string {
	o.T.Helper()
	return by.Do(`mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`, Vars{"in": in}).Get("id").String()
}

func (o office) direct(by *User, with string) string {
	o.T.Helper()
	return by.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`, Vars{"b": o.BrandID, "a": []string{with}}).Get("id").String()
}

func (o office) search(person Vars) (found gjson.Result) {
	o.T.Helper()
	o.Owner.Do(searchPerson, person)
	o.Await("the search", func() bool {
		found = o.Owner.Do(`{ privacySearch { finishedAt names otherNames hasAccount taskTitles openTasks openApprovals obstacle archiveUrl counts { kind whole mentions } } }`)
		return found.Get("finishedAt").String() != ""
	})
	return found
}

// archive unpacks what a search has found, by file name.
func (o office) archive(found gjson.Result) map[string]string {
	o.T.Helper()
	response := o.Owner.Fetch(found.Get("archiveUrl").String())
	require.Equal(o.T, http.StatusOK, response.Status, string(response.Body))
	packed, err := zip.NewReader(bytes.NewReader(response.Body), int64(len(response.Body)))
	require.NoError(o.T, err)
	files := map[string]string{}
	for _, file := range packed.File {
		opened, err := file.Open()
		require.NoError(o.T, err)
		content, err := io.ReadAll(opened)
		require.NoError(o.T, err)
		files[file.Name] = string(content)
	}
	return files
}

func (o office) order(person Vars) string {
	o.T.Helper()
	return o.Owner.Do(erasePerson, person, Vars{"again": person["email"]}).Get("id").String()
}

func (o office) isFinished(id string) bool {
	o.T.Helper()
	return o.Owner.Do(`query($id: ID!) { privacyRequest(id: $id) { finishedAt } }`, Vars{"id": id}).Get("finishedAt").String() != ""
}

func (o office) erase(person Vars) {
	o.T.Helper()
	id := o.order(person)
	o.Await("the erasure", func() bool { return o.isFinished(id) })
}

// holding lists the tables in whose dump a pattern occurs, each with one such row.
func (o office) holding(pattern *regexp.Regexp) map[string]string {
	o.T.Helper()
	rows, table := map[string]string{}, ""
	for line := range strings.Lines(o.Dump()) {
		if head, isHead := strings.CutPrefix(line, "COPY public."); isHead {
			table = strings.Fields(head)[0]
		} else if pattern.MatchString(line) {
			rows[table] = line
		}
	}
	return rows
}

func (o office) requireNoTrace() {
	o.T.Helper()
	assert.NotRegexp(o.T, traces, o.Redis())
	assert.NotRegexp(o.T, traces, o.Log())
	require.Empty(o.T, o.holding(traces))
}

func (o office) count(table string) (rows int) {
	o.T.Helper()
	require.NoError(o.T, o.DB.SQL.QueryRowContext(o.T.Context(), "SELECT count(*) FROM "+table).Scan(&rows))
	return rows
}

const trackRecord = `trackRecord { effect tool approved changed rejected accepted returned streak }`
