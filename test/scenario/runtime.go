package scenario

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Runtime speaks for an outside runtime with one key: its own, or a lease's.
type Runtime struct {
	Key string

	co *Company
}

// Lease is a piece of work in a runtime's hands.
type Lease struct {
	Runtime
	EntryID, System, Briefing string
}

// Reply is a tool's result. Standing is how it leaves the lease, and Whole its structured content.
type Reply struct {
	Text            string
	Failed          bool
	Standing, Whole gjson.Result
}

// Ended reports whether the lease is over.
func (r Reply) Ended() bool { return r.Standing.Get("ended").Bool() }

// AttachRuntime has the owner hand the member's thinking to an outside runtime.
func (m *Member) AttachRuntime() Runtime {
	m.co.T.Helper()
	return m.co.Runtime(m.co.Owner.Do(`mutation($id: ID!) { attachRuntime(memberId: $id) { key } }`, Vars{"id": m.ID}).Get("key").String())
}

// Runtime is whoever has a key.
func (co *Company) Runtime(key string) Runtime { return Runtime{key, co} }

// RoundTrip implements http.RoundTripper.
func (r Runtime) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+r.Key)
	return http.DefaultTransport.RoundTrip(request)
}

func (r Runtime) connect() *mcp.ClientSession {
	r.co.T.Helper()
	transport := &mcp.StreamableClientTransport{Endpoint: r.co.URL + "/mcp", HTTPClient: &http.Client{Transport: r}, DisableStandaloneSSE: true}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "story"}, nil).Connect(r.co.T.Context(), transport, nil)
	require.NoError(r.co.T, err)
	return session
}

// Tools lists the names of what the key opens.
func (r Runtime) Tools() (names []string) {
	r.co.T.Helper()
	session := r.connect()
	defer session.Close()
	for listed, err := range session.Tools(r.co.T.Context(), nil) {
		require.NoError(r.co.T, err)
		names = append(names, listed.Name)
	}
	return names
}

// Call calls a tool, with an id for the call if one is given.
func (r Runtime) Call(tool string, arguments Vars, id ...string) Reply {
	r.co.T.Helper()
	session := r.connect()
	defer session.Close()
	call := &mcp.CallToolParams{Name: tool, Arguments: Merge(arguments)}
	if id != nil {
		call.Meta = mcp.Meta{"tenure/callId": id[0]}
	}
	result, err := session.CallTool(r.co.T.Context(), call)
	require.NoError(r.co.T, err)
	encoded, err := json.Marshal(result)
	require.NoError(r.co.T, err)
	read := gjson.ParseBytes(encoded)
	reply := Reply{strings.Join(Strings(read.Get("content.#.text")), "\n"), result.IsError, read.Get("_meta.tenure/lease"), read.Get("structuredContent")}
	if reply.Whole.Exists() {
		reply.Standing = reply.Whole
	}
	return reply
}

// Refusal is the HTTP status and the words with which /mcp turns the key away.
func (r Runtime) Refusal() (status int, message string) {
	r.co.T.Helper()
	caller := r.co.Visitor()
	caller.Header.Set("Authorization", "Bearer "+r.Key)
	response, err := caller.Send(r.co.T.Context(), http.MethodPost, "/mcp", "application/json", []byte(`{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`))
	require.NoError(r.co.T, err)
	return response.Status, response.Get("error.message").String()
}

// Next leases the work that has to be there.
func (r Runtime) Next() Lease {
	r.co.T.Helper()
	offer := r.Call("lease_next", nil)
	leased := offer.Whole.Get("lease")
	require.True(r.co.T, leased.Exists(), "no work was leased: %s", offer.Text)
	return Lease{r.co.Runtime(leased.Get("key").String()), leased.Get("entryId").String(), leased.Get("system").String(), leased.Get("briefing").String()}
}

// Idle asks for work, must get none, and gives the reason if there is one.
func (r Runtime) Idle() (hold string) {
	r.co.T.Helper()
	offer := r.Call("lease_next", nil)
	require.False(r.co.T, offer.Failed || offer.Whole.Get("lease").Exists(), offer.Text)
	return offer.Whole.Get("hold").String()
}
