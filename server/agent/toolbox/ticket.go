package toolbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entfile "tenure/ent/file"
	entletter "tenure/ent/letter"
	"tenure/ent/predicate"
	"tenure/server/agent/prompt"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/wire/operation"
	"tenure/server/work/ticket"
)

func replyTicket(ctx context.Context, env Env, args struct {
	Body        string   `json:"body" jsonschema:"Plain text, in the customer's language."`
	Attachments []string `json:"attachments,omitempty" jsonschema:"Names of the ticket's files."`
	Rationale   string   `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{
		Executor: effect.ByReply, Tool: ticket.ReplyTool, Rationale: args.Rationale, Arguments: operation.Arguments{"body": args.Body, "attachments": args.Attachments},
	})
}

func updateTicket(ctx context.Context, env Env, args struct {
	Status    string `json:"status,omitempty" jsonschema:"OPEN, IN_PROGRESS, or IN_REVIEW for solved."`
	Priority  string `json:"priority,omitempty" jsonschema:"LOW, NORMAL, HIGH or URGENT."`
	Category  string `json:"category,omitempty"`
	Assignee  string `json:"assignee,omitempty" jsonschema:"An id from find_colleagues."`
	Rationale string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.BySteering, Tool: ticket.UpdateTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"status": args.Status, "priority": args.Priority, "category": args.Category, "assignee": args.Assignee,
	}})
}

// describeTicket leaves the subject and the name to the letters, where they are marked as a stranger's.
func (env Env) describeTicket(ctx context.Context, read *ent.Task, shown *prompt.Task) error {
	row, err := env.Tx.Ticket.Get(ctx, read.ID)
	if err != nil {
		return err
	}
	categories, err := ticket.Categories(ctx, env.Tx.Conn, read.BrandID)
	if err != nil {
		return err
	}
	shown.Title, shown.Description, shown.Shortened, shown.Customer = "", "", false, row.Address
	shown.Ticket = &prompt.Ticket{
		Number: *read.TicketNumber, Category: ticket.Among(categories, row.CategoryID).Name, Answered: row.AnsweredAt != nil, Unproven: row.FailedDmarc,
		Categories: db.Map(categories, func(category *ent.Category) string { return category.Name }),
	}
	return nil
}

// ReadLetters is the newest of a task's letters that fit in room bytes, oldest first. It reports whether
// anything is left out.
func (env Env) ReadLetters(ctx context.Context, read *ent.Task, room int, which ...predicate.Letter) (shown []prompt.Comment, cut bool, err error) {
	if !read.SawOutsideContent { // Every letter marks its task.
		return nil, false, nil
	}
	letters, err := env.Tx.Letter.Query().Where(entletter.TaskID(read.ID), entletter.StateNotIn(entletter.StateHeld, entletter.StateFailed)).Where(which...).
		Order(ent.Desc(entletter.FieldID)).Limit(maxComments).All(ctx)
	if len(letters) == 0 {
		return nil, false, err
	}
	files, err := env.Tx.File.Query().Where(entfile.TaskID(read.ID), entfile.LetterIDNotNil()).Order(entfile.ByID()).All(ctx)
	enclosed := db.Group(files, func(attached *ent.File) string { return *attached.LetterID })
	for _, row := range letters {
		if room < 4*commentFrame {
			cut = true
			break
		}
		body, shortened := prompt.Shorten(letterText(row, enclosed[row.ID]), room-2*commentFrame)
		cut, room = cut || shortened, room-len(body)-2*commentFrame
		next := prompt.Comment{
			ID: row.ID, From: "a mail that came in", Standing: "information", Body: body, IsOutside: true,
			At: brand.Local(env.Member.Edges.Brand, row.CreatedAt).Format("2006-01-02 15:04"),
		}
		if ticket.IsOutgoing(row) {
			next.From = "a reply to the customer"
		}
		if row.Bounce != "" {
			next.From += ", which came back undelivered"
		}
		shown = append(shown, next)
	}
	slices.Reverse(shown)
	return shown, cut, err
}

func letterText(row *ent.Letter, enclosed []*ent.File) string {
	lines := []string{fmt.Sprintf("From: %s <%s>", row.FromName, row.FromAddress), "Subject: " + row.Subject}
	for _, attached := range enclosed {
		lines = append(lines, "Attached file: "+attached.Name)
	}
	for _, name := range row.LeftOut {
		lines = append(lines, "Attached, but not kept: "+name)
	}
	text := row.Text
	if row.OpenedTicket && row.FullText != "" { // What the first mail quotes is new to us.
		text = row.FullText
	}
	if row.Problem != "" && row.Text == "" {
		text = "(This mail could not be read. Only a person can open it in the mailbox.)"
	}
	return strings.Join(append(lines, "", text), "\n")
}

// ReadThread is a task's comments and letters, in the order in which they came. With ids, it is only those.
func (env Env) ReadThread(ctx context.Context, read *ent.Task, room int, ids ...string) ([]prompt.Comment, bool, error) {
	comments, cut, err := env.ReadComments(ctx, read, room, among[predicate.Comment](ids)...)
	if err != nil {
		return nil, false, err
	}
	letters, lettersCut, err := env.ReadLetters(ctx, read, room, among[predicate.Letter](ids)...)
	thread := slices.Concat(comments, letters)
	slices.SortFunc(thread, func(a, b prompt.Comment) int { return strings.Compare(a.ID, b.ID) })
	return thread, cut || lettersCut, err
}

func among[P ~func(*entsql.Selector)](ids []string) []P {
	if ids == nil {
		return nil
	}
	return []P{entsql.FieldIn("id", ids...)}
}
