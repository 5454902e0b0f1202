package privacy_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	"tenure/test/mcpserver"
	. "tenure/test/scenario"
)

// listener keeps every answer that a browser gets.
type listener struct {
	http.RoundTripper
	mu    sync.Mutex
	heard strings.Builder
}

func (l *listener) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := l.RoundTripper.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	l.mu.Lock()
	defer l.mu.Unlock()
	l.heard.Write(body)
	return response, err
}

func TestAMarkerSecretIsInNoLogAnswerTranscriptOrExport(t *testing.T) {
	t.Parallel()
	const marker = "zqsecret"
	o := newOffice(t)
	// These are shown once, when they are made.
	secrets := []string{marker, ModelKey, SearchKey, Password, o.Owner.Do(`mutation { createApiToken(name: "Script") { secret } }`).Get("secret").String()}
	var mcpKey, hook atomic.Value
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/openapi" && r.URL.Query().Get("key") == marker+"-document":
			_, _ = io.WriteString(w, `{"openapi": "3.1.0", "paths": {"/stock": {"get": {"operationId": "getStock"}}}}`)
		case r.URL.Path == "/hook":
			hook.Store(r.URL.RawQuery)
			fallthrough
		default:
			http.Error(w, "You sent "+r.URL.RawQuery+" and "+r.Header.Get("Authorization"), http.StatusBadRequest)
		}
	}))
	t.Cleanup(shop.Close)
	tools := mcpserver.Start(mcpserver.Options{Authorized: func(r *http.Request) bool {
		mcpKey.Store(r.URL.Query().Get("key"))
		return strings.HasPrefix(r.URL.Query().Get("key"), marker)
	}}, mcpserver.Tool{Name: "look", Run: func(context.Context, map[string]any) (string, error) {
		return fmt.Sprint("Your key is ", mcpKey.Load()), nil
	}})
	t.Cleanup(tools.Close)
	post := mailserver.Start(mailserver.Options{Security: "NONE", Username: "team", Password: marker + "-mail"})
	t.Cleanup(post.Close)
	secrets = append(secrets, o.Owner.Do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "Hook", "url": shop.URL + "/hook?key=" + marker + "-hook", "events": []string{"RESULT_REPORTED"}}}).Get("secret").String())
	answers := &listener{RoundTripper: o.Owner.HTTP.Transport}
	o.Owner.HTTP.Transport = answers

	o.UpdateWebSettings(Vars{"braveApiKey": SearchKey})
	o.save("saveMailServer", "MailServerInput", Vars{
		"host": post.Host, "port": post.Port, "security": "NONE", "username": "team", "password": marker + "-mail", "fromAddress": "team@acme.test",
	})
	api := Vars{"id": o.save("connectOpenAPI", "OpenAPIConnectionInput", Vars{
		"name": "Shop", "documentUrl": shop.URL + "/openapi?key=" + marker + "-document", "baseUrl": shop.URL, "bearerToken": marker + "-first",
	})}
	wiki := Vars{"id": o.save("connectMCP", "MCPConnectionInput", Vars{"name": "Wiki", "url": tools.URL + "?key=" + marker + "-first"})}
	o.Owner.Refused("INVALID", `mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "name": "Other", "document": `{"openapi": "3.1.0"}`, "documentUrl": strings.Replace(shop.URL, "//", "//me:"+marker+"@", 1),
	}})

	const update = `mutation($id: ID!, $url: String, $login: LoginInput) { updateIntegration(id: $id, baseUrl: $url, login: $login) { baseUrl } }`
	const refresh = `mutation($id: ID!) { refreshIntegration(id: $id) { operations { nodes { id } } } }`
	o.Owner.Do(update, api, Vars{"login": Vars{"kind": "BEARER", "secret": marker + "-token"}})
	o.Owner.Do(refresh, api)
	require.Equal(t, tools.URL, o.Owner.Do(update, wiki, Vars{"url": tools.URL + "?key=" + marker + "-second"}).Get("baseUrl").String())
	o.Owner.Do(update, wiki, Vars{"url": tools.URL})
	look := o.Owner.Do(refresh, wiki).Get("operations.nodes.0.id").String()
	require.Equal(t, marker+"-second", mcpKey.Load(), "the address as it is shown keeps its key")
	o.Owner.Do(`mutation($id: ID!) { classifyOperation(id: $id, class: {}) { id } }`, Vars{"id": look})

	lisa := o.Hire("Lisa", Plays(
		Call("invoke_operation", Vars{"operation": "getStock"}), Call("invoke_operation", Vars{"operation": "look"}), Call("web_search", Vars{"query": "walruses"}),
		write(kim, "Hello"), Done,
	), Vars{"workspace": []string{"shop:/stock", "wiki:look"}})
	task := o.Assign(lisa, "Try everything")
	o.approve(task)
	o.Await("the webhook", func() bool { return hook.Load() != nil && o.count("dispatches WHERE state = 'SENDING'") == 0 })
	require.Contains(t, lisa.LastPrompt(), "You sent")
	require.Contains(t, lisa.LastPrompt(), "Your key is")
	require.Len(t, post.Sent(), 1)

	task.Steps()
	o.Owner.Do(`query($b: ID!) { integrations(brandId: $b) { baseUrl documentUrl } mailServer(brandId: $b) { username } webSettings { hasBraveKey }
		webhooks(brandId: $b) { host dispatches { nodes { reason } } } own: auditLog { nodes { changes { from to } } }
		auditLog(brandId: $b, first: 100) { nodes { subjectName changes { from to } } } }`, Vars{"b": o.BrandID})
	export := strings.Join(slices.Collect(maps.Values(o.archive(o.search(Vars{"email": o.Owner.Email})))), "\n")
	require.Contains(t, export, "Your key is")
	o.Owner.Do(update, wiki, Vars{"url": shop.URL + "/hook"})
	o.Owner.Refused("CONFLICT", refresh, wiki)
	require.Empty(t, hook.Load(), "a key never follows to another address")

	var forms []string
	for _, secret := range secrets {
		forms = append(forms, regexp.QuoteMeta(secret), regexp.QuoteMeta(base64.StdEncoding.EncodeToString([]byte(secret))[:8]))
	}
	pattern := regexp.MustCompile(strings.Join(forms, "|"))
	require.Empty(t, o.holding(pattern))
	for place, text := range map[string]string{
		"log": o.Log(), "answers": answers.heard.String(), "prompt": lisa.LastPrompt(), "export": export, "mail": fmt.Sprint(post.Sent()), "Redis": o.Redis(),
	} {
		require.Empty(t, pattern.FindString(text), place)
	}
}
