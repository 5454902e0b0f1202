package integration

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	entintegration "tenure/ent/integration"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/wire/httpop"
	"tenure/server/wire/mcp"
	"tenure/server/wire/openapi"
	"tenure/server/wire/operation"
)

const (
	maxSystems   = 50
	nameLimit    = 60
	addressLimit = 2000
)

// Common is what every new connection has.
type Common struct {
	BrandID, Name string
	Login         *login.Input
	Modules       []Module
}

// OpenAPIInput is a system with an OpenAPI document.
type OpenAPIInput struct {
	Common
	Document, DocumentURL, BaseURL, BearerToken *string
}

// ManualInput is a system without a document.
type ManualInput struct {
	Common
	BaseURL string
}

// MCPInput is an MCP server.
type MCPInput struct {
	Common
	URL, Command *string
}

// ConnectOpenAPI imports a document's operations.
func (s Switchboard) ConnectOpenAPI(ctx context.Context, who *actor.Actor, in OpenAPIInput) (*ent.Integration, error) {
	if strings.TrimSpace(input.Or(in.BearerToken, "")) != "" && in.Login == nil {
		in.Login = &login.Input{Kind: login.Bearer, Secret: in.BearerToken}
	}
	entered, err := in.check(who, false)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.OptionalLine("documentUrl", &in.DocumentURL, addressLimit)
	if form.OptionalLine("baseUrl", &in.BaseURL, addressLimit); form.Err() != nil {
		return nil, form.Err()
	}
	if in.DocumentURL != nil {
		if entered.Query, err = cutQuery("documentUrl", in.DocumentURL); err != nil {
			return nil, err
		}
	}
	document, err := readDocument(ctx, in.Document, withQuery(in.DocumentURL, entered))
	if err != nil {
		return nil, err
	}
	// A document is a third party's word, and must not choose where a secret goes.
	if in.BaseURL == nil && (entered.Kind != login.None || document.BaseURL == "") {
		return nil, fault.Invalid("baseUrl", "Enter the address that calls go to. The document names: %s", cmp.Or(document.BaseURL, "–"))
	}
	baseURL, err := httpop.CleanBaseURL(input.Or(in.BaseURL, document.BaseURL))
	if err != nil {
		return nil, refusal("baseUrl", err)
	}
	draft := &ent.Integration{Kind: entintegration.KindOpenAPI, BaseURL: &baseURL, DocumentURL: in.DocumentURL, Warnings: document.Warnings}
	return s.create(ctx, who, in.Common, draft, entered, document.Operations)
}

// ConnectManually adds a connection without operations.
func (s Switchboard) ConnectManually(ctx context.Context, who *actor.Actor, in ManualInput) (*ent.Integration, error) {
	entered, err := in.check(who, false)
	if err != nil {
		return nil, err
	}
	baseURL, err := httpop.CleanBaseURL(in.BaseURL)
	if err != nil {
		return nil, refusal("baseUrl", err)
	}
	return s.create(ctx, who, in.Common, &ent.Integration{Kind: entintegration.KindManual, BaseURL: &baseURL}, entered, nil)
}

