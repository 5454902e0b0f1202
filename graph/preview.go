package graph

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/preview"
	"tenure/server/work/assistant"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/ticket"
)

const recordFields = 200

func (approvalResolver) Arguments(_ context.Context, a *view.Approval) (any, error) {
	if a.Revealed {
		return effect.Arguments(a.Arguments), nil
	}
	return preview.Mask(effect.Arguments(a.Arguments)), nil
}

func (approvalResolver) Fields(_ context.Context, a *view.Approval) ([]*preview.Field, error) {
	return pointers(preview.Fields(effect.Arguments(a.Arguments), a.Revealed)), nil
}

func (r approvalResolver) Masked(ctx context.Context, a *view.Approval) (bool, error) {
	fields := preview.Fields(effect.Arguments(a.Arguments), a.Revealed)
	record, err := r.Record(ctx, a)
	fields = append(fields, input.Or(record, view.Record{}).Fields...)
	return slices.ContainsFunc(fields, func(field preview.Field) bool { return field.Masked }), err
}

func (approvalResolver) Rationale(_ context.Context, a *view.Approval) (*string, error) {
	return input.OrNull(preview.Show(a.Rationale, a.Revealed)), nil
}

func (approvalResolver) NewRecipients(_ context.Context, a *view.Approval) ([]string, error) {
	return db.Map(a.NewRecipients, func(recipient string) string { return preview.Show(recipient, a.Revealed) }), nil
}

func (approvalResolver) Amount(_ context.Context, a *view.Approval) (*view.Sum, error) {
	if a.Amount == nil {
		return nil, nil
	}
	return &view.Sum{Amount: *a.Amount, Currency: a.Currency}, nil
}

func (approvalResolver) Changes(_ context.Context, a *view.Approval) ([]*preview.Change, error) {
	if a.Proposed == "" {
		return nil, nil
	}
	return pointers(preview.Diff(effect.Arguments(a.Proposed), effect.Arguments(a.Arguments))), nil
}

func (approvalResolver) Record(ctx context.Context, a *view.Approval) (*view.Record, error) {
	if on, err := visibleTask(ctx, &a.TaskID); on == nil {
		return nil, err
	}
	last, err := effect.LastRead(ctx, scopeOf(ctx).db.Read(), a.Effect)
	if last == nil {
		return nil, err
	}
	fields := preview.Fields(effect.Answer(last), a.Revealed)
	return &view.Record{Title: last.Title, ReadAt: *last.SentAt, Fields: fields[:min(len(fields), recordFields)]}, nil
}

func (approvalResolver) Notice(ctx context.Context, a *view.Approval) (*string, error) {
	if carries, err := integration.CarriesNotice(ctx, scopeOf(ctx).db.Read(), a.Effect); !carries {
		return nil, err
	}
	situation, err := load(ctx).situation.Load(ctx, a.MemberID)
	if err != nil {
		return nil, err
	}
	_, notice := mail.Disclosure(situation.Member, situation.Member.Edges.Account.Name)
	return &notice, nil
}

func (r approvalResolver) Mail(ctx context.Context, a *view.Approval) (*view.MailPreview, error) {
	letter, err := letterOf(ctx, a.Effect)
	if letter == nil {
		return nil, err
	}
	situation, err := load(ctx).situation.Load(ctx, a.MemberID)
	if err != nil {
		return nil, err
	}
	server, err := load(ctx).mailServerOfBrand.Load(ctx, a.BrandID)
	if err != nil {
		return nil, err
	}
	show := func(text string) string { return preview.Show(text, a.Revealed) }
	shown := &view.MailPreview{To: db.Map(letter.To, show), Cc: db.Map(letter.Cc, show), Subject: show(letter.Subject), Body: show(letter.Body)}
	shown.Fixed = a.Executor != effect.ByMail
	shown.From, shown.Notice = mail.Disclosure(situation.Member, situation.Member.Edges.Account.Name)
	shown.From = strings.TrimSuffix(fmt.Sprintf("%s <%s>", shown.From, input.Or(server, ent.MailServer{}).FromAddress), " <>")
	if effect.IsOnBehalf(a.Effect) {
		if shown.From, err = r.senderOnBehalf(ctx, a, situation.Member); err != nil {
			return nil, err
		}
	}
	if shown.Attachments, err = letter.Files(ctx, scopeOf(ctx).db.Read(), a.TaskID); fault.From(err) != nil {
		err = nil // A file has been removed since. The fields still name it, and the mail cannot be approved.
	}
	return shown, err
}

// letterOf is the mail that an effect sends. It is nil for any other effect, and once its texts are erased.
func letterOf(ctx context.Context, row *ent.Effect) (_ *mail.Letter, err error) {
	var letter mail.Letter
	switch {
	case row.Executor == effect.ByMail:
		letter, err = mail.ReadLetter(effect.Arguments(row.Arguments))
	case row.Executor == effect.ByReply && len(row.Recipients) > 0:
		var on *ent.Task
		if on, err = load(ctx).task.Load(ctx, row.TaskID); err == nil {
			letter, err = ticket.ReadDraft(ctx, scopeOf(ctx).db.Read(), on, row.Recipients[0], effect.Arguments(row.Arguments))
		}
	case row.Executor == effect.ByProxy:
		if letter = assistant.DraftOf(effect.Arguments(row.Arguments)).Letter; len(letter.To) == 0 {
			return nil, nil
		}
	default:
		return nil, nil
	}
	switch {
	case err == nil:
		return &letter, nil
	case fault.From(err) != nil:
		return nil, nil //nolint:nilerr // Erased arguments are no mail any more.
	}
	return nil, err
}

func pointers[T any](values []T) []*T { return db.Map(values, func(value T) *T { return &value }) }
