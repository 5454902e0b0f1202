package api_test

import (
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

// socket speaks a subprotocol by hand, without cookies.
type socket struct {
	*websocket.Conn
	t *testing.T
}

func dial(t *testing.T, co *Company, subprotocol string, greeting Vars) socket {
	dialer := websocket.Dialer{Subprotocols: []string{subprotocol}}
	conn, response, err := dialer.DialContext(t.Context(), "ws"+strings.TrimPrefix(co.URL, "http")+"/graphql", nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	t.Cleanup(func() { _ = conn.Close() })
	require.Equal(t, subprotocol, conn.Subprotocol())
	s := socket{conn, t}
	require.NoError(t, s.WriteJSON(Vars{"type": "connection_init", "payload": greeting}))
	s.await("connection_ack")
	return s
}

func (s socket) start(kind, id, operation string, variables Vars) {
	require.NoError(s.t, s.WriteJSON(Vars{"type": kind, "id": id, "payload": Vars{"query": operation, "variables": variables}}))
}

// await reads up to the next message of a kind, and returns its payload.
func (s socket) await(kind string) gjson.Result {
	s.t.Helper()
	require.NoError(s.t, s.SetReadDeadline(time.Now().Add(Patience)))
	for {
		_, message, err := s.ReadMessage()
		require.NoError(s.t, err)
		switch gjson.GetBytes(message, "type").String() {
		case kind:
			return gjson.GetBytes(message, "payload")
		case "ping": // The server hangs up on a client that leaves these unanswered for a minute.
			require.NoError(s.t, s.WriteJSON(Vars{"type": "pong"}))
		}
	}
}
