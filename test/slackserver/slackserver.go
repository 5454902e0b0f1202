// Package slackserver stands in for a Slack workspace with one app, and refuses what Slack refuses.
package slackserver

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// The workspace, and its app's credentials.
const (
	TeamID        = "TACME"
	BotID         = "UBOT"
	BotToken      = "xoxb-zqslack-bot"
	AppToken      = "xapp-zqslack-app"
	SigningSecret = "zqslack5igning"
	// Mention is how a message names the app.
	Mention = "<@" + BotID + ">"
)

type object = map[string]any

// User is someone whom the workspace knows. Without a Team, they are of the workspace itself.
type User struct {
	ID, Name, Email, Team string
	Guest                 bool
}

// Channel is a channel that the app has been invited to.
type Channel struct {
	ID, Name                  string
	Members                   []string
	Private, Shared, Archived bool
}

// Message is one that the app has posted, as it now stands.
type Message struct {
	Channel, Thread, TS, Text, Blocks string
	// Username and IconURL are set if it stands under another name and picture than the app's.
	Username, IconURL string
	// Loud says that it has pinged someone, or may unfurl a link.
	Loud bool
}

// Trouble is how a call goes wrong.
type Trouble struct {
	// Error is answered with the status 200.
	Error string
	// RetryAfter makes it a 429, as are all calls of the method until that time has passed.
	RetryAfter time.Duration
	// Lost has the call take effect, and answers 500.
	Lost bool
	// Hangs has the call take effect, and never answers.
	Hangs bool
}

// Server is the workspace.
type Server struct {
	// URL is the address of its API.
	URL string

	server *httptest.Server
	now    func() time.Time

	mu       sync.Mutex
	scopes   []string
	users    []User
	channels map[string]Channel
	messages []Message
	troubles map[string][]Trouble
	limited  map[string]time.Time
	tooEarly int
	serial   int
	endpoint string
	tickets  map[string]bool
	sockets  []*websocket.Conn
	hellos   int
	acked    chan string
}

// Start begins with the app alone.
func Start(now func() time.Time) *Server {
	s := &Server{
		now: now, scopes: manifestScopes, users: []User{{ID: BotID, Name: "tenure"}}, channels: map[string]Channel{}, troubles: map[string][]Trouble{},
		limited: map[string]time.Time{}, tickets: map[string]bool{}, acked: make(chan string, 100),
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /api/{method}", s.api)
	routes.HandleFunc("GET /socket", s.socket)
	s.server = httptest.NewServer(routes)
	s.URL = s.server.URL + "/api"
	return s
}

// Close stops the server.
func (s *Server) Close() {
	s.CutSockets()
	s.server.Close()
}

// AddUser adds someone, and gives their id.
func (s *Server) AddUser(user User) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.users = append(s.users, user)
	return user.ID
}

// SetChannel adds or replaces a channel.
func (s *Server) SetChannel(channel Channel) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channels[channel.ID] = channel
}

// Withhold has the app installed without a scope.
func (s *Server) Withhold(scope string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scopes = slices.DeleteFunc(slices.Clone(s.scopes), func(granted string) bool { return granted == scope })
}

// Direct is a person's conversation with the app.
func Direct(userID string) string { return "D" + userID }

// Fail has the next calls of a method go wrong. The zero Trouble lets one pass.
func (s *Server) Fail(method string, troubles ...Trouble) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.troubles[method] = append(s.troubles[method], troubles...)
}

// TooEarly counts the calls that have not waited out a Retry-After.
func (s *Server) TooEarly() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tooEarly
}

// Messages lists what the app has posted in a conversation, or with none in all of them.
func (s *Server) Messages(channel string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.messages), func(m Message) bool { return channel != "" && m.Channel != channel })
}

// stamp is a message's name. Its trailing zeros are lost on whoever reads it as a number.
func (s *Server) stamp() string {
	s.serial++
	return "1804669200." + strconv.Itoa(1000+s.serial) + "00"
}

func isDirect(channel string) bool { return strings.HasPrefix(channel, "D") }
