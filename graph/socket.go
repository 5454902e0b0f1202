package graph

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/gorilla/websocket"

	"tenure/server/httpd"
)

// A peer that reads nothing for this long is dropped, so that it holds up no subscription.
const socketWriteTime = 10 * time.Second

// acceptToken takes an API token from the first message, for clients that cannot set a header.
func acceptToken(ctx context.Context, payload transport.InitPayload) (context.Context, *transport.InitPayload, error) {
	if token := httpd.Bearer(payload.Authorization()); token != "" {
		httpd.CallerOf(ctx).Token = token
	}
	return ctx, nil, nil
}

// gorilla lets gqlgen's transport run on gorilla/websocket.
type gorilla struct{}

func (gorilla) Accept(w http.ResponseWriter, r *http.Request, options transport.WebsocketAcceptOptions) (transport.WebsocketConn, error) {
	upgrader := websocket.Upgrader{
		Subprotocols: options.Subprotocols,
		CheckOrigin:  func(*http.Request) bool { return true }, // httpd has refused other sites.
	}
	conn, err := upgrader.Upgrade(w, r, options.ResponseHeader)
	if err != nil {
		return nil, err
	}
	return socket{conn}, nil
}

type socket struct{ *websocket.Conn }

func (s socket) NextReader() (int, io.Reader, error) {
	kind, reader, err := s.Conn.NextReader()
	if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway, websocket.CloseNoStatusReceived) {
		err = transport.ErrWebsocketClosed
	}
	return kind, reader, err
}

func (s socket) WriteJSON(message any) error {
	err := s.SetWriteDeadline(time.Now().Add(socketWriteTime))
	if err == nil {
		err = s.Conn.WriteJSON(message)
	}
	if err != nil {
		_ = s.Close() // That ends the reader, and with it every subscription of this peer.
	}
	return err
}

func (s socket) WriteClose(code int, message string) error {
	return s.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, message), time.Now().Add(socketWriteTime))
}
