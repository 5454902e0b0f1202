package task

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/notify"
	"tenure/server/org/presence"
	"tenure/server/wire/fetch"
	"tenure/server/work/mention"
	"tenure/server/work/web"
)

// message is a comment that a member is about to post.
type message struct {
	kind entcomment.Kind
	// field is the tool's argument that the text came in.
	field string
	text  string
	lead  *phrase.Text
	// notice, if set, addresses the comment to the responsible person in a last line of our own.
	notice notify.Kind
	// to takes that person's place.
	to *actor.Actor
	// checked has the points of its checklist that the member has ticked for a report.
	checked []string
	// quiet keeps the notice from being sent, where nobody has to act.
	quiet bool
}

const footerBreak = "\n\n"

var withFooter = []entcomment.Kind{entcomment.KindQuestion, entcomment.KindReport, entcomment.KindBrake}

// post stores a member's comment and tells the people concerned. It wakes no other member.
func (t *Turn) post(ctx context.Context, m message) (comment *ent.Comment, addressee *actor.Actor, err error) {
	e := t.edit
	var form input.Form
	if form.Text(m.field, &m.text, textLimit); form.Err() != nil {
		return nil, nil, form.Err()
	}
	mentioned, _, err := mention.Among(ctx, e.tx.Conn, e.BrandID, m.text)
	if err != nil {
		return nil, nil, err
	}
	mentioned = slices.DeleteFunc(mentioned, func(id string) bool { return e.Private && !audience.TakesPart(e.Task, id) })
	mentioned = mentioned[:min(len(mentioned), mention.Limit)]

	body := m.text
	if m.lead != nil {
		body = m.lead.In(t.Language()) + footerBreak + body
	}
	var addressed []string
	if m.notice != "" {
		if addressee = m.to; addressee == nil {
			if addressee, err = e.responsible(ctx, t.Entry); err != nil {
				return nil, nil, err
			}
		}
		footer, err := t.footer(ctx, m, addressee)
		if err != nil {
			return nil, nil, err
		}
		roster, err := presence.RosterOf(ctx, e.tx.Conn, e.BrandID)
		if err != nil {
			return nil, nil, err
		}
		body, mentioned, addressed = body+footerBreak+footer, append(mentioned, addressee.ID), roster.WithDeputies(addressee.ID)
	}
	if comment, err = e.write(ctx, m.kind, body, mentioned); err != nil {
		return nil, nil, err
	}

	if m.kind == entcomment.KindReport || m.kind == entcomment.KindFailure {
		addressed = append(addressed, e.followers()...)
	}
	if !m.quiet {
		if err := e.tell(ctx, m.notice, addressed...); err != nil {
			return nil, nil, err
		}
	}
	if err := e.tell(ctx, notify.Mentioned, without(mentioned, addressed...)...); err != nil {
		return nil, nil, err
	}
	return comment, addressee, e.reach(ctx, news{occasion: entry.OccasionCommented, causeID: &comment.ID})
}

// footer is the comment's last paragraph, which is always ours. What it says was done comes from the
// records, whatever the member claims above it.
func (t *Turn) footer(ctx context.Context, m message, addressee *actor.Actor) (string, error) {
	kind := m.kind
	footer := "@" + Escape(addressee.Name)
	if kind == entcomment.KindQuestion || kind == entcomment.KindBrake {
		return footer, nil
	}
	below, err := t.edit.withParts(ctx)
	if err != nil {
		return "", err
	}
	deeds, err := effect.Deeds(ctx, t.edit.tx.Conn, below...)
	if err != nil {
		return "", err
	}
	if kind == entcomment.KindReport {
		costs, err := budget.CostOfSubjects(ctx, t.edit.tx.Conn, below...)
		if err != nil {
			return "", err
		}
		var cost money.Amount
		for _, part := range costs {
			cost += part
		}
		footer += " · " + phrase.New("Cost so far: %s", cost.Display(t.Settings.Currency)).In(t.Language())
	}
	switch {
	case len(deeds) > 0:
		footer += " · " + phrase.New("Beyond this task, from the records:").In(t.Language())
	case kind == entcomment.KindReport:
		footer += " · " + phrase.New("Nothing was sent or changed beyond this task.").In(t.Language())
	}
	for _, deed := range deeds {
		footer += "\n- " + Escape(input.OneLine(deed.In(t.Language())))
	}
	if kind != entcomment.KindReport {
		return footer, nil
	}
	sources, err := t.missingSources(ctx, below, m.text)
	return footer + sources + t.checklist(m.checked), err
}

func (t *Turn) checklist(checked []string) (lines string) {
	if len(checked) > 0 {
		lines = "\n- " + phrase.New("Checked against the role's checklist:").In(t.Language())
	}
	for _, point := range checked {
		lines += "\n  - " + Escape(strings.ReplaceAll(point, "`", ""))
	}
	return lines
}

// missingSources lists the pages that were read for a result, and that its text does not name.
func (t *Turn) missingSources(ctx context.Context, taskIDs []string, text string) (lines string, err error) {
	sources, err := web.Sources(ctx, t.edit.tx.Conn, t.Task.ChainID, taskIDs)
	if len(sources) == 0 {
		return "", err
	}
	named := fetch.FindURLs(text)
	for _, source := range sources {
		if !slices.Contains(named, source.Address) {
			lines += "\n- " + phrase.New("Source: %s", "["+Escape(source.Title)+"](<"+source.Address+">)").In(t.Language())
		}
	}
	return lines, nil
}

// OwnWords is a question or a report as the member wrote it, without our last paragraph.
func OwnWords(comment *ent.Comment) string {
	if end := strings.LastIndex(comment.Body, footerBreak); end >= 0 && slices.Contains(withFooter, comment.Kind) {
		return comment.Body[:end]
	}
	return comment.Body
}

// Escape keeps a name or a provider's message from being read as Markdown.
var Escape = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `<`, `\<`, `~`, `\~`, `|`, `\|`, `&`, `\&`,
).Replace

var linkLike = strings.NewReplacer("://", ":\u2060//", "www.", "www\u2060.", "@", "@\u2060")

// Inert is Escape for a stranger's text, in which no address may turn into a link by itself either.
func Inert(text string) string { return linkLike.Replace(Escape(text)) }
