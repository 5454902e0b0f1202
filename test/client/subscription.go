package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

// Subscription is one operation on a WebSocket of its own.
type Subscription struct{ conn *websocket.Conn }

// Subscribe opens a WebSocket with the client's cookies and header, and starts an operation on it.
func (c *Client) Subscribe(ctx context.Context, operation string, variables Vars) (*Subscription, error) {
	dialer := websocket.Dialer{Jar: c.HTTP.Jar, Subprotocols: []string{"graphql-transport-ws"}}
	conn, response, err := dialer.DialContext(ctx, "ws"+strings.TrimPrefix(c.URL, "http")+"/graphql", c.Header)
	if response != nil {
		defer func() { _ = response.Body.Close() }()
		if err != nil {
			err = fmt.Errorf("status %d: %w", response.StatusCode, err)
		}
	}
	if err != nil {
		return nil, err
	}
	return &Subscription{conn}, errors.Join(
		conn.WriteJSON(Vars{"type": "connection_init"}),
		conn.WriteJSON(Vars{"type": "subscribe", "id": "1", "payload": Vars{"query": operation, "variables": variables}}),
	)
}

// Next waits for the next event, and returns the value of its field. A refusal is a *Refusal, and the
// end of the subscription is io.EOF.
func (s *Subscription) Next(within time.Duration) (gjson.Result, error) {
	if err := s.conn.SetReadDeadline(time.Now().Add(within)); err != nil {
		return gjson.Result{}, err
	}
	for {
		_, data, err := s.conn.ReadMessage()
		if err != nil {
			return gjson.Result{}, err
		}
		payload := gjson.GetBytes(data, "payload").Raw
		switch gjson.GetBytes(data, "type").String() {
		case "complete":
			return gjson.Result{}, io.EOF
		case "error":
			return gjson.Result{}, Response{Body: []byte(`{"errors":` + payload + `}`)}.Refusal()
		case "next":
			event := Response{Body: []byte(payload)}
			if refusal := event.Refusal(); refusal != nil {
				return gjson.Result{}, refusal
			}
			return event.Get("data.*"), nil
		case "ping":
			if err := s.conn.WriteJSON(Vars{"type": "pong"}); err != nil {
				return gjson.Result{}, err
			}
		}
	}
}

// Close drops the WebSocket.
func (s *Subscription) Close() { _ = s.conn.Close() }
