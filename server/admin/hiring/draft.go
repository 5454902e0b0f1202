package hiring

import (
	"cmp"
	"context"
	_ "embed"
	"strings"
	"text/template"
	"time"

	"tenure/ent"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/jobprofile"
	"tenure/server/org/member"
	"tenure/server/wire/llm"
)

const (
	draftTimeout = 2 * time.Minute
	draftTokens  = 2048
	// The model is shown this many workspace entries, those of the best matching profiles first.
	entriesShown = 150
)

//go:embed draft.md
var draftText string

var (
	draftPrompt = template.Must(template.New("").Funcs(template.FuncMap{"quote": prompt.Quote}).Parse(draftText))
	draftForm   = tool.NewForm[choice]("draft", "Hand in the draft.")
)

// Draft is a suggested position. WithoutAI says why no model made it.
type Draft struct {
	Position     Position
	NotTakenOver []Omission
	WithoutAI    *phrase.Text
}

// Describe drafts a position from a job in a person's own words. It creates nothing, and the brand pays.
func Describe(ctx context.Context, database *db.DB, calls meter.Meter, who *actor.Actor, brandID, text string) (*Draft, error) {
	var form input.Form
	form.Check(who.Require(brandID, actor.TeamManage))
	if form.Text("text", &text, member.JobDescriptionLimit); form.Err() != nil {
		return nil, form.Err()
	}
	owner, err := brand.Get(ctx, database.Read(), who, brandID)
	if err != nil {
		return nil, err
	}
	offered, err := menuOf(ctx, database.Read(), who, owner, text)
	if err != nil {
		return nil, err
	}
	request, err := offered.request(text)
	if err != nil {
		return nil, err
	}
	chosen, why, err := ask(ctx, database, calls, owner, request)
	if err != nil {
		return nil, err
	}
	if why != nil {
		chosen = offered.bestMatch(text)
	}
	draft := offered.serve(chosen)
	draft.WithoutAI = why
	return draft, nil
}

func ask(ctx context.Context, database *db.DB, calls meter.Meter, owner *ent.Brand, request llm.Request) (chosen choice, why *phrase.Text, err error) {
	var hold inbox.Code
	ticket, err := db.Write(ctx, database, func(tx *db.Tx) (ticket *meter.Ticket, err error) {
		ticket, hold, err = meter.AdmitAside(ctx, tx, meter.Brand(owner), model.Drafting, request)
		return ticket, err
	})
	if ticket == nil || err != nil {
		return chosen, new(meter.Held(hold)), err
	}
	limited, cancel := context.WithTimeout(ctx, draftTimeout)
	defer cancel()
	answer := calls.Call(limited, ticket)
	ctx = context.WithoutCancel(ctx)
	err = database.Write(ctx, func(tx *db.Tx) error {
		_, err := meter.Book(ctx, tx, ticket, answer)
		return err
	})
	if answer.Failure != nil {
		return chosen, new(meter.Held(inbox.ProviderOutage)), err
	}
	chosen, readable := draftForm.Read(answer.Reply)
	if !readable {
		why = new(phrase.New("The model's answer could not be read."))
	}
	return chosen, why, err
}

func (m menu) request(text string) (llm.Request, error) {
	type listed struct{ Key, Title, Summary, Role string }
	lists := struct {
		Language       string
		Profiles       []listed
		Roles, Entries []string
	}{Language: prompt.LanguageName(m.language), Roles: db.Map(m.roles, roleKey)}
	for _, profile := range jobprofile.All() {
		if texts := profile.Texts[lang.English]; m.modules.Offer(profile) {
			lists.Profiles = append(lists.Profiles, listed{profile.Key, texts.Title, texts.Summary, profile.Role})
		}
	}
	for _, offered := range m.entries[:min(len(m.entries), entriesShown)] {
		lists.Entries = append(lists.Entries, offered.Entry()+" ("+strings.ToLower(string(offered.Type))+"): "+input.Clip(input.OneLine(cmp.Or(offered.Title, offered.Name)), 80))
	}
	var system strings.Builder
	err := draftPrompt.Execute(&system, lists)
	return llm.Request{
		System: system.String(), Tools: []llm.Tool{draftForm.Tool}, MaxOutputTokens: draftTokens,
		Messages: []llm.Message{{Role: llm.User, Text: "The description:\n" + prompt.Outside(text)}},
	}, err
}
