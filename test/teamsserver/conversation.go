package teamsserver

import (
	"cmp"
	"encoding/json"
	"html"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// Person is someone as the roster lists them.
type Person struct {
	ID                string `json:"id"`
	Name              string `json:"name,omitempty"`
	Email             string `json:"email,omitempty"`
	TenantID          string `json:"tenantId,omitempty"`
	UserRole          string `json:"userRole,omitempty"`
	UserPrincipalName string `json:"userPrincipalName,omitempty"`
}

// Colleague is someone of the tenant. The address is the first name at example.org.
func Colleague(name string) Person {
	first := strings.ToLower(strings.Fields(name)[0])
	return Person{ID: "29:1" + first, Name: name, Email: first + "@example.org", TenantID: TenantID, UserRole: "user", UserPrincipalName: first + "@example.org"}
}

// Guest carries the host's tenant, and only the principal name gives them away.
func Guest(name string) Person {
	guest := Colleague(name)
	guest.UserPrincipalName = strings.Replace(guest.Email, "@", "_", 1) + "#EXT#@acme.onmicrosoft.com"
	return guest
}

// External is someone of another tenant.
func External(name string) Person {
	external := Colleague(name)
	external.TenantID = OtherTenant
	return external
}

// Conversation is a channel, a group chat, or one person's chat with the bot.
type Conversation struct {
	ID string

	server   *Server
	kind     string
	people   []Person
	messages []Message
	postedAt []time.Time
	// dropsAfter, if set, is in the text of a message that is posted without an answer.
	dropsAfter string
}

// Message is what the bot has posted, as it stands now.
type Message struct {
	ID, Thread string
	Activity   gjson.Result
}

// Text is a message's markup.
func (m Message) Text() string { return m.Activity.Get("text").String() }

// Card is a message's Adaptive Card.
func (m Message) Card() gjson.Result { return m.Activity.Get("attachments.0.content") }

// Channel adds a team's channel.
func (s *Server) Channel(name string, people ...Person) *Conversation {
	return s.add("19:"+name+"@thread.tacv2", "channel", people)
}

// Group adds a group chat. A name that begins with "meeting_" makes it a meeting's.
func (s *Server) Group(name string, people ...Person) *Conversation {
	return s.add("19:"+name+"@thread.v2", "groupChat", people)
}

// Personal is a person's chat with the bot.
func (s *Server) Personal(person Person) *Conversation {
	return s.add(personalID(person), "personal", []Person{person})
}

func personalID(person Person) string { return "a:" + strings.TrimPrefix(person.ID, "29:") }

func (s *Server) add(id, kind string, people []Person) *Conversation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.conversation(id, kind, people)
}

func (s *Server) conversation(id, kind string, people []Person) *Conversation {
	if s.conversations[id] == nil {
		s.conversations[id] = &Conversation{ID: id, server: s, kind: kind, people: people}
	}
	return s.conversations[id]
}

func (s *Server) nextID() string {
	s.lastID++
	return strconv.Itoa(1_700_000_000_000 + s.lastID)
}

// Join adds someone.
func (c *Conversation) Join(person Person) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.people = append(c.people, person)
}

// DropAfter has the messages with this text take effect, and loses their answers.
func (c *Conversation) DropAfter(text string) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.dropsAfter = text
}

// Messages lists what the bot has posted, oldest first.
func (c *Conversation) Messages() []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return slices.Clone(c.messages)
}

// Activity is what Teams sends to the bot.
type Activity Object

// ID is the activity's, and in a channel also that of the thread that it starts.
func (a Activity) ID() string { return a["id"].(string) }

// JSON is the body of its request.
func (a Activity) JSON() []byte { return must(json.Marshal(a)) }

// Say is the activity of a new message. "@tenure" in the text becomes a real mention.
func (c *Conversation) Say(from Person, text string) Activity { return c.Reply("", from, text) }

// Reply is Say within a channel's thread.
func (c *Conversation) Reply(thread string, from Person, text string) Activity {
	const mention = "<at>Tenure</at>"
	said := c.activity(thread, from)
	entities := []Object{{"type": "clientInfo", "locale": "en-GB"}}
	if strings.Contains(text, "@tenure") {
		entities = append(entities, Object{"type": "mention", "text": mention, "mentioned": said["recipient"]})
	}
	text = strings.NewReplacer("@tenure ", mention+"&nbsp;", "@tenure", mention).Replace(html.EscapeString(text))
	said["text"], said["entities"] = text+"\n", entities
	said["attachments"] = []Object{{"contentType": "text/html", "content": "<p>" + text + "</p>"}}
	return said
}

// Press is the activity of a press on the button with this title, with a reason typed into the card.
func (c *Conversation) Press(from Person, on Message, title, reason string) Activity {
	value := on.Card().Get(`actions.#(title=="` + title + `").data`).Value().(Object)
	if reason != "" {
		value[on.Card().Get(`body.#(type=="Input.Text").id`).String()] = reason
	}
	pressed := c.activity("", from)
	pressed["value"], pressed["replyToId"] = value, on.ID
	return pressed
}

func (c *Conversation) activity(thread string, from Person) Activity {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	id, conversation := c.server.nextID(), c.ID
	if c.kind == "channel" {
		conversation += ";messageid=" + cmp.Or(thread, id)
	}
	return Activity{
		"type": "message", "id": id, "channelId": "msteams", "serviceUrl": c.server.ServiceURL() + "/",
		"from": Object{"id": from.ID, "name": from.Name}, "recipient": Object{"id": botID, "name": "Tenure"},
		"conversation": Object{"id": conversation, "conversationType": c.kind, "tenantId": TenantID},
		"channelData":  Object{"tenant": Object{"id": TenantID}},
	}
}
