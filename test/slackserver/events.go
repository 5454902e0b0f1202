package slackserver

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

// Slack waits three seconds. A test machine under load gets longer.
const patience = time.Minute

// Subscribe has events sent to an address. Without one, they go through Socket Mode.
func (s *Server) Subscribe(endpoint string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoint = endpoint
}

// Write has someone write a message, and gives its ts. A mention arrives as two events, in either order, and
// the first of them comes once more, as if its answer had been lost.
func (s *Server) Write(userID, channel, thread, text string) (string, error) {
	s.mu.Lock()
	ts, flipped := s.stamp(), s.serial%2 == 0
	user, _ := s.user(userID)
	s.mu.Unlock()
	kinds := []string{"message"}
	if strings.Contains(text, Mention) && !isDirect(channel) {
		if kinds = append(kinds, "app_mention"); flipped {
			slices.Reverse(kinds)
		}
	}
	var envelopes [][]byte
	for _, kind := range kinds {
		event := object{"type": kind, "user": userID, "user_team": cmp.Or(user.Team, TeamID), "channel": channel, "text": text, "ts": ts}
		if thread != "" {
			event["thread_ts"] = thread
		}
		if isDirect(channel) {
			event["channel_type"] = "im"
		}
		envelopes = append(envelopes, Envelope(TeamID, event))
	}
	for _, envelope := range append(envelopes, envelopes[0]) {
		if err := s.Deliver(envelope); err != nil {
			return "", err
		}
	}
	return ts, nil
}

// Envelope wraps an event of a workspace.
func Envelope(teamID string, event map[string]any) []byte {
	return encode(object{"type": "event_callback", "team_id": teamID, "event_id": "Ev" + rand.Text(), "authorizations": []object{{"team_id": teamID}}, "event": event})
}

// Deliver sends an envelope, and waits for its acknowledgement.
func (s *Server) Deliver(envelope []byte) error { return s.send("events_api", envelope) }

// Click has someone press a button of a message, with a text in its box. It arrives twice.
func (s *Server) Click(userID string, message Message, label, typed string) error {
	pressed := gjson.Get(message.Blocks, `#(type=="actions").elements.#(text.text==`+strconv.Quote(label)+`)`)
	if !pressed.Exists() {
		return fmt.Errorf("there is no button %q in %s", label, message.Blocks)
	}
	box := gjson.Get(message.Blocks, `#(type=="input")`)
	var value any
	if typed != "" {
		value = typed
	}
	s.mu.Lock()
	ts := s.stamp()
	s.mu.Unlock()
	payload := encode(object{
		"type": "block_actions", "team": object{"id": TeamID}, "user": object{"id": userID}, "channel": object{"id": message.Channel},
		"actions": []object{{"action_id": pressed.Get("action_id").String(), "value": pressed.Get("value").String(), "action_ts": ts}},
		"state":   object{"values": object{box.Get("block_id").String(): object{box.Get("element.action_id").String(): object{"value": value}}}},
	})
	return errors.Join(s.send("interactive", payload), s.send("interactive", payload))
}

func (s *Server) send(kind string, payload []byte) error {
	s.mu.Lock()
	endpoint := s.endpoint
	s.mu.Unlock()
	if endpoint == "" {
		return s.sendOnSocket(kind, payload)
	}
	request := Request{Secret: SigningSecret, At: s.now(), Body: payload}
	if kind == "interactive" {
		request.Body, request.IsForm = []byte(url.Values{"payload": {string(payload)}}.Encode()), true
	}
	status, answer, err := request.Post(endpoint)
	if err == nil && status != http.StatusOK {
		return fmt.Errorf("the app answered %d: %s", status, answer)
	}
	return err
}

// Request is one to an app's address, signed as Slack signs.
type Request struct {
	Secret string
	At     time.Time
	Body   []byte
	IsForm bool
}

// Post sends the request.
func (r Request) Post(endpoint string) (status int, answer string, err error) {
	request, err := http.NewRequest(http.MethodPost, endpoint, strings.NewReader(string(r.Body)))
	if err != nil {
		return 0, "", err
	}
	stamp := strconv.FormatInt(r.At.Unix(), 10)
	mac := hmac.New(sha256.New, []byte(r.Secret))
	mac.Write(append([]byte("v0:"+stamp+":"), r.Body...))
	request.Header.Set("X-Slack-Request-Timestamp", stamp)
	request.Header.Set("X-Slack-Signature", "v0="+hex.EncodeToString(mac.Sum(nil)))
	request.Header.Set("Content-Type", map[bool]string{false: "application/json", true: "application/x-www-form-urlencoded"}[r.IsForm])
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return response.StatusCode, string(body), err
}

func encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

// socket takes a connection whose ticket has not been used.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ticket := r.URL.Query().Get("ticket")
	if !s.tickets[ticket] {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	delete(s.tickets, ticket)
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil || conn.WriteJSON(object{"type": "hello"}) != nil {
		return
	}
	s.sockets, s.hellos = append(s.sockets, conn), s.hellos+1
	go func() {
		for {
			var ack struct {
				ID string `json:"envelope_id"`
			}
			if conn.ReadJSON(&ack) != nil {
				break
			}
			s.acked <- ack.ID
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.sockets = slices.DeleteFunc(s.sockets, func(open *websocket.Conn) bool { return open == conn })
	}()
}

// Sockets counts the connections that are open, and all that there have been.
func (s *Server) Sockets() (open, ever int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets), s.hellos
}

// Disconnect asks the app for a new connection, as Slack does every few hours.
func (s *Server) Disconnect() error {
	return s.writeToSocket(object{"type": "disconnect", "reason": "refresh_requested"})
}

// CutSockets drops every connection without a word.
func (s *Server) CutSockets() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.sockets {
		_ = conn.Close()
	}
}

func (s *Server) writeToSocket(message object) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.sockets) == 0 {
		return errors.New("the app is not connected")
	}
	return s.sockets[len(s.sockets)-1].WriteJSON(message)
}

func (s *Server) sendOnSocket(kind string, payload []byte) error {
	id := rand.Text()
	if err := s.writeToSocket(object{"type": kind, "envelope_id": id, "payload": json.RawMessage(payload)}); err != nil {
		return err
	}
	select {
	case acked := <-s.acked:
		if acked == id {
			return nil
		}
	case <-time.After(patience):
	}
	return errors.New("the app has not acknowledged the envelope")
}
