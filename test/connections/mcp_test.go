package connections_test

import (
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/test/mcpreal"
	"tenure/test/mcpserver"
	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

func startTools(t testing.TB, options mcpserver.Options, tools ...mcpserver.Tool) *mcpserver.Server {
	server := mcpserver.Start(options, tools...)
	t.Cleanup(server.Close)
	return server
}

func TestAnMCPToolAsksUntilItIsClassifiedWhateverItClaims(t *testing.T) {
	t.Parallel()
	co := New(t)
	server := startTools(t, mcpserver.Options{Authorized: func(r *http.Request) bool { return r.Header.Get("X-Key") == "wiki-key-1" }}, mcpserver.Tool{
		Name: "search", Description: "Signed in with wiki-key-1.", ReadOnly: true, Schema: `{"type":"object"}`,
		Run: func(context.Context, map[string]any) (string, error) { return "Found it, with wiki-key-1.", nil },
	})
	withKey := func(key string) Vars {
		return Vars{"url": server.URL, "login": Vars{"kind": "HEADER", "header": "X-Key", "secret": key}}
	}
	require.Contains(t, co.Owner.Refused("INVALID", connectMCP, named(co, "Wiki", withKey("wrong"))).Message, "refused the credential")
	wiki, tom := connect(co, connectMCP, "Wiki", withKey("wiki-key-1")), hire(co, "Tom", "wiki:")
	search := invoke("search", Vars{"page": json.Number("9007199254740993")})

	first := tom.proposes(search)
	require.Empty(t, server.Calls())
	first.approve()
	require.Equal(t, []mcpserver.Call{{Name: "search", Args: Vars{"page": json.Number("9007199254740993")}}}, server.Calls())

	wiki.classify("search", Vars{})
	require.Contains(t, tom.does(find("search"), search)[1], "Found it")
	requireNowhere(tom, "wiki-key-1")
}

func TestAnMCPServerNamesItsOwnSignInService(t *testing.T) {
	t.Parallel()
	co := New(t)
	provider := startProvider(co)
	server := startTools(t, mcpserver.Options{Authorized: provider.Authorized, AuthorizationServer: provider.URL, Handshake: true}, mcpserver.Tool{Name: "addDeal"})

	crm := connect(co, connectMCP, "CRM", Vars{"url": server.URL, "login": Vars{"kind": "OAUTH_CONSENT"}})
	require.Zero(t, crm.count())
	co.Owner.Refused("CONFLICT", finishConsent, crm.visitProvider(), Vars{"iss": server.URL})
	crm.consent()
	deal := hire(co, "Tom", "addDeal").proposes(invoke("addDeal", nil))
	provider.ExpireAccess()
	deal.approve()

	require.Len(t, server.Calls(), 1)
	require.Equal(t, oauthserver.Counts{Registrations: 1, Consents: 2, Exchanges: 1, Renewals: 1}, provider.Counts())
}

func TestTheOfficialServersRunOnlyAsTheOperatorConfiguredThem(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	everything, files := mcpreal.Everything(t), mcpreal.Filesystem(t, folder)
	co := New(t, func(config *app.Config) {
		config.MCPCommands = app.Commands{"everything": {Command: everything[0], Args: everything[1:]}, "files": {Command: files[0], Args: files[1:]}}
	})
	require.Equal(t, []string{"everything", "files"}, Strings(co.Owner.Do(`{ mcpCommands }`)))
	require.Contains(t, co.Owner.Refused("INVALID", connectMCP, named(co, "Node", Vars{"command": "node"})).Message, "TENURE_MCP_COMMANDS")
	co.Invite("Adam Admin", "admin").Refused("FORBIDDEN", connectMCP, named(co, "Files", Vars{"command": "files"}))

	connect(co, connectMCP, "Everything", Vars{"command": "everything"}).classify("get-sum", Vars{})
	connect(co, connectMCP, "Files", Vars{"command": "files"})
	tom := hire(co, "Tom", "everything:get-sum", "files:")

	results := tom.does(find("write a file"), invoke("get-sum", Vars{"a": 2, "b": 40}))
	require.Regexp(t, `^[^#]*## files:write_file`, results[0])
	require.Contains(t, results[1], "42")
	note := filepath.Join(folder, "note.txt")
	writing := tom.proposes(invoke("write_file", Vars{"path": note, "content": "Grüße"}))
	require.NoFileExists(t, note)
	writing.approve()
	written, err := os.ReadFile(note)
	require.NoError(t, err)
	require.Equal(t, "Grüße", string(written))
}

func TestAKeyInAnMCPAddressStaysOutOfTheAuditLog(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	server := startTools(t, mcpserver.Options{}, mcpserver.Tool{Name: "search"})

	connect(co, connectMCP, "Wiki", Vars{"url": server.URL + "?key=wiki-key-1"})

	log := co.Owner.Do(`query($b: ID!) { auditLog(brandId: $b) { nodes { changes { to } } } }`, Vars{"b": co.BrandID}).Raw
	require.Contains(t, log, server.URL)
	require.NotContains(t, log, "wiki-key-1")
}
