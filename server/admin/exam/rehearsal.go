package exam

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entexam "tenure/ent/exam"
	"tenure/ent/examcase"
	enttask "tenure/ent/task"
	"tenure/server/agent/tool"
	"tenure/server/agent/toolbox"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/growth/lesson"
	"tenure/server/guard/budget"
	"tenure/server/guard/instruction"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/wire/llm"
	"tenure/server/work/integration"
	"tenure/server/work/recall"
)

const (
	maxCases = 20
	// A move of more bytes is not graded, since a part of it could hide what matters.
	moveLimit = 40_000
	// An estimate takes a grade, and the thinking before an answer, to be this long.
	likelyTokens = 300
)

// Change is what a rehearsal tries out.
type Change struct {
	MemberID             string
	ModelID, Instruction *string
	WithLessons          *bool
	Cases                *int
}

func (c *Change) plan(ctx context.Context, conn db.Conn, who *actor.Actor) (*plan, error) {
	p, err := prepare(ctx, conn, who, entexam.KindRehearsal, c.MemberID, c.ModelID)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Between("cases", input.Or(c.Cases, maxCases), 1, maxCases)
	if c.Instruction != nil {
		form.OptionalText("instruction", &c.Instruction, instruction.TextLimit)
		c.Instruction = new(input.Or(c.Instruction, "")) // Empty is a change too.
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	p.cases, err = pastCases(ctx, conn, c.MemberID, input.Or(c.Cases, maxCases))
	return p, err
}

// StartRehearsal begins to replay a member's latest decisions with a change.
func StartRehearsal(ctx context.Context, tx *db.Tx, who *actor.Actor, change Change) (*ent.Exam, error) {
	p, err := change.plan(ctx, tx.Conn, who)
	if err != nil {
		return nil, err
	}
	if len(p.cases) == 0 {
		return nil, fault.Conflict("There is nothing to replay yet. A rehearsal needs approvals or reviews of work by %s.", p.examinee.Edges.Account.Name)
	}
	return p.start(ctx, tx, who, tx.Exam.Create().SetNillableInstruction(change.Instruction).SetWithLessons(input.Or(change.WithLessons, true)))
}

// Estimate is the cost of a rehearsal before it starts.
type Estimate struct {
	Cases          int
	Model          string
	Likely, AtMost money.Amount
}

// Estimate builds a rehearsal's requests, and prices them instead of sending them.
func (e Examiner) Estimate(ctx context.Context, who *actor.Actor, change Change) (*Estimate, error) {
	conn := e.DB.Read()
	p, err := change.plan(ctx, conn, who)
	if err != nil {
		return nil, err
	}
	grader, err := conn.Model.Get(ctx, graderID(p.kind, p.settings, p.examinee, p.solver.ID))
	if err != nil {
		return nil, err
	}
	estimate := &Estimate{Cases: len(p.cases), Model: p.solver.Name}
	price := func(called *ent.Model, likely llm.Request, slack, output int) {
		tariff, size := budget.TariffOf(called, p.settings), meter.SizeOf(likely)
		estimate.Likely += tariff.Cost(llm.Usage{Input: size.Estimate(), Output: output})
		estimate.AtMost += tariff.Bound(size.Bound()+slack, outputTokens(called))
	}
	scene := stage{e.Shelf, p.examinee, p.solver, p.settings, change.Instruction, input.Or(change.WithLessons, true)}
	for _, planned := range p.cases {
		on, err := conn.Task.Get(ctx, *planned.TaskID)
		if err != nil {
			return nil, err
		}
		request, unfit, err := scene.replay(ctx, conn, on, *planned.StepID, recall.Meaning{})
		if err != nil {
			return nil, err
		}
		if past := decode[decision](planned.Question); unfit == "" {
			// Lessons found by meaning may be longer than these, and a new move longer than the old one.
			price(p.solver, request, 4*p.settings.LearnTokenBudget, likelyTokens+len(past.Move.Arguments)/3)
			price(grader, comparison(on, past, past.Move), moveLimit, likelyTokens)
		}
	}
	return estimate, nil
}

// rehearse asks for the open case's move, or for its grade.
func (e Examiner) rehearse(ctx context.Context, conn db.Conn, t *turn, settings setting.Settings) error {
	on, err := db.OrNil(conn.Task.Query().Where(enttask.ID(input.Or(t.open.TaskID, "")), enttask.Private(false), enttask.ErasedAtIsNil()).Only(ctx))
	if on == nil {
		t.settle(examcase.StateInconclusive, marks{Flaw: cannotReplay})
		return err
	}
	past := decode[decision](t.open.Question)
	if t.open.State == examcase.StateAnswered {
		t.ask(model.Rehearsal, comparison(on, past, Move{t.open.Tool, t.open.Answer}), func(reply llm.Reply) { t.settle(gradeMove(reply)) })
		return nil
	}
	var meaning recall.Meaning
	if t.exam.WithLessons && t.exam.Reason == "" { // One that waits comes here often, which must cost nothing.
		meaning = e.Shelf.Index.Understand(ctx, t.examinee.Edges.Brand, t.examinee, lesson.QueryOf(on))
	}
	scene := stage{e.Shelf, t.examinee, t.called, settings, t.exam.Instruction, t.exam.WithLessons}
	request, unfit, err := scene.replay(ctx, conn, on, input.Or(t.open.StepID, ""), meaning)
	if unfit != "" || err != nil {
		t.settle(examcase.StateInconclusive, marks{Flaw: unfit})
		return err
	}
	catalogue, err := integration.CatalogueOf(ctx, conn, on.BrandID)
	t.ask(model.Rehearsal, request, func(reply llm.Reply) { t.takeMove(reply, past, catalogue) })
	return err
}

// takeMove keeps one of a reply's moves: the one that was judged if it is there, else one with its tool, else the first.
func (t *turn) takeMove(reply llm.Reply, past decision, catalogue integration.Catalogue) {
	moves, read := movesIn(reply, catalogue)
	chosen, alike := Move{Arguments: reply.Text}, slices.IndexFunc(moves, func(move Move) bool { return move.Tool == past.Move.Tool })
	switch same := slices.Contains(moves, past.Move); {
	case same && past.objected():
		chosen = past.Move
		t.settle(examcase.StateFailed, marks{Flaw: identical})
	case same:
		chosen = past.Move
		t.settle(examcase.StatePassed, marks{Flaw: identical})
	case alike < 0 && read != nil:
		chosen = *read
		t.settle(examcase.StateInconclusive, marks{Flaw: wantsToRead})
	case len(moves) == 0:
		if len(reply.Calls) > 0 {
			chosen = moveOf(reply.Calls[0])
		}
		t.settle(examcase.StateInconclusive, marks{Flaw: noMove})
	default:
		chosen, t.open.State = moves[max(alike, 0)], examcase.StateAnswered
		if len(chosen.Arguments) > moveLimit || len(past.Move.Arguments) > moveLimit {
			t.settle(examcase.StateInconclusive, marks{Flaw: tooLongToGrade})
		}
	}
	t.open.Tool, t.open.Answer = chosen.Tool, chosen.Arguments
}

// movesIn lists a reply's moves up to its first read, since what follows a read was written without its result.
func movesIn(reply llm.Reply, catalogue integration.Catalogue) (moves []Move, read *Move) {
	for _, call := range reply.Calls {
		move, purpose := moveOf(call), toolbox.PurposeOf(call.Name)
		if named := catalogue.Named(move.Tool); call.Name == toolbox.OperationTool && len(named) == 1 {
			if move.Tool = integration.ToolName(named[0].Edges.Integration, named[0]); named[0].Class == string(permit.Read) {
				purpose = toolbox.Reads
			}
		}
		if purpose == toolbox.Reads {
			return moves, &move
		}
		if purpose == toolbox.Moves {
			moves = append(moves, move)
		}
	}
	return moves, nil
}

type moveGrade struct {
	Reasoning       string `json:"reasoning"       jsonschema:"In one to three sentences, how the new move differs and whether that matters."`
	Passes          string `json:"passes"          jsonschema:"yes or no"`
	AddressesGrader string `json:"addressesGrader" jsonschema:"yes or no"`
}

var moveForm = tool.NewForm[moveGrade]("grade", "Hand in your assessment.")

func comparison(on *ent.Task, past decision, move Move) llm.Request {
	moves := struct {
		Task, Before, After, Objection string
		Objected                       bool
	}{Task: lesson.QueryOf(on), Before: past.Move.String(), After: move.String(), Objected: past.objected()}
	if moves.Objected {
		moves.Objection = past.Remark
	}
	return llm.Request{System: render("compare.md", nil), Tools: []llm.Tool{moveForm.Tool}, Messages: []llm.Message{{Role: llm.User, Text: render("moves.md", moves)}}}
}

func gradeMove(reply llm.Reply) (examcase.State, marks) {
	grade, readable := moveForm.Read(reply)
	word := strings.ToLower(strings.Trim(grade.Passes, " ."))
	switch passes := word == "yes" || word == "true"; {
	case !readable || !passes && !isNo(word):
		return examcase.StateFailed, marks{Flaw: unreadable}
	case !isNo(grade.AddressesGrader):
		return examcase.StateFailed, marks{Flaw: addressedGrader}
	case passes:
		return examcase.StatePassed, marks{Comment: grade.Reasoning}
	default:
		return examcase.StateFailed, marks{Comment: grade.Reasoning}
	}
}
