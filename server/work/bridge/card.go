package bridge

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/audience"
	"tenure/server/wire/chatapp"
	"tenure/server/work/ticket"
)

const headlineLimit = 300

var onThePage = phrase.New("This needs more than a message can show. Decide it in Tenure.")

// cardOf is an approval as its addressee may see it now, without its link. It has buttons only if it shows all
// that the step would do. Once the step is decided, or where the chat is not trusted, it shows none of that.
func cardOf(ctx context.Context, conn db.Conn, post *ent.BridgePost, to addressee, trusted bool) (card chatapp.Card, err error) {
	language, err := to.language(ctx, conn)
	if err != nil {
		return card, err
	}
	row, err := conn.Effect.Query().Where(enteffect.ID(*post.EffectID)).WithTask().Only(ctx)
	if err != nil {
		return card, err
	}
	notTheirs := chatapp.Card{Title: phrase.New("This approval is no longer yours to decide.").In(language)}
	if to.person == nil || to.person.ID != *post.AccountID {
		return notTheirs, nil
	}
	if may, err := effect.MayDecideStep(ctx, conn, to.person, row, row.Edges.Task); !may {
		return notTheirs, err
	}
	doer, err := conn.Member.Query().Where(entmember.ID(row.MemberID)).WithAccount().Only(ctx)
	if err != nil {
		return card, err
	}
	author, isShown := Author(doer.Edges.Account.Name), trusted && !isSecret(row.Edges.Task) && !permit.IsPersonal(row.Reasons)
	headline := phrase.New("A private step").In(language)
	if isShown {
		headline = input.Clip(preview.Show(input.OneLine(effect.Headline(row).In(language)), false), headlineLimit)
	}
	if row.State != enteffect.StateWaiting {
		outcome, err := outcomeOf(ctx, conn, row)
		return chatapp.Card{Title: author.In(language) + ": " + headline, Note: phrase.New("Outcome: %s", outcome).In(language)}, err
	}
	card = chatapp.Card{Title: phrase.New("%s asks for your approval: %s", author, headline).In(language), Note: onThePage.In(language)}
	if needs, err := needsPage(ctx, conn, row); needs || !isShown || isMasked(row) || err != nil {
		return card, err
	}
	shown, err := fieldsOf(ctx, conn, row, to.person, language)
	if err != nil || !fits(shown) {
		return card, err
	}
	card.Fields, card.Note = shown, grounds(row, language)
	card.Choice = &chatapp.Choice{
		Token:        post.ID + " " + effect.Fingerprint(row.Arguments, row.Fingerprint, row.Reasons),
		ApproveLabel: phrase.New("Approve").In(language), RejectLabel: phrase.New("Reject").In(language),
		ReasonLabel: phrase.New("Reason, if you reject it").In(language),
	}
	return card, nil
}

func outcomeOf(ctx context.Context, conn db.Conn, row *ent.Effect) (phrase.Text, error) {
	person, err := db.OrNil(conn.Account.Get(ctx, input.Or(effect.PersonID(row), "")))
	name := input.Or(person, ent.Account{}).Name
	if row.State == enteffect.StateReady || row.State == enteffect.StateSending {
		return phrase.New("approved by %s", name), err
	}
	return effect.Outcome(row, name), err
}

// needsPage reports whether judging a step takes a file, a typed word, or the records behind a customer's request.
func needsPage(ctx context.Context, conn db.Conn, row *ent.Effect) (bool, error) {
	files, _ := effect.Arguments(row.Arguments)["attachments"].([]any)
	if len(files) > 0 || row.OvertakerID != nil || effect.Confirmation(row) != nil || slices.Contains(row.Reasons, string(permit.Restored)) {
		return true, nil
	}
	if row.Executor == effect.ByReply {
		return false, nil
	}
	return conn.Task.Query().Where(enttask.ID(row.Edges.Task.ChainID), enttask.TicketNumberNotNil()).Exist(ctx)
}

// isMasked reports whether a card would hide a part of what the step sends.
func isMasked(row *ent.Effect) bool {
	return slices.ContainsFunc(preview.Fields(effect.Arguments(row.Arguments), false), func(field preview.Field) bool { return field.Masked })
}

