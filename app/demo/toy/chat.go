package toy

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"tenure/server/wire/chatapp"
)

const (
	secretHeader = "Toy-Secret"
	// An answer that takes longer waits for someone, such as a paused member's supervisor.
	answerTime = 10 * time.Second
)

// Endpoint hands a request to the address of Tenure's app.
type Endpoint func(ctx context.Context, header http.Header, body []byte) error

// Chat is a chat in memory, in which each person has one direct conversation with Tenure's app. It takes the
// place of a chat's adapter too, so it speaks no real chat's protocol.
type Chat struct {
	Name string
	// App is the one registration that it accepts.
	App chatapp.App

	mu       sync.Mutex
	endpoint Endpoint
	// conversations are kept under their person's id.
	conversations map[string]Conversation
}

// Conversation is what one person and the app have said.
type Conversation struct {
	Lines []Line
	// awaitedUntil is set while the person expects an answer.
	awaitedUntil time.Time
}

// Line is a message, or a card with its link as the footer.
type Line struct {
	chatapp.Post
	Card *chatapp.Card
	// Own is set for the person's words.
	Own bool
}

// NewChat makes one that nobody has written in.
func NewChat(name string, app chatapp.App) *Chat {
	return &Chat{Name: name, App: app, conversations: map[string]Conversation{}}
}

// Connect says where people's messages go. It comes before the first of them.
func (c *Chat) Connect(endpoint Endpoint) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.endpoint = endpoint
}

// Conversation is a copy of one person's.
func (c *Chat) Conversation(personID string) Conversation {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := c.conversations[personID]
	found.Lines = slices.Clone(found.Lines)
	return found
}

// IsAwaiting reports whether an answer is likely to come in a moment.
func (c Conversation) IsAwaiting() bool { return time.Now().Before(c.awaitedUntil) }

func (c *Chat) change(personID string, change func(*Conversation)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := c.conversations[personID]
	change(&found)
	c.conversations[personID] = found
}

// Write sends a person's message to the app.
func (c *Chat) Write(ctx context.Context, from Person, text string) error {
	c.change(from.ID, func(in *Conversation) {
		in.Lines = append(in.Lines, Line{Post: chatapp.Post{Author: from.Name, Text: text}, Own: true})
	})
	return c.deliver(ctx, from, chatapp.Delivery{Message: &chatapp.Message{
		Key: rand.Text(), Place: chatapp.Place{Conversation: from.ID}, From: chatapp.Person{ID: from.ID, Name: from.Name, Address: from.Email},
		Reach: chatapp.Direct, Text: text, Addressed: true,
	}})
}

func (c *Chat) press(ctx context.Context, from Person, token string, approved bool, reason string) error {
	return c.deliver(ctx, from, chatapp.Delivery{Click: &chatapp.Click{
		Key: rand.Text(), Place: chatapp.Place{Conversation: from.ID}, UserID: from.ID, Token: token, Approved: approved, Reason: reason,
	}})
}

func (c *Chat) deliver(ctx context.Context, from Person, delivery chatapp.Delivery) error {
	body, err := json.Marshal(delivery)
	if err != nil {
		return err
	}
	var endpoint Endpoint
	c.change(from.ID, func(in *Conversation) { in.awaitedUntil, endpoint = time.Now().Add(answerTime), c.endpoint })
	if err = endpoint(ctx, http.Header{secretHeader: {secretOf(c.App)}}, body); err != nil {
		c.change(from.ID, func(in *Conversation) { in.awaitedUntil = time.Time{} })
	}
	return err
}

// add gives the line's id.
func (c *Chat) add(personID string, line Line) (id string) {
	c.change(personID, func(in *Conversation) {
		id, in.Lines = strconv.Itoa(len(in.Lines)), append(in.Lines, line)
		// Tenure's own word on a task, such as its receipt, comes before the member's.
		if isInterim := line.Author == "" && strings.Contains(line.Footer.URL, "/tasks/"); !isInterim {
			in.awaitedUntil = time.Time{}
		}
	})
	return id
}
