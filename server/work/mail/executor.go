package mail

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entfile "tenure/ent/file"
	entletter "tenure/ent/letter"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/file"
	"tenure/server/wire/letter"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
)

// Tool is how rules name a member's mail.
const Tool = "send_email"

const (
	// With its encoding, that stays under the 25 MB that most servers take.
	maxAttachedBytes = 18 << 20
	maxReferences    = 20
)

// NotComposed is the result of a mail that never got as far as the server.
var NotComposed = operation.Result{Outcome: operation.Failed, Problem: "The mail could not be put together."}

// MayPropose refuses a member whose role or scopes allow no mail.
func MayPropose(by effect.Doer) error {
	if !by.Terms.Opens(permit.Mail) || !by.Actor.Holds(by.Task.BrandID, actor.MailPropose) {
		return fault.Forbidden("This AI team member may not propose mail. Only a manager can change that.")
	}
	return nil
}

// ServerFor is the server through which a member's mail would leave, if it may propose any.
func ServerFor(ctx context.Context, conn db.Conn, by effect.Doer) (*ent.MailServer, error) {
	if err := MayPropose(by); err != nil {
		return nil, err
	}
	return RequireServer(ctx, conn, by.Task.BrandID)
}

// Plan implements effect.Executor.
func (p Post) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	server, err := ServerFor(ctx, conn, by)
	if err != nil {
		return nil, err
	}
	draft, err := ReadLetter(arguments)
	if err != nil {
		return nil, err
	}
	files, err := draft.Files(ctx, conn, by.Task.ID)
	if err != nil {
		return nil, err
	}
	from, notice := Disclosure(by.Member, by.Actor.Name)
	message := smtp.Message{
		ID: MessageID("draft", server), FromName: from, FromAddress: server.FromAddress, Date: conn.Now,
		To: draft.To, Cc: draft.Cc, Subject: draft.Subject, Text: draft.Body + "\n\n" + notice + "\n",
	}
	if err := smtp.Check(message); err != nil {
		return nil, fault.Invalid("to", "This mail cannot be sent: %s", err.Error())
	}
	return &effect.Plan{
		Tool: Tool, SystemID: server.ID, Type: permit.External, Classified: true, Arguments: draft.Arguments(), Recipients: draft.Recipients(), Files: files,
		Summary:     input.Clip(strings.Join(draft.Recipients(), ", "), 120) + ": " + input.Clip(preview.Show(draft.Subject, false), 120),
		Fingerprint: effect.Fingerprint(server.ID, server.FromAddress, db.Map(files, func(attached *ent.File) string { return attached.ID })),
		Send: func(ctx context.Context, row *ent.Effect) operation.Result {
			if err := p.complete(ctx, &message, server, row, files); err != nil {
				return NotComposed
			}
			return p.Send(ctx, server, message)
		},
	}, nil
}

// Files finds the letter's attachments among a task's files. Files never change, so an approval that
// is bound to their ids is bound to their bytes.
func (l Letter) Files(ctx context.Context, conn db.Conn, taskID string) (attached []*ent.File, err error) {
	if len(l.Attachments) == 0 {
		return nil, nil
	}
	files, err := conn.File.Query().Where(entfile.TaskID(taskID)).Order(entfile.ByID()).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range l.Attachments {
		found := file.Named(files, name)
		if found == nil {
			return nil, fault.Invalid("attachments", "The task has no file named “%s”.", name)
		}
		attached = append(attached, found)
	}
	return attached, CheckSize("attachments", attached)
}

// CheckSize refuses more than one mail can carry.
func CheckSize(field string, files []*ent.File) error {
	size := 0
	for _, attached := range files {
		if size += attached.Size; size > maxAttachedBytes {
			return fault.Invalid(field, "The attachments of one mail can have %d MB in all.", maxAttachedBytes>>20)
		}
	}
	return nil
}

// Enclose adds files' bytes to a message.
func Enclose(ctx context.Context, conn db.Conn, message *smtp.Message, files []*ent.File) error {
	for _, attached := range files {
		data, err := file.Bytes(ctx, conn, attached.ID)
		if err != nil {
			return err
		}
		message.Attachments = append(message.Attachments, smtp.Attachment{Name: attached.Name, MediaType: attached.MediaType, Data: data})
	}
	return nil
}

// complete adds the files' bytes, and threads the mail under the task's earlier ones on its subject and
// under the answer to them.
func (p Post) complete(ctx context.Context, message *smtp.Message, server *ent.MailServer, row *ent.Effect, files []*ent.File) (err error) {
	conn := p.Vault.DB.Read()
	message.ID = MessageID(row.ID, server)
	if message.ReplyTo, err = ReplyAddress(ctx, conn, server); err != nil {
		return err
	}
	earlier, err := conn.Effect.Query().
		Where(enteffect.TaskID(row.TaskID), enteffect.Executor(effect.ByMail), enteffect.StateEQ(enteffect.StateDone)).
		Order(ent.Desc(enteffect.FieldID)).Limit(maxReferences).All(ctx)
	if err != nil {
		return err
	}
	sameTopic := func(subject string) bool {
		return strings.EqualFold(letter.Topic(subject), letter.Topic(message.Subject))
	}
	for _, sent := range slices.Backward(earlier) {
		subject, _ := effect.Arguments(sent.Arguments)["subject"].(string)
		if sameTopic(subject) && slices.ContainsFunc(sent.Recipients, func(address string) bool { return slices.Contains(row.Recipients, address) }) {
			message.References = append(message.References, MessageID(sent.ID, server))
		}
	}
	answer, err := db.OrNil(conn.Letter.Query().
		Where(entletter.TaskID(row.TaskID), entletter.StateEQ(entletter.StateReceived), entletter.FromAddressIn(row.Recipients...), entletter.MessageIDNEQ("")).
		Order(ent.Desc(entletter.FieldID)).First(ctx))
	if answer != nil && sameTopic(answer.Subject) {
		message.References = append(message.References, answer.MessageID)
	}
	return cmp.Or(err, Enclose(ctx, conn, message, files))
}