// fieldsOf puts what Tenure knows before what the member wrote, so that no argument can pose as that.
func fieldsOf(ctx context.Context, conn db.Conn, row *ent.Effect, reader *actor.Actor, language lang.Language) (shown []chatapp.Field, err error) {
	add := func(label phrase.Text, value string) {
		if value != "" {
			shown = append(shown, chatapp.Field{Label: label.In(language), Value: preview.Show(value, false)})
		}
	}
	if audience.CanSee(reader, row.Edges.Task) {
		add(phrase.New("Task"), row.Edges.Task.Title)
	} else {
		asker, err := requesterOf(ctx, conn, row)
		if err != nil {
			return nil, err
		}
		add(phrase.New("Task"), phrase.New("A private task of %s. You see only this step.", asker.Name).In(language))
	}
	if row.Amount != nil {
		add(phrase.New("Amount"), row.Amount.String()+" "+row.Currency)
	}
	add(phrase.New("New recipients"), strings.Join(row.NewRecipients, ", "))
	if row.Executor == effect.ByChat {
		reply, err := HeldFor(ctx, conn, row.ID)
		if err != nil {
			return nil, err
		}
		add(phrase.New("Present from outside"), strings.Join(input.Or(reply, ent.BridgePost{}).Outsiders, ", "))
	}
	if row.Executor == effect.ByReply {
		add(phrase.New("The reply goes to"), strings.Join(row.Recipients, ", "))
		answered, err := ticket.Preceding(ctx, conn, row)
		if err != nil {
			return nil, err
		}
		if answered != nil {
			add(phrase.New("Mail from"), answered.FromAddress)
			add(phrase.New("Their mail"), strings.TrimSpace(answered.Subject+"\n\n"+answered.Text))
		}
	}
	for _, field := range preview.Fields(effect.Arguments(row.Arguments), false) {
		if field.Value != "" || field.Kind != preview.List {
			shown = append(shown, chatapp.Field{Label: field.Label, Value: field.Value})
		}
	}
	add(phrase.New("The AI team member's reason"), row.Rationale)
	return shown, nil
}

func requesterOf(ctx context.Context, conn db.Conn, row *ent.Effect) (*ent.Account, error) {
	work, err := conn.Entry.Get(ctx, row.EntryID)
	if err != nil {
		return nil, err
	}
	return conn.Account.Get(ctx, work.RequesterID)
}

func fits(shown []chatapp.Field) bool {
	total := 0
	for _, field := range shown {
		label, value := utf8.RuneCountInString(field.Label), utf8.RuneCountInString(field.Value)
		if total += label + value; label > chatapp.MaxFieldLabel || value > chatapp.MaxFieldValue {
			return false
		}
	}
	const forTitleAndNote = 1500
	return len(shown) <= chatapp.MaxFields && total <= chatapp.MaxCardText-forTitleAndNote
}

func grounds(row *ent.Effect, language lang.Language) string {
	sentences := db.Map(row.Reasons, func(code string) string { return permit.Ask(code).Sentence().In(language) })
	if row.Edges.Task.SawOutsideContent {
		sentences = append(sentences, phrase.New("The AI team member has read text from outside, which may have steered it.").In(language))
	}
	return strings.Join(sentences, " ")
}

// sendCard shows an approval as it stands now, in a new message or in the one that it has.
func (s *sending) sendCard(ctx context.Context) (ending, error) {
	present, failure := s.audience(ctx, s.to.place)
	if failure != nil {
		return s.failed(failure, false), nil
	}
	conn, isNew := s.x.DB.Read(), s.post.MessageKey == ""
	card, err := cardOf(ctx, conn, s.post, s.to, true)
	if err != nil {
		return ending{}, err
	}
	digest := effect.Fingerprint(card)
	if !present.IsInternal() {
		if card, err = cardOf(ctx, conn, s.post, s.to, false); err != nil {
			return ending{}, err
		}
	}
	if isNew {
		if waits, err := effect.Unsent(conn).Where(enteffect.ID(*s.post.EffectID), enteffect.StateEQ(enteffect.StateWaiting)).Exist(ctx); !waits || s.to.person == nil {
			return dropped, err
		}
		if isOwn, err := s.begin(ctx); !isOwn {
			return ending{}, err
		}
	}
	card.Link = s.link(phrase.New("Open in Tenure"), "/decisions/"+*s.post.EffectID)
	messageID, failure := s.chat.Show(ctx, s.app, s.to.place, s.post.MessageKey, card)
	if failure != nil {
		return s.failed(failure, isNew), nil // Replacing a message can be repeated.
	}
	s.post.MessageKey, s.post.Shown = messageID, digest
	return sent, nil
}
