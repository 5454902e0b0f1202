package assistant

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/access"
	entdelegation "tenure/ent/delegation"
	"tenure/ent/glimpse"
	entmailbox "tenure/ent/mailbox"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/wire/operation"
	"tenure/server/wire/smtp"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
)

// ReplyTool is the name of a mail on a person's behalf.
const ReplyTool = "proxy_mail_reply"

const namePartLimit = 80

// Replier sends approved drafts from the mailbox of the mail that they answer.
type Replier struct{ Post mail.Post }

// Disclosure is the sender's name and the footer of a mail on a person's behalf.
func Disclosure(member *ent.Member, name, person string) (from, notice string) {
	_, notice = mail.Disclosure(member, name)
	language := input.Or(member.Language, member.Edges.Brand.Language)
	return phrase.New("%s (AI assistant) for %s", input.Clip(name, namePartLimit), input.Clip(person, namePartLimit)).In(language), notice
}

// grantFor is the delegation under which a member works in a confided task.
func grantFor(ctx context.Context, conn db.Conn, by effect.Doer) (*ent.Delegation, error) {
	return delegation.Require(ctx, conn, by.Member.ID, input.Or(by.Task.ConfidantID, ""))
}

// Plan implements effect.Executor.
func (r Replier) Plan(ctx context.Context, conn db.Conn, by effect.Doer, _ string, arguments operation.Arguments) (*effect.Plan, error) {
	granted, err := grantFor(ctx, conn, by)
	if err = cmp.Or(err, mail.MayPropose(by)); err != nil {
		return nil, err
	}
	answered, err := Get(ctx, conn, granted, DraftOf(arguments).MailID)
	if err != nil {
		return nil, err
	}
	box, err := db.OrNil(conn.Mailbox.Query().Where(entmailbox.ID(answered.MailboxID), entmailbox.OwnerID(granted.PersonID), entmailbox.SMTPHostNEQ("")).Only(ctx))
	if box == nil {
		return nil, cmp.Or(err, fault.Conflict("This mailbox has no server for outgoing mail. Its owner can add one."))
	}
	draft, err := address(arguments, answered, box.Address, granted)
	if err != nil {
		return nil, err
	}
	files, err := draft.Files(ctx, conn, by.Task.ID)
	if err != nil {
		return nil, err
	}
	person, err := conn.Account.Get(ctx, granted.PersonID)
	if err != nil {
		return nil, err
	}
	from, notice := Disclosure(by.Member, by.Actor.Name, person.Name)
	message := smtp.Message{
		FromName: from, FromAddress: box.Address, To: draft.To, Cc: draft.Cc, Subject: draft.Subject,
		Text: draft.Body + "\n\n" + notice + "\n", References: linksOf(answered), Date: conn.Now,
	}
	if err := smtp.Check(message); err != nil {
		return nil, fault.Invalid("body", "This mail cannot be sent: %s", err.Error())
	}
	return &effect.Plan{
		Tool: ReplyTool, SystemID: granted.ID, Type: permit.External, Classified: true, Asks: []permit.Ask{permit.OnBehalf},
		Arguments: draft.arguments(), Recipients: draft.Recipients(), Files: files,
		Known:       db.Map(slices.Concat([]string{answered.FromAddress}, answered.Recipients, answered.Copies), strings.ToLower),
		Summary:     input.Clip(strings.Join(draft.Recipients(), ", "), 120) + ": " + input.Clip(preview.Show(draft.Subject, false), 120),
		Fingerprint: effect.Fingerprint(granted.ID, box.ID, box.Address, db.Map(files, func(attached *ent.File) string { return attached.ID })),
		Send: func(ctx context.Context, sending *ent.Effect) operation.Result {
			message.ID = mail.MessageID(sending.ID, &ent.MailServer{FromAddress: box.Address})
			if mail.Enclose(ctx, r.Post.Vault.DB.Read(), &message, files) != nil {
				return mail.NotComposed
			}
			result := r.Post.SendFrom(ctx, box, message)
			if result.Outcome != operation.Failed {
				lasting := context.WithoutCancel(ctx)
				// The outcome matters more than this line of the log.
				_ = r.Post.Vault.DB.Write(lasting, func(tx *db.Tx) error {
					return delegation.Log(lasting, tx, granted, access.ActionMailSent, sending.TaskID)
				})
			}
			return result
		},
	}, nil
}

// Answered is the mail that a draft answers, while that is in the view. The caller may read the draft.
func Answered(ctx context.Context, conn db.Conn, draft *ent.Effect) (*ent.Glimpse, error) {
	if !effect.IsOnBehalf(draft) {
		return nil, nil
	}
	granted, err := db.OrNil(delegation.Active(conn).Where(entdelegation.ID(draft.SystemID)).Only(ctx))
	if granted == nil {
		return nil, err
	}
	return db.OrNil(view(conn, granted).Where(glimpse.ID(DraftOf(effect.Arguments(draft.Arguments)).MailID)).Only(ctx))
}
