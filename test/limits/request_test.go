//go:build linux

package limits_test

import (
	"bufio"
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
)

const megabyte = 1 << 20

// filled is JSON of an exact size, in which letters take the place of %s.
func filled(format string, size int) []byte {
	return fmt.Appendf(nil, format, strings.Repeat("k", size-len(format)+len("%s")))
}

// tryRequests tries the limits of whole requests and of the documents in them.
func (c *caller) tryRequests(t *testing.T) {
	const secret = "the sender's own secret"
	token := c.do(t, "createApiToken", "secret")
	hook := "/hooks/" + c.send(t, "saveRoutine hooked", "input.secret", secret, "routine.id").Get("data.*.routine.id").String()
	const operation = `{"query": "{ __typename }", "variables": {"a": "%s"}}`

	for _, route := range []struct {
		row, path, token, body string
		megabytes              int
	}{
		{"API: Request body", "/graphql", "", operation, 1},
		{"API: Request body", "/graphql", token, operation, 32},
		{"API: `/mcp`", "/mcp", token, `{"jsonrpc": "2.0", "id": 1, "method": "tools/list", "params": {"_meta": {"a": "%s"}}}`, 1},
		{"Incoming webhook: Body", hook, "", `{"note": "%s"}`, 1},
	} {
		t.Run(fmt.Sprint(route.row, " ", route.megabytes), func(t *testing.T) {
			requireStated(t, route.row, route.megabytes)
			sender, body := client.New(c.URL), filled(route.body, route.megabytes*megabyte)
			signature := hmac.New(sha256.New, []byte(secret))
			signature.Write(body)
			sender.Header = http.Header{"Accept": {"application/json, text/event-stream"}, "X-Signature": {hex.EncodeToString(signature.Sum(nil))}}
			if route.token != "" {
				sender.Header.Set("Authorization", "Bearer "+route.token)
			}
			answer, err := sender.Send(t.Context(), http.MethodPost, route.path, "application/json", body)
			require.NoError(t, err)
			require.Nil(t, answer.Refusal())
			require.Less(t, answer.Status, 300, "%.200s", answer.Body)

			answer = c.flood(t, route.path, "Content-Type: application/json\r\nAuthorization: Bearer "+route.token, "")
			require.Equal(t, http.StatusRequestEntityTooLarge, answer.Status)
			require.Contains(t, requireRefusal(t, answer, "INVALID"), "1 MB")
		})
	}
	t.Run("chat", func(t *testing.T) {
		requireStated(t, "Slack and Teams: A request", 1)
		require.Contains(t, requireRefusal(t, c.flood(t, "/chat/"+c.BrandID, "Content-Type: application/json", ""), "INVALID"), "1 MB")
	})
	t.Run("headers", func(t *testing.T) {
		requireStated(t, "API: Headers", 64)
		require.Equal(t, http.StatusRequestEntityTooLarge, c.flood(t, "/graphql", "X-Long: "+strings.Repeat("k", 63<<10), "").Status)
		require.Equal(t, http.StatusRequestHeaderFieldsTooLarge, c.flood(t, "/graphql", "X-Long: "+strings.Repeat("k", 10*megabyte), "").Status)
	})
	t.Run("file", func(t *testing.T) { c.tryFile(t, token) })
	t.Run("documents", c.tryDocuments)
	t.Run("a large request that holds no document", c.tryLargeRequests)
}

