package launcher

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

const maxRefusalBytes = 4 << 10

// refusal is Tenure's own answer that it will not do something, as against a failure on the way.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

func refusedWith(err error, status int) bool {
	refused, _ := errors.AsType[*refusal](err)
	return refused != nil && refused.status == status
}

// Call makes one call on a connection of its own. The endpoint keeps no session, so none can go stale.
func Call[Out any](ctx context.Context, l Launcher, key, tool string, arguments any) (out Out, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	carrier := &bearer{key: key}
	defer func() {
		if refused := carrier.refused.Load(); err != nil && refused != nil {
			err = refused
		}
	}()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "tenure-runtime", Version: l.Version}, nil).Connect(ctx, &mcp.StreamableClientTransport{
		Endpoint: l.URL, MaxRetries: -1, DisableStandaloneSSE: true,
		// A redirect would carry the key elsewhere.
		HTTPClient: &http.Client{Transport: carrier, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
	}, nil)
	if err != nil {
		return out, err
	}
	defer session.Close()
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		return out, err
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return out, err
	}
	if result.IsError {
		return out, &refusal{http.StatusOK, gjson.GetBytes(encoded, "content.0.text").Str}
	}
	err = json.Unmarshal([]byte(gjson.GetBytes(encoded, "structuredContent").Raw), &out)
	return out, err
}

// bearer adds the key to each request, and keeps the words with which Tenure refuses it.
type bearer struct {
	key     string
	refused atomic.Pointer[refusal]
}

func (b *bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.key)
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized && response.StatusCode != http.StatusForbidden {
		return response, err
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxRefusalBytes)) // The status says enough without it.
	refused := &refusal{response.StatusCode, cmp.Or(gjson.GetBytes(body, "error.message").Str, response.Status)}
	b.refused.Store(refused)
	return nil, refused
}
