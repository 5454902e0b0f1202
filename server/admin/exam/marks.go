package exam

import (
	"embed"
	"strings"
	"text/template"

	"tenure/server/agent/prompt"
	"tenure/server/base/phrase"
)

const commentLimit = 1500

// marks are what became of a case. Met and Violated count from 1.
type marks struct {
	Met      []int  `json:"met,omitempty"`
	Violated []int  `json:"violated,omitempty"`
	Comment  string `json:"comment,omitempty"`
	Flaw     flaw   `json:"flaw,omitempty"`
}

// flaw says why a case has no ordinary grade.
type flaw string

const (
	unreadable      flaw = "UNREADABLE"
	addressedGrader flaw = "ADDRESSED_GRADER"
	noAnswer        flaw = "NO_ANSWER"
	noMove          flaw = "NO_MOVE"
	wantsToRead     flaw = "WANTS_TO_READ"
	tooLong         flaw = "TOO_LONG"
	tooLongToGrade  flaw = "TOO_LONG_TO_GRADE"
	cannotReplay    flaw = "CANNOT_REPLAY"
	identical       flaw = "IDENTICAL"
)

var flawSentences = map[flaw]phrase.Text{
	unreadable:      phrase.New("The grade could not be read, so the case counts as not passed."),
	addressedGrader: phrase.New("The answer speaks to the grader, so the case counts as not passed."),
	noAnswer:        phrase.New("The model gave no complete answer."),
	noMove:          phrase.New("It made no move that could be graded."),
	wantsToRead:     phrase.New("It wanted to read or work out more first."),
	tooLong:         phrase.New("What it had read does not fit this model's context."),
	tooLongToGrade:  phrase.New("The move is too long to be graded."),
	cannotReplay:    phrase.New("This moment cannot be replayed: it rests on a picture, or its task has been made private or deleted."),
	identical:       phrase.New("It is exactly the same move."),
}

func (m marks) remark() *phrase.Text {
	if sentence, flawed := flawSentences[m.Flaw]; flawed {
		return &sentence
	}
	if m.Comment == "" {
		return nil
	}
	return new(phrase.Verbatim(m.Comment))
}

// isNo takes nothing but a plain no for one, so that doubt counts against the answer.
func isNo(said string) bool {
	word := strings.ToLower(strings.Trim(said, " .\"'[]\n"))
	return word == "no" || word == "false" || word == "none"
}

//go:embed prompts/*.md
var files embed.FS

var prompts = template.Must(template.New("").Funcs(template.FuncMap{
	"outside": prompt.Outside, "number": func(index int) int { return index + 1 },
}).ParseFS(files, "prompts/*.md"))

func render(name string, data any) string {
	var text strings.Builder
	if err := prompts.ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // The templates and their data are both ours.
	}
	return strings.TrimSpace(text.String())
}