func (c *caller) tryFile(t *testing.T, token string) {
	requireStated(t, "Files: Size", 25)
	data := bytes.Repeat([]byte("0123456789abcde\n"), 25*megabyte/16)
	uploaded, err := c.Upload(t.Context(), c.BrandID, "large.txt", data)
	require.NoError(t, err)
	require.Nil(t, uploaded.Refusal())
	id := uploaded.Get("id").String()
	require.Nil(t, c.send(t, "createTask", "input.attachmentIds", id, "").Refusal())
	downloaded, err := c.Send(t.Context(), http.MethodGet, "/files/"+id, "", nil)
	require.NoError(t, err)
	require.Equal(t, sha256.Sum256(data), sha256.Sum256(downloaded.Body))

	uploaded, err = c.Upload(t.Context(), c.BrandID, "larger.txt", append(data, '!'))
	require.NoError(t, err)
	require.Contains(t, requireRefusal(t, uploaded, "INVALID"), "25 MB")
	endless := c.flood(t, "/files?brandId="+c.BrandID, "Content-Type: multipart/form-data; boundary=b\r\nAuthorization: Bearer "+token,
		"--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"endless.txt\"\r\n\r\n")
	require.Contains(t, requireRefusal(t, endless, "INVALID"), "25 MB")
}

func (c *caller) tryDocuments(t *testing.T) {
	openAPI := func(size int) string {
		return string(filled(`{"openapi": "3.1.0", "x-notes": "%s", "paths": {"/notes": {"get": {"operationId": "listNotes"}}}}`, size))
	}
	teamFile := func(size int) string {
		return string(filled("tenureTeam: 1\nmembers: [{name: Kim, role: sales}]\n# %s", size))
	}
	mail := func(size int) string {
		const head = "From: kim@example.org\nSubject: Large\n\n"
		return base64.StdEncoding.EncodeToString([]byte(head + strings.Repeat("A line of a long mail.\n", size/23)[:size-len(head)]))
	}
	for _, document := range []struct {
		row, call, path  string
		of               func(size int) string
		stated, at, past int
		told             string
	}{
		{"Hiring: A team file", "previewTeamImport", "yaml", teamFile, 500_000, 500_000, 500_001, "500 kB"},
		{"Connection: An OpenAPI", "connectOpenAPI", "input.document", openAPI, 20, 20 * megabyte, 20*megabyte + 1, "20 MB"},
		{"Tickets: A mail that comes in", "receiveMail", "rawBase64", mail, 23, 23 * megabyte, 24 * megabyte, "23 MB"},
	} {
		t.Run(document.call, func(t *testing.T) {
			requireStated(t, document.row, document.stated)
			require.Nil(t, c.send(t, document.call, document.path, document.of(document.at), "").Refusal())
			c.cheaply(t, func() {
				require.Contains(t, requireRefusal(t, c.send(t, document.call, document.path, document.of(document.past), ""), "INVALID"), document.told)
			})
		})
	}
}

// tryLargeRequests fills the room that is meant for a document with what takes far more memory.
func (c *caller) tryLargeRequests(t *testing.T) {
	const size = 31 * megabyte
	for _, tried := range []struct {
		call, path string
		value      any
	}{
		{"updateMember", "input.skills", json.RawMessage("[" + strings.Repeat(`"",`, size/3) + `""]`)},
		{"createTask", "input.title", strings.Repeat("a ", size/2)},
		{"setBlockedDomains", "domains", strings.Repeat("a ", size/2)},
	} {
		c.cheaply(t, func() { requireRefusal(t, c.send(t, tried.call, tried.path, tried.value, ""), "INVALID") })
	}
}

// flood posts a body that never ends, and returns the answer that comes all the same.
func (s *server) flood(t *testing.T, path, headers, opening string) (answer client.Response) {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.URL, "http://"))
	require.NoError(t, err)
	defer func() { _ = conn.Close() }()
	s.cheaply(t, func() {
		go func() {
			_, err := fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: %s\r\nTransfer-Encoding: chunked\r\n%s\r\n\r\n", path, conn.RemoteAddr(), headers)
			body, filler := httputil.NewChunkedWriter(conn), bytes.Repeat([]byte("k"), 64<<10)
			for next := []byte(opening); err == nil; next = filler {
				_, err = body.Write(next)
			}
		}()
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		answer.Status = response.StatusCode
		answer.Body, _ = io.ReadAll(response.Body) // The server may hang up before an answer without a length has ended.
	})
	return answer
}
