package chatapp

// Post is one message.
type Post struct {
	// Author is a member's name with the AI mark, as plain text. It is empty for Tenure's own words.
	Author string
	// Picture is where the chat can fetch the author's picture, if there is one.
	Picture string
	// Text is one of the parts that Fit has made.
	Text string
	// Footer, if it has a URL, follows the text.
	Footer Link
}

// Link leads to a page of Tenure. Its label is plain text.
type Link struct{ Label, URL string }

// What a Card holds at most, in characters. Every provider shows that much whole.
const (
	MaxFields     = 20
	MaxFieldLabel = 150
	MaxFieldValue = 2500
	MaxCardText   = 8000
)

// Card is an approval as a private message. All of its texts are plain: none may be read as markup.
type Card struct {
	Title  string
	Fields []Field
	// Note says what to do, or what has been decided.
	Note string
	Link Link
	// Choice is nil where nothing can be decided here.
	Choice *Choice
}

// Field is one thing that a card shows.
type Field struct{ Label, Value string }

// Choice is a box for a reason and two buttons, with their labels. A press comes back as a Click.
type Choice struct {
	Token                                  string
	ApproveLabel, RejectLabel, ReasonLabel string
}
