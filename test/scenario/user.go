package scenario

import (
	"maps"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// Vars are an operation's variables, or the fields of an input.
type Vars = client.Vars

// Password is that of every person whom a scenario adds.
const Password = "correct horse battery"

// User is one browser. Its methods fail the test on anything unexpected.
type User struct {
	*client.Client
	T testing.TB
	// ID is the account of whoever is signed in.
	ID, Name, Email string
}

// Do runs an operation that must succeed, and returns the value of its first field.
func (u *User) Do(operation string, variables ...Vars) gjson.Result {
	u.T.Helper()
	value, err := u.Call(u.T.Context(), operation, Merge(variables...))
	require.NoError(u.T, err, operation)
	return value
}

// Refused runs an operation that must be refused with this code.
func (u *User) Refused(code, operation string, variables ...Vars) client.Refusal {
	u.T.Helper()
	_, err := u.Call(u.T.Context(), operation, Merge(variables...))
	var refusal *client.Refusal
	require.ErrorAs(u.T, err, &refusal, operation)
	require.Equal(u.T, code, refusal.Code, "%s\n%s", operation, refusal.Message)
	return *refusal
}

// UploadFile uploads a file that must be accepted, and returns its id.
func (u *User) UploadFile(brandID, name string, data []byte) string {
	u.T.Helper()
	response, err := u.Upload(u.T.Context(), brandID, name, data)
	require.NoError(u.T, err)
	require.Equal(u.T, http.StatusCreated, response.Status, string(response.Body))
	return response.Get("id").String()
}

// Fetch gets a path.
func (u *User) Fetch(path string) client.Response {
	u.T.Helper()
	response, err := u.Send(u.T.Context(), http.MethodGet, path, "", nil)
	require.NoError(u.T, err)
	return response
}

// Feed is a subscription that ends with the test.
type Feed struct {
	*client.Subscription
	t testing.TB
}

// Follow subscribes.
func (u *User) Follow(operation string, variables ...Vars) Feed {
	u.T.Helper()
	subscription, err := u.Subscribe(u.T.Context(), operation, Merge(variables...))
	require.NoError(u.T, err)
	u.T.Cleanup(subscription.Close)
	return Feed{subscription, u.T}
}

// Until reads events up to the first that has this value at a path.
func (f Feed) Until(path, value string) gjson.Result {
	f.t.Helper()
	for {
		event, err := f.Next(Patience)
		require.NoError(f.t, err)
		if event.Get(path).String() == value {
			return event
		}
	}
}

// Merge lays sets of variables over each other.
func Merge(sets ...Vars) Vars {
	merged := Vars{}
	for _, set := range sets {
		maps.Copy(merged, set)
	}
	return merged
}

// Strings reads a list of texts.
func Strings(list gjson.Result) []string {
	texts := []string{}
	for _, item := range list.Array() {
		texts = append(texts, item.String())
	}
	return texts
}
