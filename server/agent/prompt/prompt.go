// Package prompt words what models are told. The sentences are the Markdown files beside it.
package prompt

import (
	"embed"
	"strings"
	"text/template"
	"unicode/utf8"

	"tenure/server/base/lang"
	"tenure/server/org/jobprofile"
)

//go:embed *.md
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"quote": Quote, "outside": Outside, "join": strings.Join, "number": number}).ParseFS(files, "*.md"))

// number counts a template's list from 1.
func number(index int) int { return index + 1 }

var languageNames = map[lang.Language]string{lang.English: "English", lang.German: "German"}

// LanguageName is a language as a model is told it.
func LanguageName(language lang.Language) string { return languageNames[language] }

func render(name string, data any) string {
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // The templates and their data are both ours.
	}
	return strings.TrimSpace(text.String())
}

// Standing is what a member is told in every conversation. A change to it starts a new one.
type Standing struct {
	Name, Company, Supervisor, Language string
	JobTitle, JobDescription, Tone      string
	Responsibilities, Skills            []string
	Reports                             []string
	// Work is the kind of subject that the member has before it.
	Work string
	// Guidance goes from the highest layer down. HardNos has those of all layers.
	Guidance []Guidance
	HardNos  []string
	// Handbook is that of its job profile, if it has one. Blocks begins with that handbook's core.
	Handbook *jobprofile.Handbook
	Blocks   []Block
}

// Block is the core of a handbook, with what the brand has added to it.
type Block struct{ Title, Core, Adjustment string }

// Guidance is the text of one standing instruction.
type Guidance struct{ Layer, Title, Text, Vision, Personality string }

// System is a member's system prompt.
func System(standing Standing) string { return render("system.md", standing) }

// Task is a task as a member reads it.
type Task struct {
	Title, Description, Status, Type, Priority, DueDate, Assignee string

	// Customer is a name with its addresses.
	Customer string
	Ticket   *Ticket
	Files    []File
	Comments []Comment
	// Shortened says that some of the description or the comments is left out.
	Shortened bool
}

// File is an attachment. Problem says why it cannot be read.
type File struct{ Name, Problem string }

// Comment is a contribution to a task. Standing says what the member owes its author.
type Comment struct {
	ID, From, Standing, At, Body string
	// IsOutside is set for a mail.
	IsOutside bool
}

// Ticket is what a task has beyond others when a customer waits for it.
type Ticket struct {
	Number             int
	Category           string
	Categories         []string
	Answered, Unproven bool
}

// Describe writes out a task.
func Describe(task Task) string { return render("task.md", task) }

// Briefing opens a conversation.
type Briefing struct {
	Now, Requester, Occasion string
	Task                     Task
	Notes                    []string
	// Owns is false where the member only lends a hand on someone else's task, or on a closed one.
	Owns    bool
	Reach   Reach
	Learned Learned
	Parts   []Part
	// Knowledge is the facts and articles that match the task.
	Knowledge []string
	Grant     *Grant
	// Bridged says that the task came from Slack or Teams.
	Bridged bool
	// Given says that a member wrote the task.
	Given bool
}

// Grant is what the requester has opened to the member by delegated access.
type Grant struct {
	Mailboxes            []string
	Calendar, IsBriefing bool
	BriefingLines        int
}

// Learned is the lessons and examples that a session is given.
type Learned struct {
	Rules    []string
	Examples []Example
}

// Example is an earlier result, with the title of its task.
type Example struct{ Task, Result string }

// Remind writes a message with what has been learned since a conversation began.
func Remind(learned Learned) string {
	return render("learned.md", learned) + "\n\nGo on with the task."
}

// Reach is the systems that a member can call, and the records of what was done beyond its task.
type Reach struct{ Systems, Deeds []string }

// Brief writes the first message of a conversation.
func Brief(briefing Briefing) string { return render("briefing.md", briefing) }

// News is what happened on a task since the member last looked. Task is set if it changed.
type News struct {
	Now      string
	Comments []Comment
	Task     *Task
	Assigned bool
	Parts    []Part
}

// Tell writes a message with news.
func Tell(news News) string { return render("news.md", news) }

// Part is a subtask as the member who has its parent reads it.
type Part struct {
	ID, Title, Assignee, State string
	Comments                   []Comment
	Shortened                  bool
}

// Talk is the messages that a member is to answer. Channel is empty in a direct conversation.
type Talk struct {
	Now, Requester, Channel string
	Messages                []Comment
	Learned                 Learned
	Notes                   []string
	// Found is a watch's hit, marked as outside content.
	Found  string
	IsNews bool
	Grant  *Grant
}

// Converse writes a message with the latest of a conversation.
func Converse(talk Talk) string { return render("talk.md", talk) }

// Report writes a message with what a watch has found.
func Report(talk Talk) string { return render("found.md", talk) }

// Consult writes a message with a colleague's quick question.
func Consult(talk Talk) string { return render("question.md", talk) }

// Progress is what a member has done on an entry in earlier conversations.
type Progress struct {
	Summary string
	// Records come from the stored steps, not from the model.
	Records []string
}

// Resume writes the part of a first message that says how far the work has come.
func Resume(progress Progress) string { return render("progress.md", progress) }

// Retell writes the part of an outside runtime's briefing that says what happened under earlier leases.
func Retell(steps []string) string { return render("history.md", steps) }

// The fixed texts.
var (
	Summarise = render("summarise.md", nil)
	NoCall    = render("nocall.md", nil)
	Blank     = render("blank.md", nil)
	CutOff    = render("cutoff.md", nil)
)

// Shorten keeps the start of a text, at most this many bytes of it, and says whether that is less.
func Shorten(text string, limit int) (string, bool) {
	if len(text) <= limit {
		return text, false
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…", true
}
