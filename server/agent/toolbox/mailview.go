package toolbox

import (
	"context"
	"fmt"
	"strings"

	"tenure/ent"
	"tenure/ent/access"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/wire/llm"
	"tenure/server/wire/operation"
	"tenure/server/work/assistant"
	"tenure/server/work/delegation"
)

const (
	mailExcerpt = 200
	// The other mails of a thread are cut to this many characters, and each can be read by its own id.
	threadExcerpt = 2000
)

func (env Env) mailView(ctx context.Context) (*ent.Delegation, error) {
	granted, err := env.delegated(ctx)
	if err == nil && len(granted.Mailboxes) == 0 {
		err = tool.Mistaken("No mailbox is open to you. Say that you could not see the mail.")
	}
	return granted, err
}

// showMail gives the model what it has read in the view, and logs that.
func (env Env) showMail(ctx context.Context, granted *ent.Delegation, action access.Action, text string) (llm.Result, error) {
	if err := env.SeeOutsideContent(ctx); err != nil {
		return llm.Result{}, err
	}
	return llm.Result{Text: prompt.Outside(text)}, delegation.Log(ctx, env.Tx, granted, action, env.Task.ID)
}

func listMail(ctx context.Context, env Env, args struct {
	Query string `json:"query,omitempty" jsonschema:"Words that must all occur in the addresses, the subject or the text."`
	Show  string `json:"show,omitempty"  jsonschema:"ALL, or UNANSWERED."`
	Page  int    `json:"page,omitempty"`
}) (llm.Result, error) {
	granted, err := env.mailView(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	filter := assistant.Filter{Words: strings.Fields(args.Query), OnlyUnanswered: strings.EqualFold(strings.TrimSpace(args.Show), "UNANSWERED"), Page: max(args.Page, 1)}
	mails, total, err := assistant.List(ctx, env.Tx.Conn, granted, filter)
	if err != nil {
		return llm.Result{}, err
	}
	heading := fmt.Sprintf("Mails that match: %d. This is page %d of %d, newest first.", total, filter.Page, max((total+assistant.PageSize-1)/assistant.PageSize, 1))
	lines := db.Map(mails, func(row assistant.Mail) string {
		return fmt.Sprintf("- %s\n  %s\n  Subject: %s\n  Begins: %s",
			env.mailHeading(row), correspondent(row.Glimpse), input.OneLine(row.Subject), input.OneLine(input.Clip(row.Text, mailExcerpt)))
	})
	return env.showMail(ctx, granted, access.ActionMailboxListed, strings.Join(append([]string{heading}, lines...), "\n"))
}

func readMail(ctx context.Context, env Env, args struct {
	MailID string `json:"mailId" jsonschema:"An id from proxy_mail_list."`
}) (llm.Result, error) {
	granted, err := env.mailView(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	thread, err := assistant.Thread(ctx, env.Tx.Conn, granted, args.MailID)
	if err != nil {
		return llm.Result{}, err
	}
	sections := []string{env.wholeMail(thread[0], thread[0].Text)}
	if len(thread) > 1 {
		sections = append(sections, "The rest of its thread, newest first:")
	}
	for _, row := range thread[1:] {
		sections = append(sections, env.wholeMail(row, input.Clip(row.Text, threadExcerpt)))
	}
	return env.showMail(ctx, granted, access.ActionMailRead, strings.Join(sections, "\n\n"))
}

// wholeMail sets each line of the text off, so that a mail cannot pose as a second one with other marks.
func (env Env) wholeMail(row assistant.Mail, text string) string {
	lines := []string{env.mailHeading(row), sender(row.Glimpse)}
	add := func(label string, values ...string) {
		if len(values) > 0 {
			lines = append(lines, label+": "+input.OneLine(strings.Join(values, ", ")))
		}
	}
	add("To", row.Recipients...)
	add("Cc", row.Copies...)
	add("Subject", row.Subject)
	add("Attached, and closed to you", row.AttachmentNames...)
	return strings.Join(append(lines, "| "+strings.ReplaceAll(text, "\n", "\n| ")), "\n")
}

func (env Env) mailHeading(row assistant.Mail) string {
	marks := []string{"id " + row.ID, brand.Local(env.Member.Edges.Brand, row.ReceivedAt).Format("Monday, 2006-01-02 15:04")}
	mark := func(applies bool, text string) {
		if applies {
			marks = append(marks, text)
		}
	}
	others := assistant.OtherReplyTo(row.Glimpse)
	mark(row.Outgoing, "sent from this mailbox")
	mark(row.Unanswered && row.Outgoing, "no answer yet")
	mark(row.Unanswered && !row.Outgoing, "awaits a reply")
	mark(row.Automatic != "", "automatic")
	mark(row.FailedDmarc, "failed DMARC, so its sender may be forged")
	mark(len(others) > 0, "Reply-To differs: "+strings.Join(others, ", "))
	return strings.Join(marks, "; ")
}

func sender(row *ent.Glimpse) string {
	if row.FromName == "" {
		return "From: " + row.FromAddress
	}
	return fmt.Sprintf("From: %s, who calls themselves %q", row.FromAddress, input.OneLine(row.FromName))
}

func correspondent(row *ent.Glimpse) string {
	if row.Outgoing {
		return "To: " + input.Clip(strings.Join(row.Recipients, ", "), mailExcerpt)
	}
	return sender(row)
}

func replyOnBehalf(ctx context.Context, env Env, args struct {
	MailID      string   `json:"mailId"                jsonschema:"The mail to answer, or a sent one to follow up."`
	Body        string   `json:"body"                  jsonschema:"Plain text."`
	Audience    string   `json:"audience,omitempty"    jsonschema:"SENDER (the default), ALL, or REPLY_TO for its differing Reply-To."`
	Attachments []string `json:"attachments,omitempty" jsonschema:"Names of the task's files."`
	Rationale   string   `json:"rationale,omitempty"`
}) (effectID string, err error) {
	granted, err := env.mailView(ctx)
	if err != nil {
		return "", err
	}
	effectID, err = env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByProxy, Tool: assistant.ReplyTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"mailId": args.MailID, "audience": args.Audience, "body": args.Body, "attachments": args.Attachments,
	}})
	if err != nil {
		return "", err
	}
	if err := env.SeeOutsideContent(ctx); err != nil { // The task now quotes the mail's subject.
		return "", err
	}
	return effectID, delegation.Log(ctx, env.Tx, granted, access.ActionReplyDrafted, env.Task.ID)
}
