package lesson

import (
	"context"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"tenure/ent"
	entstep "tenure/ent/step"
	enttask "tenure/ent/task"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/redaction"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/guard/verdict"
	"tenure/server/org/audience"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
	"tenure/server/work/task"
)

const (
	// How much of each text the model that learns is shown, in characters.
	excerptLength = 1500
	stepsShown    = 30
	rulesShown    = 20
	replyTokens   = 1024
)

var (
	//go:embed learn.md
	system string
	//go:embed material.md
	materialText     string
	materialTemplate = template.Must(template.New("").Funcs(template.FuncMap{"quote": quote, "number": func(i int) int { return i + 1 }}).Parse(materialText))
)

// quote keeps a text on one line and within its quotation marks, so that it cannot pose as another part.
func quote(text string) string { return strconv.Quote(input.Clip(text, excerptLength)) }

// material is all that the model that learns is shown of a verdict.
type material struct {
	*ent.Verdict
	Changes                  []verdict.Change
	Title, Description, Work string
	Steps, Rules             []string
	HasCustomer              bool
	Language                 lang.Language

	task *ent.Task
	// outside is set if any of it may carry a stranger's words.
	outside bool
	known   []*ent.Lesson
	// tries tells this call from a later one about the same verdict.
	tries int
}

// gather shows a person's reason without the member's words wherever those may quote a stranger, so that
// the lesson can apply at once. A difference, an answer and a retrospective mean nothing without them.
func gather(ctx context.Context, conn db.Conn, learner *ent.Member, judged *ent.Verdict, on *ent.Task) (m *material, err error) {
	m = &material{
		Verdict: judged, Changes: verdict.Changes(judged), HasCustomer: on.CustomerName != nil, task: on,
		Language: input.Or(learner.Language, learner.Edges.Brand.Language),
	}
	m.Changes = m.Changes[:min(len(m.Changes), stepsShown)]
	switch {
	case judged.Kind == entverdict.KindRetrospective:
		m.outside, m.Description = audience.KeepsToItself(on), input.Or(on.Description, "")
		if m.Steps, err = stepsOf(ctx, conn, judged.EntryID); err == nil {
			m.Work, err = wordsOf(ctx, conn, judged)
		}
	case len(m.Changes) > 0:
		m.outside = audience.HasOutsideContent(on)
	case judged.Kind == entverdict.KindAnswered:
		m.outside = audience.HasOutsideContent(on)
		m.Work, err = wordsOf(ctx, conn, judged)
	case !audience.KeepsToItself(on):
		m.Work, err = wordsOf(ctx, conn, judged)
	}
	if m.outside || !audience.HasOutsideContent(on) && on.Type != enttask.TypeCustomerRequest {
		m.Title = on.Title
	}
	return m, err
}

// wordsOf is the step, the question or the report that was judged.
func wordsOf(ctx context.Context, conn db.Conn, judged *ent.Verdict) (string, error) {
	if judged.EffectID == nil {
		written, err := conn.Comment.Get(ctx, judged.WorkID)
		if err != nil {
			return "", err
		}
		return task.OwnWords(written), nil
	}
	if judged.EffectType == string(permit.Completion) {
		return reportOf(ctx, conn, judged.EntryID)
	}
	step, err := conn.Effect.Get(ctx, *judged.EffectID)
	if err != nil {
		return "", err
	}
	lines := db.Map(preview.Fields(effect.Arguments(step.Arguments), false), func(field preview.Field) string { return field.Path + ": " + field.Value })
	return strings.Join(lines, "\n"), nil
}

func stepsOf(ctx context.Context, conn db.Conn, entryID string) ([]string, error) {
	steps, err := conn.Step.Query().Where(entstep.EntryID(entryID), entstep.CallIDNEQ("")).Order(entstep.ByID()).Limit(stepsShown).
		Select(entstep.FieldTool, entstep.FieldFailed, entstep.FieldResult).All(ctx)
	return db.Map(steps, func(done *ent.Step) string {
		if done.Failed {
			return input.Clip(done.Tool+" failed: "+preview.MaskText(done.Result), 200)
		}
		return input.Clip(done.Tool, 200)
	}), err
}

// isRedacted reports whether an erasure has taken part of what would be learned from.
func (m *material) isRedacted() bool {
	return m.task.ErasedAt != nil || redaction.In(m.Remark, m.Work, m.Description, string(m.Verdict.Changes))
}

// gist is the text by which rules on the same matter are found.
func (m *material) gist() string {
	parts := []string{m.Remark, m.Title}
	for _, change := range m.Changes {
		parts = append(parts, change.To, change.From)
	}
	return input.Clip(strings.TrimSpace(strings.Join(parts, "\n")), queryLength)
}

// compare adds the rules that a new one could repeat or contradict.
func (m *material) compare(ctx context.Context, conn db.Conn, shelf Shelf, meaning recall.Meaning) error {
	matching, err := shelf.matching(ctx, conn, m.MemberID, false, m.task, recall.Query{Text: m.gist(), Meaning: meaning, Limit: rulesShown / 2})
	if err != nil {
		return err
	}
	standing, err := standingRules(ctx, conn, m.MemberID, m.task, rulesShown)
	for _, row := range slices.Concat(matching, standing) {
		if len(m.known) < rulesShown && !slices.Contains(db.Map(m.known, idOf), row.ID) {
			m.known, m.Rules = append(m.known, row), append(m.Rules, Worded(row))
		}
	}
	return err
}

func (m *material) request() (llm.Request, error) {
	var text strings.Builder
	err := materialTemplate.Execute(&text, m)
	return llm.Request{System: strings.TrimSpace(system), Messages: []llm.Message{{Role: llm.User, Text: text.String()}}, MaxOutputTokens: replyTokens}, err
}