// ConnectMCP adds an MCP server. Its tools are read at once, or after consent if it needs that.
func (s Switchboard) ConnectMCP(ctx context.Context, who *actor.Actor, in MCPInput, origin string) (*ent.Integration, error) {
	entered, err := in.check(who, true)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.OptionalLine("url", &in.URL, addressLimit)
	form.OptionalLine("command", &in.Command, nameLimit)
	field := "url"
	switch _, known := s.Commands[input.Or(in.Command, "")]; {
	case (in.URL == nil) == (in.Command == nil):
		form.Check(fault.Invalid("url", "Give either the server's address or a command."))
	case in.URL != nil:
		entered.Query, err = cutQuery("url", in.URL)
		form.Check(err)
	default:
		field, entered = "command", login.Login{Kind: login.None}
		if form.Check(who.RequireOperator()); !known {
			form.Check(errUnknownCommand)
		}
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	draft := &ent.Integration{Kind: entintegration.KindMCP, BaseURL: in.URL, Command: in.Command}
	if entered, err = discover(ctx, draft, entered, origin); err != nil {
		return nil, err
	}
	if entered.Kind == login.OAuthClient {
		if entered.Token, err = entered.Client.ClientCredentials(ctx, s.Vault.DB.Read().Now); err != nil {
			return nil, refusal("secret", err)
		}
	}
	var tools []operation.Definition
	if !entered.NeedsConsent() {
		if tools, err = mcp.List(ctx, s.mcpServer(draft, entered)); err != nil {
			return nil, refusal(field, err)
		}
	}
	return s.create(ctx, who, in.Common, draft, entered, tools)
}

var errUnknownCommand = fault.Invalid("command", "The operator's configuration names no such command. It has to be added to TENURE_MCP_COMMANDS.")

// discover has an MCP server name its sign-in service, where the person has not.
func discover(ctx context.Context, system *ent.Integration, entered login.Login, origin string) (login.Login, error) {
	if system.Kind != entintegration.KindMCP || entered.Kind != login.OAuthConsent || entered.Client.AuthURL != "" && entered.Client.TokenURL != "" {
		return entered, nil
	}
	client, err := mcp.Discover(ctx, *withQuery(system.BaseURL, entered), login.RedirectURL(origin), entered.Client.ID, entered.Client.Secret)
	if len(entered.Client.Scopes) > 0 {
		client.Scopes = entered.Client.Scopes
	}
	entered.Client = client
	return entered, refusal("clientId", err)
}

func readDocument(ctx context.Context, text, address *string) (document openapi.Document, err error) {
	field, data := "document", []byte(input.Or(text, ""))
	switch {
	case len(data) == 0 && address == nil:
		return document, fault.Invalid(field, "Upload the OpenAPI document, or give its address.")
	case len(data) == 0:
		field = "documentUrl"
		data, err = openapi.Fetch(ctx, *address)
	}
	if err == nil {
		document, err = openapi.Import(data)
	}
	return document, refusal(field, err)
}

func (in *Common) check(who *actor.Actor, discovers bool) (login.Login, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.ConnectionsManage))
	form.Line("name", &in.Name, nameLimit)
	entered, err := in.Login.Login(discovers)
	form.Check(err)
	return entered, form.Err()
}

var notInKey = regexp.MustCompile(`[^\p{L}\d]+`)

func keyOf(name string) string {
	return strings.Trim(notInKey.ReplaceAllString(strings.ToLower(name), "-"), "-")
}

func (s Switchboard) create(
	ctx context.Context, who *actor.Actor, in Common, draft *ent.Integration, entered login.Login, operations []operation.Definition,
) (*ent.Integration, error) {
	return db.Write(ctx, s.Vault.DB, func(tx *db.Tx) (*ent.Integration, error) {
		if _, err := brand.Lock(ctx, tx, who, in.BrandID, actor.ConnectionsManage); err != nil {
			return nil, err
		}
		others, err := systemsOf(ctx, tx.Conn, in.BrandID)
		if err != nil {
			return nil, err
		}
		if len(others) >= maxSystems {
			return nil, fault.Conflict("A brand has at most %d connections.", maxSystems)
		}
		if err := checkName(others, "", in.Name); err != nil {
			return nil, err
		}
		loginID, err := s.Vault.Save(ctx, tx, in.BrandID, entered)
		if err != nil {
			return nil, err
		}
		created, err := tx.Integration.Create().
			SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetLoginID(loginID).SetKey(keyOf(in.Name)).SetName(in.Name).SetKind(draft.Kind).
			SetNillableBaseURL(draft.BaseURL).SetNillableCommand(draft.Command).SetNillableDocumentURL(draft.DocumentURL).
			SetModules(spell(in.Modules)).SetWarnings(db.Map(draft.Warnings, input.Storable)).Save(ctx)
		if err != nil {
			return nil, err
		}
		if _, err := sync(ctx, tx, created, operations); err != nil {
			return nil, err
		}
		return created, record(ctx, tx, who, "connection.added", created, nil, fields(created))
	})
}

// checkName keeps a name from meaning two connections, since workspaces may use it for the key.
func checkName(systems []*ent.Integration, ownID, name string) error {
	key := keyOf(name)
	taken := func(other *ent.Integration) bool {
		return other.ID != ownID && (other.Key == key || keyOf(other.Name) == key)
	}
	if key == "" || slices.ContainsFunc(systems, taken) {
		return fault.Invalid("name", "Choose a name with letters or digits that no other connection has.")
	}
	return nil
}
