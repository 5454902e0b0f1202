package chatapp

// Delivery is a verified request. Without a Message or a Click it is only acknowledged.
type Delivery struct {
	Message *Message `json:"message,omitempty"`
	Click   *Click   `json:"click,omitempty"`
	// Answer is the JSON that the chat expects with the acknowledgement, if any.
	Answer []byte `json:"-"`
}

// Reach is how widely a room is read.
type Reach string

// The reaches, as the API spells them. A room that is not known to be Direct or Open is Closed.
const (
	// Direct is one person's conversation with the app.
	Direct Reach = "DIRECT"
	// Closed is a private channel or a group chat.
	Closed Reach = "CLOSED"
	// Open is a channel that anyone in the organisation can join.
	Open Reach = "OPEN"
)

// Person is someone in a chat.
type Person struct {
	// ID is the same in messages and clicks, and is what Private takes.
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty"`
	// Outsider is set for a guest, or someone of another organisation.
	Outsider bool `json:"outsider,omitempty"`
}

// Message is something new that a person has written: no edit, and no bot's post.
type Message struct {
	// Key is the same for every copy of the message, and for no other in the app.
	Key   string `json:"key"`
	Place Place  `json:"place"`
	From  Person `json:"from"`
	Reach Reach  `json:"reach"`
	// Room is a channel's name as people write it there, if it has one.
	Room string `json:"room,omitempty"`
	// Text is Markdown, without the mention of the app, once the message is complete.
	Text string `json:"text"`
	// Addressed says that it mentions the app, or is Direct. In a project channel, a member's name sets it too.
	Addressed bool `json:"addressed,omitempty"`
	HasFiles  bool `json:"hasFiles,omitempty"`
}

// Click is a press on one of a Card's buttons.
type Click struct {
	// Key is the same for every copy of the click, and for no other in the app.
	Key    string `json:"key"`
	Place  Place  `json:"place"`
	UserID string `json:"userId"`
	// Token is that of the card's Choice.
	Token    string `json:"token"`
	Approved bool   `json:"approved,omitempty"`
	Reason   string `json:"reason,omitempty"`
}
