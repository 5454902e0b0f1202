// Package mcp_test tells the stories of people who reach Tenure from an MCP client.
package mcp_test

import (
	"net/http"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"

	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

type token struct{ id, secret string }

func newToken(person *User, mcpOnly bool) token {
	person.T.Helper()
	made := person.Do(`mutation($only: Boolean!) { createApiToken(name: "Editor", mcpOnly: $only) { id secret } }`, Vars{"only": mcpOnly})
	return token{made.Get("id").String(), made.Get("secret").String()}
}

// editor is the official Go client, with a person's token.
type editor struct {
	*mcp.ClientSession
	t *testing.T
}

func connect(t *testing.T, url string, with token) editor {
	t.Helper()
	bearer := &oauth2.Transport{Source: oauth2.StaticTokenSource(&oauth2.Token{AccessToken: with.secret})}
	transport := &mcp.StreamableClientTransport{Endpoint: url + "/mcp", HTTPClient: &http.Client{Transport: bearer}}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "editor", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return editor{session, t}
}

// call runs a tool that must succeed.
func (e editor) call(tool string, arguments Vars) gjson.Result {
	e.t.Helper()
	return gjson.Parse(e.run(tool, arguments, false))
}

// refused runs a tool that must fail, and returns why.
func (e editor) refused(tool string, arguments Vars) string {
	e.t.Helper()
	return e.run(tool, arguments, true)
}

func (e editor) run(tool string, arguments Vars, fails bool) string {
	e.t.Helper()
	result, err := e.CallTool(e.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: Merge(arguments)})
	require.NoError(e.t, err)
	text := result.Content[0].(*mcp.TextContent).Text
	require.Equal(e.t, fails, result.IsError, text)
	return text
}

// await reads a task once it needs a person.
func (e editor) await(id string) gjson.Result {
	e.t.Helper()
	return e.call("get_task", Vars{"taskId": id, "waitSeconds": 50})
}

func publish(co *Company, title, body string, fields ...Vars) {
	co.T.Helper()
	in := Merge(Vars{"brandId": co.BrandID, "title": title, "body": body}, Merge(fields...))
	co.Owner.Do(`mutation($in: ArticleInput!) { saveArticle(input: $in) { id } }`, Vars{"in": in})
}
