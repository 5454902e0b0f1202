package api_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/client"
	. "tenure/test/scenario"
)

const day = 24 * time.Hour

// promptly is well below the period at which a subscription reads again without a signal.
const promptly = 10 * time.Second

func credentials(email, password string) Vars { return Vars{"email": email, "password": password} }

// signedIn is a person in one more browser.
func signedIn(co *Company, person *User) *User {
	browser := co.Visitor()
	browser.ID = browser.Do(signIn, credentials(person.Email, Password)).Get("id").String()
	return browser
}

// script calls with a token and without cookies.
func script(co *Company, token string) *User {
	caller := co.Visitor()
	caller.Header.Set("Authorization", "Bearer "+token)
	return caller
}

// at is the same browser, talking to another process.
func at(url string, person *User) *User {
	moved := *person
	moved.Client = &client.Client{URL: url, Header: person.Header.Clone(), HTTP: person.HTTP}
	return &moved
}

// inviteAs adds a person whose custom role has exactly these rights.
func inviteAs(co *Company, name string, rights ...string) *User {
	co.AddRole("Role of "+name, rights...)
	return co.Invite(name, "Role of "+name)
}

func invitation(co *Company, email, role string) Vars {
	return Vars{"in": Vars{"brandId": co.BrandID, "name": "Kim Lee", "email": email, "roleId": co.RoleID(role)}}
}

func placing(co *Company, person *User, role string) Vars {
	return Vars{"brand": co.BrandID, "id": person.ID, "role": co.RoleID(role)}
}

func leaving(co *Company, person *User) Vars { return Vars{"brand": co.BrandID, "id": person.ID} }

func hiring(co *Company, fields Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": co.BrandID, "name": "Nora", "roleId": co.RoleID("delivery")}, fields)}
}

func newTask(co *Company, fields Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": co.BrandID, "title": "A task"}, fields)}
}

// list reads one of a brand's connections, with more arguments if there are any.
func list(co *Company, reader *User, field, arguments, selection string) gjson.Result {
	co.T.Helper()
	return reader.Do(`query($brand: ID!) { `+field+`(brandId: $brand, `+arguments+`) { `+selection+` } }`, Vars{"brand": co.BrandID})
}

func titles(co *Company, reader *User, arguments string) []string {
	co.T.Helper()
	return Strings(list(co, reader, "tasks", arguments, "nodes { title }").Get("nodes.#.title"))
}

func post(caller *User, operation string, variables ...Vars) client.Response {
	caller.T.Helper()
	response, err := caller.Post(caller.T.Context(), operation, Merge(variables...))
	require.NoError(caller.T, err)
	return response
}

func postRaw(caller *User, contentType, body string) client.Response {
	caller.T.Helper()
	response, err := caller.Send(caller.T.Context(), http.MethodPost, "/graphql", contentType, []byte(body))
	require.NoError(caller.T, err)
	return response
}

// ending reads a subscription up to the refusal that ends it, and returns its code.
func ending(t testing.TB, feed Feed) string {
	t.Helper()
	for {
		if _, err := feed.Next(promptly); err != nil {
			var refusal *client.Refusal
			require.ErrorAs(t, err, &refusal)
			return refusal.Code
		}
	}
}

// race makes calls all at once, and returns what each answered.
func race(calls int, call func(i int) client.Response) []client.Response {
	answers := make([]client.Response, calls)
	var group sync.WaitGroup
	for i := range calls {
		group.Go(func() { answers[i] = call(i) })
	}
	group.Wait()
	return answers
}

func successes(answers []client.Response) (count int) {
	for _, answer := range answers {
		if answer.Refusal() == nil {
			count++
		}
	}
	return count
}

// behind lets a call run up against a change that is not committed yet, and then commits that.
func behind(co *Company, statement string, call func() client.Response) client.Response {
	t := co.T
	t.Helper()
	tx, err := co.DB.SQL.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = tx.ExecContext(t.Context(), statement)
	require.NoError(t, err)
	answer := make(chan client.Response, 1)
	go func() { answer <- call() }()
	co.Await("the call to wait or end", func() bool {
		waiting := texts(co.Installation, `SELECT query FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
		return len(waiting)+len(answer) > 0
	})
	require.NoError(t, tx.Commit())
	return <-answer
}

// everyRow is all that is stored, each row as text with its table's name. Bytes are in hex.
func everyRow(in *Installation) []string {
	return texts(in, strings.Join(texts(in, `
		SELECT format('SELECT %L || whole::text FROM %I whole', tablename, tablename) FROM pg_tables WHERE schemaname = 'public'`), " UNION ALL "))
}

func texts(in *Installation, query string) (found []string) {
	in.T.Helper()
	rows, err := in.DB.SQL.QueryContext(in.T.Context(), query)
	require.NoError(in.T, err)
	defer rows.Close()
	for rows.Next() {
		var text string
		require.NoError(in.T, rows.Scan(&text))
		found = append(found, text)
	}
	require.NoError(in.T, rows.Err())
	return found
}

func picture(t testing.TB, side int) []byte {
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, side, side))))
	return encoded.Bytes()
}
