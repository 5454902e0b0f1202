package connections_test

import (
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

const (
	connectOpenAPI  = `mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id } }`
	connectManually = `mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`
	connectMCP      = `mutation($in: MCPConnectionInput!) { connectMCP(input: $in) { id } }`
	update          = `mutation($id: ID!, $name: String, $url: String, $login: LoginInput) { updateIntegration(id: $id, name: $name, baseUrl: $url, login: $login) { id } }`
	refresh         = `mutation($id: ID!, $document: String) { refreshIntegration(id: $id, document: $document) { id } }`
	remove          = `mutation($id: ID!) { removeIntegration(id: $id) { members waitingSteps } }`
	saveOperation   = `mutation($id: ID!, $operation: ID, $form: OperationFormInput!) { saveOperation(integrationId: $id, id: $operation, form: $form) { id } }`
	tryOperation    = `mutation($id: ID!, $arguments: JSON) { tryOperation(id: $id, arguments: $arguments) { done problem answer } }`
	classify        = `mutation($id: ID!, $class: ClassInput!) { classifyOperation(id: $id, class: $class) { id } }`
	confirm         = `mutation($id: ID!, $operations: [ID!]!) { confirmSuggestions(integrationId: $id, operationIds: $operations) }`
	startConsent    = `mutation($id: ID!) { startConsent(loginId: $id) }`
	finishConsent   = `mutation($state: String!, $code: String!, $iss: String) { finishConsent(state: $state, code: $code, iss: $iss) { integrationId } }`
)

// connection is a connection in the owner's hands.
type connection struct {
	co *Company
	id Vars
}

func named(co *Company, name string, fields ...Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": co.BrandID, "name": name}, Merge(fields...))}
}

func connect(co *Company, mutation, name string, fields ...Vars) connection {
	co.T.Helper()
	return connection{co, Vars{"id": co.Owner.Do(mutation, named(co, name, fields...)).Get("id").String()}}
}

// connectShop connects a new stand-in by the shop's document.
func connectShop(co *Company, name string, fields ...Vars) (connection, *system) {
	co.T.Helper()
	api := startSystem(co.T)
	return connect(co, connectOpenAPI, name, Vars{"document": shopDocument, "baseUrl": api.URL}, Merge(fields...)), api
}

func (c connection) get(fields string) gjson.Result {
	c.co.T.Helper()
	return c.co.Owner.Do(`query($id: ID!) { integration(id: $id) { `+fields+` } }`, c.id)
}

func (c connection) count() int64 { return c.get("operationCount").Get("operationCount").Int() }

func (c connection) trouble() string {
	return c.get("trouble { detail }").Get("trouble.detail").String()
}

// operation reads fields of the operation with this name.
func (c connection) operation(name, fields string) gjson.Result {
	c.co.T.Helper()
	found := c.get(`operations(search: "` + name + `") { nodes { name it: id ` + fields + ` } }`).Get(`operations.nodes.#(name=="` + name + `")`)
	require.True(c.co.T, found.Exists(), "no operation %s", name)
	return found
}

func (c connection) idOf(name string) string { return c.operation(name, "").Get("it").String() }

func (c connection) define(form Vars) {
	c.co.T.Helper()
	c.co.Owner.Do(saveOperation, c.id, Vars{"form": form})
}

func (c connection) classify(name string, class Vars) {
	c.co.T.Helper()
	c.co.Owner.Do(classify, Vars{"id": c.idOf(name), "class": class})
}

func (c connection) try(name string, arguments Vars) gjson.Result {
	c.co.T.Helper()
	return c.co.Owner.Do(tryOperation, Vars{"id": c.idOf(name), "arguments": arguments})
}

// visitProvider goes through the provider's consent page, and gives the parameters of its redirect.
func (c connection) visitProvider() Vars {
	c.co.T.Helper()
	back, err := oauthserver.Consent(c.co.Owner.Do(startConsent, Vars{"id": c.get("login { id }").Get("login.id").String()}).String())
	require.NoError(c.co.T, err)
	return Vars{"state": back.Query().Get("state"), "code": back.Query().Get("code"), "iss": back.Query().Get("iss")}
}

func (c connection) consent() {
	c.co.T.Helper()
	require.Equal(c.co.T, c.id["id"], c.co.Owner.Do(finishConsent, c.visitProvider()).Get("integrationId").String())
}

// treating is a read whose fields get these treatments, by path.
func treating(treatments map[string]string) Vars {
	var fields []Vars
	for path, treatment := range treatments {
		fields = append(fields, Vars{"path": path, "treatment": treatment})
	}
	return Vars{"fields": fields}
}

func startProvider(co *Company) *oauthserver.Server {
	provider := oauthserver.Start()
	co.T.Cleanup(provider.Close)
	return provider
}

// consentLogin registers an app with the provider.
func consentLogin(co *Company, provider *oauthserver.Server) Vars {
	id, secret := provider.Register(co.Owner.Do(`{ consentRedirectUrl }`).String())
	return Vars{"kind": "OAUTH_CONSENT", "clientId": id, "secret": secret, "authorizationUrl": provider.AuthURL, "tokenUrl": provider.TokenURL}
}
