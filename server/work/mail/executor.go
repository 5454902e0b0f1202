package mail

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entfile "tenure/ent/file"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/file"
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

var (
	errNoServer = fault.Conflict("This brand has no mail server. An administrator can add one in the settings.")
	replyMarks  = regexp.MustCompile(`(?i)^((re|aw|antw|fwd?|wg)\s*:\s*)+`)
)

// Plan implements effect.Executor.
func (p Post) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	if !by.Terms.Opens(permit.Mail) || !by.Actor.Holds(by.Task.BrandID, actor.MailPropose) {
		return nil, fault.Forbidden("This AI team member may not propose mail. Only a manager can change that.")
	}
	server, err := ServerOf(ctx, conn, by.Task.BrandID)
	if server == nil {
		return nil, cmp.Or(err, errNoServer)
	}
	letter, err := ReadLetter(arguments)
	if err != nil {
		return nil, err
	}
	files, err := letter.Files(ctx, conn, by.Task.ID)
	if err != nil {
		return nil, err
	}
	from, notice := Disclosure(by.Member, by.Actor.Name)
	message := smtp.Message{
		ID: messageID("draft", server), FromName: from, FromAddress: server.FromAddress, Date: conn.Now,
		To: letter.To, Cc: letter.Cc, Subject: letter.Subject, Text: letter.Body + "\n\n" + notice + "\n",
	}
	if err := smtp.Check(message); err != nil {
		return nil, fault.Invalid("to", "This mail cannot be sent: %s", err.Error())
	}
	return &effect.Plan{
		Tool: Tool, SystemID: server.ID, Type: permit.External, Classified: true, Arguments: letter.arguments(), Recipients: letter.Recipients(), Files: files,
		Summary:     input.Clip(strings.Join(letter.Recipients(), ", "), 120) + ": " + input.Clip(preview.Show(letter.Subject, false), 120),
		Fingerprint: effect.Fingerprint(server.ID, server.FromAddress, db.Map(files, func(attached *ent.File) string { return attached.ID })),
		Send: func(ctx context.Context, row *ent.Effect) operation.Result {
			if err := p.complete(ctx, &message, server, row, files); err != nil {
				return operation.Result{Outcome: operation.Failed, Problem: "The mail could not be put together."}
			}
			return p.send(ctx, server, message)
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
	size := 0
	for _, name := range l.Attachments {
		found := file.Named(files, name)
		if found == nil {
			return nil, fault.Invalid("attachments", "The task has no file named “%s”.", name)
		}
		if size += found.Size; size > maxAttachedBytes {
			return nil, fault.Invalid("attachments", "The attachments of one mail can have %d MB in all.", maxAttachedBytes>>20)
		}
		attached = append(attached, found)
	}
	return attached, nil
}

// complete adds the files' bytes, and threads the mail under the task's earlier ones on its subject.
func (p Post) complete(ctx context.Context, message *smtp.Message, server *ent.MailServer, row *ent.Effect, files []*ent.File) error {
	conn := p.Vault.DB.Read()
	message.ID = messageID(row.ID, server)
	for _, attached := range files {
		data, err := file.Bytes(ctx, conn, attached.ID)
		if err != nil {
			return err
		}
		message.Attachments = append(message.Attachments, smtp.Attachment{Name: attached.Name, MediaType: attached.MediaType, Data: data})
	}
	earlier, err := conn.Effect.Query().
		Where(enteffect.TaskID(row.TaskID), enteffect.Executor(effect.ByMail), enteffect.StateEQ(enteffect.StateDone)).
		Order(ent.Desc(enteffect.FieldID)).Limit(maxReferences).All(ctx)
	for _, sent := range slices.Backward(earlier) {
		subject, _ := effect.Arguments(sent.Arguments)["subject"].(string)
		sameReader := slices.ContainsFunc(sent.Recipients, func(address string) bool { return slices.Contains(row.Recipients, address) })
		if sameReader && strings.EqualFold(replyMarks.ReplaceAllString(subject, ""), replyMarks.ReplaceAllString(message.Subject, "")) {
			message.References = append(message.References, messageID(sent.ID, server))
		}
	}
	return err
}
