// Package chatapp is what Tenure needs of a company's chat, such as Slack or Teams. Each has a package
// of its own that implements Provider.
package chatapp

import (
	"context"
	"net/http"
	"time"
)

// MaxRequest is the most bytes that a chat may send in one request.
const MaxRequest = 1 << 20

// Provider speaks one chat's protocol. One value serves every brand, from many goroutines. It repeats
// no call that posts, and a call to the chat fails with an *Error.
type Provider interface {
	// Check tries an app's credentials, and says who they belong to.
	Check(ctx context.Context, app App) (Identity, error)
	// Receive verifies and reads a request to the app's public address. It fails with ErrForged,
	// ErrForeign or ErrMalformed. Anything but fetching keys has to wait for Complete.
	Receive(ctx context.Context, app App, request Request) (Delivery, error)
	// Complete fills in what a message's event has left out of its sender, its room and its text. A Busy
	// error is tried again for a while. After any other, the message is used as it then stands.
	Complete(ctx context.Context, app App, message *Message) error
	// Audience says who can read a place now. Only a Busy error is tried again: any other counts as doubt.
	Audience(ctx context.Context, app App, at Place) (Audience, error)
	// Private finds the conversation that only the app and one person have. The person was last met at a place.
	Private(ctx context.Context, app App, met Place, userID string) (Place, error)
	// Fit turns Markdown into the chat's own markup, in parts that each fit a message with its author and
	// footer. Whatever the text holds, no part pings anyone, loads an image or hides where a link leads.
	// The same text gives the same parts.
	Fit(markdown string) []string
	// Post sends one message, in which no link unfurls. Where a thread can begin under a direct message, it returns
	// what that thread would be called.
	Post(ctx context.Context, app App, at Place, post Post) (string, error)
	// Show sends a card, or with a messageID replaces that one. It returns the message's id.
	Show(ctx context.Context, app App, at Place, messageID string, card Card) (string, error)
}

// Listener is a Provider that can do without a public address.
type Listener interface {
	// Listen holds one connection until it fails, or until ctx ends or the chat asks for a new one, which is
	// no error. It calls ready once connected, and acknowledges a delivery only after take has succeeded.
	Listen(ctx context.Context, app App, ready func(), take func(Delivery) error) error
}

// Overhearer is a Provider that also delivers the messages of a channel that do not mention the app.
type Overhearer interface {
	// Channels lists those that the app has been invited to.
	Channels(ctx context.Context, app App) ([]Channel, error)
}

// Channel is a room with a name.
type Channel struct {
	ID, Name string
	Private  bool
}

// App is a brand's registration with a chat.
type App struct {
	Identity
	Secrets
}

// Identity names an app, and the one organisation that it serves.
type Identity struct {
	AppID string
	// TenantID is a Slack workspace or a Microsoft tenant.
	TenantID, TenantName string
	BotID                string
	// Lacks is a permission that Check has missed, and without which replies do not come under their author's name.
	Lacks string
}

// Secrets are an app's. Each chat has only some.
type Secrets struct {
	BotToken      string `json:"botToken,omitempty"`
	SigningSecret string `json:"signingSecret,omitempty"`
	AppToken      string `json:"appToken,omitempty"`
	ClientSecret  string `json:"clientSecret,omitempty"`
}

// Request is what has arrived at an app's public address.
type Request struct {
	Header http.Header
	Body   []byte
	Now    time.Time
}

// Place is a conversation, or a thread in one.
type Place struct {
	Conversation string `json:"conversation"`
	// Thread is empty where replies go into the conversation itself. In a channel, a message that starts a
	// thread has the same as the replies to it.
	Thread string `json:"thread,omitempty"`
	// ServiceURL is where Teams takes the conversation's messages. It has been verified.
	ServiceURL string `json:"serviceUrl,omitempty"`
}

// Audience is who can read a place besides the organisation's own people. Its zero value is doubt.
type Audience struct {
	// Certain says that everyone present has been looked at.
	Certain bool
	// Outsiders names the guests and the people of other organisations.
	Outsiders []string
}

// IsInternal reports whether surely nobody from outside is present.
func (a Audience) IsInternal() bool { return a.Certain && len(a.Outsiders) == 0 }
