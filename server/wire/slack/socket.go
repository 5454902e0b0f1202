package slack

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"tenure/server/wire/chatapp"
)

// Slack pings far more often, so a connection that is silent for this long is dead.
const silence = 2 * time.Minute

var errSocket = &chatapp.Error{Failure: chatapp.Busy, Detail: "the Socket Mode connection broke off"}

// socketURL gives an address that works once.
func (c Client) socketURL(ctx context.Context, app chatapp.App) (string, error) {
	var opened struct{ URL string }
	_, err := c.call(ctx, app.AppToken, "apps.connections.open", nil, &opened)
	if failed := chatapp.ErrorOf(err); failed != nil {
		failed.Detail += " (app-level token)"
		return "", failed
	}
	return opened.URL, nil
}

// Listen implements chatapp.Listener.
func (c Client) Listen(ctx context.Context, app chatapp.App, ready func(), take func(chatapp.Delivery) error) error {
	address, err := c.socketURL(ctx, app)
	if err != nil {
		return err
	}
	conn, response, err := (&websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: callTime}).DialContext(ctx, address, nil)
	if response != nil {
		_ = response.Body.Close()
	}
	if err != nil {
		return errSocket // The cause would name the address, which holds a ticket.
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := converse(conn, app, ready, take); ctx.Err() == nil {
		return err
	}
	return nil
}

func converse(conn *websocket.Conn, app chatapp.App, ready func(), take func(chatapp.Delivery) error) error {
	conn.SetReadLimit(chatapp.MaxRequest)
	pong := conn.PingHandler()
	conn.SetPingHandler(func(data string) error {
		_ = conn.SetReadDeadline(time.Now().Add(silence)) // The next read fails if this does.
		return pong(data)
	})
	for {
		var envelope struct {
			Type, Reason string
			ID           string `json:"envelope_id"`
			Payload      json.RawMessage
		}
		if conn.SetReadDeadline(time.Now().Add(silence)) != nil || conn.ReadJSON(&envelope) != nil {
			return errSocket
		}
		// What is foreign or cannot be read is acknowledged too, since another copy would be no better.
		var delivery chatapp.Delivery
		switch envelope.Type {
		case "hello":
			ready()
		case "disconnect":
			if envelope.Reason == "link_disabled" {
				return &chatapp.Error{Failure: chatapp.Denied, Detail: envelope.Reason}
			}
			return nil
		case "events_api":
			delivery, _ = readEvent(app, envelope.Payload)
		case "interactive":
			delivery, _ = readClick(app, envelope.Payload)
		}
		if envelope.ID == "" || take(delivery) != nil {
			continue
		}
		if conn.SetWriteDeadline(time.Now().Add(callTime)) != nil || conn.WriteJSON(object{"envelope_id": envelope.ID}) != nil {
			return errSocket
		}
	}
}
