package api_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	"tenure/test/mcpserver"
	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

// outside is the stand-ins that a furnished brand is connected to. The walk knows no other address.
type outside struct {
	shop  *httptest.Server
	tools *mcpserver.Server
	mail  *mailserver.Server
	oauth *oauthserver.Server
	// state and code finish a consent that the brand's owner has started.
	state, code string
}

// startOutside runs a shop that fails every write, which leaves its outcome unknown.
func startOutside(t testing.TB, word string) outside {
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = io.WriteString(w, `{"openapi": "3.1.0", "paths": {"/notes": {"post": {"operationId": "addNote", "summary": "`+word+`",
			"parameters": [{"name": "text", "in": "query", "schema": {"type": "string"}}]}}}}`)
	}))
	o := outside{
		shop: shop, tools: mcpserver.Start(mcpserver.Options{}), mail: mailserver.Start(mailserver.Options{Security: "NONE"}), oauth: oauthserver.Start(),
	}
	t.Cleanup(func() {
		o.shop.Close()
		o.tools.Close()
		o.mail.Close()
		o.oauth.Close()
	})
	return o
}

func (o outside) samples() map[string]string {
	return map[string]string{
		"OpenAPIConnectionInput.documentUrl": strconv.Quote(o.shop.URL), "OpenAPIConnectionInput.baseUrl": strconv.Quote(o.shop.URL),
		"ManualConnectionInput.baseUrl": strconv.Quote(o.shop.URL), "MCPConnectionInput.url": strconv.Quote(o.tools.URL),
		"OperationFormInput.name": `"getStock"`, "OperationFormInput.method": `"GET"`, "OperationFormInput.path": `"/stock"`,
		"MailServerInput.host": strconv.Quote(o.mail.Host), "MailServerInput.port": fmt.Sprint(o.mail.Port),
		"MailServerInput.security": "NONE", "MailServerInput.fromAddress": `"team@example.org"`,
		"Mutation.finishConsent.state": strconv.Quote(o.state), "Mutation.finishConsent.code": strconv.Quote(o.code),
	}
}

// connect adds two connections, a consent under way, an approval, an unknown outcome, a mail server, and
// the routines and the webhook that need them.
func (f *furnished) connect(word string) {
	f.outside = startOutside(f.T, word)
	owner, named := f.Owner, func(name string, fields Vars) Vars {
		return Vars{"in": Merge(Vars{"brandId": f.BrandID, "name": word + name, "baseUrl": f.shop.URL}, fields)}
	}
	f.ids["connection"] = owner.Do(`mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id } }`,
		named(" shop", Vars{"documentUrl": f.shop.URL, "bearerToken": word + "-token"})).Get("id").String()

	clientID, secret := f.oauth.Register(owner.Do(`{ consentRedirectUrl }`).String())
	manual := owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id login { id } } }`, named(" stock", Vars{"login": Vars{
		"kind": "OAUTH_CONSENT", "clientId": clientID, "secret": secret, "authorizationUrl": f.oauth.AuthURL, "tokenUrl": f.oauth.TokenURL,
	}}))
	f.ids["manual connection"], f.ids["login"] = manual.Get("id").String(), manual.Get("login.id").String()
	f.ids["operation"] = owner.Do(`mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }`,
		Vars{"id": f.ids["manual connection"], "form": Vars{"name": "getStock", "title": word, "method": "GET", "path": "/" + word}}).Get("id").String()
	back, err := oauthserver.Consent(owner.Do(`mutation($id: ID!) { startConsent(loginId: $id) }`, Vars{"id": f.ids["login"]}).String())
	require.NoError(f.T, err)
	f.state, f.code = back.Query().Get("state"), back.Query().Get("code")

	note := Call("invoke_operation", Vars{"operation": "addNote", "arguments": Vars{"text": word}, "rationale": word})
	member := f.Hire(word+" writer", Always(TakeOn, note, Report(word)), Vars{"workspace": []string{word + "-shop:/notes"}})
	f.renew["approval"] = func() string {
		task := f.Assign(member, word+" proposed", Vars{"customer": Vars{"name": word, "addresses": []string{word + "@example.org"}}})
		f.Settle()
		return task.Get("effects { approval { id } }").Get("effects.0.approval.id").String()
	}
	f.ids["unknown outcome"] = owner.Do(`mutation($id: ID!) { approve(id: $id) { execution { id } } }`,
		Vars{"id": f.renew["approval"]()}).Get("execution.id").String()
	f.Await("the outcome", func() bool {
		return list(f.Company, owner, "decisions", "kind: OUTCOME", "totalCount").Get("totalCount").Int() == 1
	})
	f.ids["approval"] = f.renew["approval"]()

	owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": f.BrandID, "host": f.mail.Host, "port": f.mail.Port, "security": "NONE", "fromAddress": word + "@example.org",
	}})
	f.automate(word)
}
