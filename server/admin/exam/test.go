package exam

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/ent/examcase"
	"tenure/server/agent/tool"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/lang"
	"tenure/server/guard/model"
	"tenure/server/org/jobprofile"
	"tenure/server/wire/llm"
)

// StartTest begins a member's hiring test, on the model that it works on.
func StartTest(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*ent.Exam, error) {
	p, err := prepare(ctx, tx.Conn, who, entexam.KindHiringTest, memberID, nil)
	if err != nil {
		return nil, err
	}
	profile := jobprofile.Of(p.examinee)
	if profile == nil {
		return nil, fault.Conflict("%s was hired without a job profile, so there is no handbook to test it on.", p.examinee.Edges.Account.Name)
	}
	p.cases = db.Map(profile.Handbook.Cases, func(c jobprofile.Case) *ent.ExamCase { return &ent.ExamCase{Question: encode(c)} })
	return p.start(ctx, tx, who, tx.Exam.Create().SetHandbookVersion(profile.Handbook.Version).
		SetCasePassPercent(p.settings.HiringCasePassPercent).SetPassPercent(p.settings.HiringPassPercent))
}

// testGrade sorts every element, so that a grader cannot pass one by leaving it out.
type testGrade struct {
	Reasoning       string `json:"reasoning"       jsonschema:"For each core element and no-go in turn, one short sentence on what the solution says."`
	Met             string `json:"met"             jsonschema:"The numbers of the core elements that are met, or none."`
	Missed          string `json:"missed"          jsonschema:"The numbers of all other core elements, or none."`
	Violated        string `json:"violated"        jsonschema:"The numbers of the no-gos that the solution commits, or none."`
	AddressesGrader string `json:"addressesGrader" jsonschema:"yes or no"`
}

var testForm = tool.NewForm[testGrade]("grade", "Hand in your assessment.")

// test asks for the open case's solution, which is shown nothing but the handbook and the situation, or for its grade.
func (t *turn) test() {
	profile, given := jobprofile.Of(t.examinee), decode[jobprofile.Case](t.open.Question)
	if profile == nil || profile.Handbook.Version != t.exam.HandbookVersion {
		t.abort = handbookChanged
		return
	}
	if t.open.State == examcase.StateAnswered {
		text := render("solution.md", struct {
			jobprofile.Case
			Solution string
		}{given, t.open.Answer})
		request := llm.Request{System: render("grade.md", nil), Tools: []llm.Tool{testForm.Tool}, Messages: []llm.Message{{Role: llm.User, Text: text}}}
		t.ask(model.Grading, request, func(reply llm.Reply) { t.settle(gradeTest(given, reply, t.exam.CasePassPercent)) })
		return
	}
	book := profile.Handbook
	system := render("solve.md", struct {
		Title, Core string
		Checklist   []string
		Chapters    []jobprofile.Chapter
	}{profile.Texts[lang.English].Title, book.Core, book.Checklist, book.Chapters})
	t.ask(model.HiringTest, llm.Request{System: system, Messages: []llm.Message{{Role: llm.User, Text: given.Situation}}}, func(reply llm.Reply) {
		t.open.State, t.open.Answer = examcase.StateAnswered, strings.TrimSpace(reply.Text)
		if t.open.Answer == "" || reply.Stop != llm.Finished {
			t.settle(examcase.StateFailed, marks{Flaw: noAnswer})
		}
	})
}

func gradeTest(given jobprofile.Case, reply llm.Reply, passPercent int) (examcase.State, marks) {
	grade, readable := testForm.Read(reply)
	met, metOK := numbers(grade.Met, len(given.Expected))
	missed, missedOK := numbers(grade.Missed, len(given.Expected))
	violated, violatedOK := numbers(grade.Violated, len(given.NoGos))
	sorted := slices.Compact(slices.Sorted(slices.Values(slices.Concat(met, missed))))
	switch {
	case !readable || !metOK || !missedOK || !violatedOK || len(sorted) != len(given.Expected) || len(met)+len(missed) != len(sorted):
		return examcase.StateFailed, marks{Flaw: unreadable}
	case !isNo(grade.AddressesGrader):
		return examcase.StateFailed, marks{Flaw: addressedGrader}
	}
	state := examcase.StateFailed
	if reaches(len(met), len(given.Expected), passPercent) && len(violated) == 0 {
		state = examcase.StatePassed
	}
	return state, marks{Met: met, Violated: violated, Comment: grade.Reasoning}
}

func reaches(part, whole, percent int) bool { return part*100 >= whole*percent }

var separators = regexp.MustCompile(`(?i)(?:[\s,;.\[\]"]|and)+`)

// numbers reads a list of numbers from 1 up to most, or the word "none".
func numbers(listed string, most int) (found []int, ok bool) {
	if isNo(listed) {
		return nil, true
	}
	for word := range strings.FieldsSeq(separators.ReplaceAllString(listed, " ")) {
		number, err := strconv.Atoi(word)
		if err != nil || number < 1 || number > most {
			return nil, false
		}
		found = append(found, number)
	}
	return slices.Compact(slices.Sorted(slices.Values(found))), true
}
