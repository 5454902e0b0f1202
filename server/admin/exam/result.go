package exam

import (
	"context"
	"slices"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/ent/examcase"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/guard/budget"
	"tenure/server/guard/meter"
	"tenure/server/org/inbox"
	"tenure/server/org/jobprofile"
)

// Result is an exam with its cases.
type Result struct {
	*ent.Exam
	Cases []*Case
	Cost  money.Amount
}

// Case is one case of an exam.
type Case struct {
	*ent.ExamCase
	Cost money.Amount
}

// Results reads the exams of members that the caller has been allowed to see, newest first.
func Results(ctx context.Context, conn db.Conn, memberIDs ...string) ([]*Result, error) {
	rows, err := conn.Exam.Query().Where(entexam.MemberIDIn(memberIDs...)).Order(ent.Desc(entexam.FieldID)).All(ctx)
	if err != nil {
		return nil, err
	}
	return withCases(ctx, conn, rows)
}

// ResultOf reads the cases of one exam.
func ResultOf(ctx context.Context, conn db.Conn, row *ent.Exam) (*Result, error) {
	results, err := withCases(ctx, conn, []*ent.Exam{row})
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

func withCases(ctx context.Context, conn db.Conn, rows []*ent.Exam) ([]*Result, error) {
	cases, err := conn.ExamCase.Query().
		Where(examcase.ExamIDIn(db.Map(rows, func(row *ent.Exam) string { return row.ID })...)).Order(examcase.ByPosition()).All(ctx)
	if err != nil {
		return nil, err
	}
	costs, err := budget.CostOfEntries(ctx, conn, db.Map(cases, func(c *ent.ExamCase) string { return c.ID })...)
	casesOf := db.Group(cases, func(c *ent.ExamCase) string { return c.ExamID })
	return db.Map(rows, func(row *ent.Exam) *Result {
		result := &Result{Exam: row}
		for _, c := range casesOf[row.ID] {
			result.Cases, result.Cost = append(result.Cases, &Case{c, costs[c.ID]}), result.Cost+costs[c.ID]
		}
		return result
	}), err
}

func (r *Result) count(states ...examcase.State) (count int) {
	for _, c := range r.Cases {
		if slices.Contains(states, c.State) {
			count++
		}
	}
	return count
}

// Total is how many cases the exam has.
func (r *Result) Total() int { return len(r.Cases) }

// Assessed is how many have their outcome.
func (r *Result) Assessed() int {
	return r.Total() - r.count(examcase.StateOpen, examcase.StateAnswered)
}

// PassedCases is how many have passed.
func (r *Result) PassedCases() int { return r.count(examcase.StatePassed) }

// FailedCases is how many have not.
func (r *Result) FailedCases() int { return r.count(examcase.StateFailed) }

// InconclusiveCases is how many could not be graded.
func (r *Result) InconclusiveCases() int { return r.count(examcase.StateInconclusive) }

// Passed is a hiring test's outcome, or nil unless it has finished.
func (r *Result) Passed() *bool {
	if r.State != entexam.StateFinished {
		return nil
	}
	return new(reaches(r.PassedCases(), r.Total(), r.PassPercent))
}

// ElementsPercent is the share of core elements that a hiring test's assessed cases have met.
func (r *Result) ElementsPercent() int {
	met, all := 0, 0
	for _, c := range r.Cases {
		met, all = met+len(c.Met()), all+len(c.Met())+len(c.Missing())
	}
	return met * 100 / max(all, 1)
}

// Why says what the exam waits for, or why it was aborted.
func (r *Result) Why() *phrase.Text {
	switch code := inbox.Code(r.Reason); {
	case code == "" && r.State == entexam.StateAborted:
		return new(phrase.New("An erasure has ended it."))
	case code == "":
		return nil
	case code == inbox.StoppedByPerson:
		return new(phrase.New("A manager stopped it."))
	case code == inbox.MemberArchived:
		return new(phrase.New("The AI team member was archived."))
	case code == budgetShort:
		return new(phrase.New("What is left of the budget does not pay for a whole answer."))
	case code == modelChanged:
		return new(phrase.New("The model was changed or removed meanwhile."))
	case code == handbookChanged:
		return new(phrase.New("The handbook was updated meanwhile."))
	case r.State == entexam.StateRunning:
		return new(phrase.New("%s It goes on shortly, with the next open case.", meter.Held(code)))
	default:
		return new(meter.Held(code))
	}
}

// Why is the grader's comment, or says why the case has no ordinary grade.
func (c *Case) Why() *phrase.Text { return decode[marks](c.Marks).remark() }

func (c *Case) given() jobprofile.Case { return decode[jobprofile.Case](c.Question) }

// Title is a hiring test's name for the case.
func (c *Case) Title() string { return c.given().Title }

// Situation is what the member was given in a hiring test.
func (c *Case) Situation() string { return c.given().Situation }

// Met lists the core elements that the solution has.
func (c *Case) Met() []string { return pick(c.given().Expected, decode[marks](c.Marks).Met, true) }

// Missing lists the others, once the case is assessed.
func (c *Case) Missing() []string {
	if c.Marks == nil {
		return nil
	}
	return pick(c.given().Expected, decode[marks](c.Marks).Met, false)
}

// Violated lists the no-gos that the solution commits.
func (c *Case) Violated() []string {
	return pick(c.given().NoGos, decode[marks](c.Marks).Violated, true)
}

func pick(lines []string, numbers []int, listed bool) (picked []string) {
	for i, line := range lines {
		if slices.Contains(numbers, i+1) == listed {
			picked = append(picked, line)
		}
	}
	return picked
}

// Decision is a person's last word on the move that a rehearsal replays.
func (c *Case) Decision() entverdict.Kind { return decode[decision](c.Question).Kind }

// Objected reports whether that was an objection.
func (c *Case) Objected() bool { return decode[decision](c.Question).objected() }

// Objection is its reason.
func (c *Case) Objection() *string {
	if past := decode[decision](c.Question); past.objected() && past.Remark != "" {
		return &past.Remark
	}
	return nil
}

// Before is the move that the person judged.
func (c *Case) Before() *Move { return new(decode[decision](c.Question).Move) }

// After is the changed member's move, or nil if it has given no answer.
func (c *Case) After() *Move {
	if c.Tool+c.Answer == "" {
		return nil
	}
	return &Move{c.Tool, c.Answer}
}
