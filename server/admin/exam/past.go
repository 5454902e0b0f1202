package exam

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/step"
	enttask "tenure/ent/task"
	entverdict "tenure/ent/verdict"
	"tenure/server/agent/tool"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/redaction"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/wire/llm"
)

// Of a member's verdicts, this many are searched for decisions that can be replayed.
const verdictsSearched = 300

// Move is a tool call, without what only explains it. For a connection, the tool is the operation.
type Move struct {
	Tool      string `json:"tool"`
	Arguments string `json:"arguments"`
}

func moveOf(call llm.Call) Move {
	arguments, ok := tool.Parse(call.Arguments)
	if !ok {
		return Move{call.Name, call.Arguments}
	}
	name := call.Name
	if operation, named := arguments["operation"].(string); named && name == toolbox.OperationTool {
		inner, isText := arguments["arguments"].(string)
		if !isText {
			inner = string(encode(arguments["arguments"]))
		}
		if arguments, ok = tool.Parse(inner); !ok {
			return Move{operation, inner}
		}
		name = operation
	} else {
		delete(arguments, tool.Rationale)
		delete(arguments, "checklist")
	}
	given := map[string]any{}
	for key, value := range arguments {
		if list, isList := value.([]any); value != nil && (!isList || len(list) > 0) {
			given[key] = value
		}
	}
	return Move{name, string(encode(given))}
}

func (m Move) String() string { return m.Tool + " " + m.Arguments }

// decision is a person's last word on a move. After a change, the move is the changed one.
type decision struct {
	Kind   entverdict.Kind `json:"kind"`
	Remark string          `json:"remark"`
	Move   Move            `json:"move"`
}

func (d decision) objected() bool {
	return d.Kind != entverdict.KindChanged && slices.Contains(verdict.Objections, d.Kind)
}

// pastCases makes a case of each of a member's latest judged moves. Private work stays out, since a
// rehearsal is shown to others, and may go to another model. So does a move whose texts have been erased.
func pastCases(ctx context.Context, conn db.Conn, memberID string, most int) (cases []*ent.ExamCase, err error) {
	verdicts, err := conn.Verdict.Query().Where(
		entverdict.MemberID(memberID), entverdict.PersonIDNotNil(), entverdict.Echo(false), entverdict.EffectTypeNEQ(""),
		entverdict.HasTaskWith(enttask.Private(false), enttask.ErasedAtIsNil()),
	).Order(ent.Desc(entverdict.FieldID)).Limit(verdictsSearched).All(ctx)
	seen := map[string]bool{}
	for _, judged := range verdicts {
		if seen[judged.WorkID] || len(cases) == most {
			continue
		}
		seen[judged.WorkID] = true
		made, move, err := moveBehind(ctx, conn, judged)
		if err != nil {
			return nil, err
		}
		if made != nil && move.Arguments != "{}" && !redaction.In(move.Arguments, judged.Remark) {
			cases = append(cases, &ent.ExamCase{TaskID: &judged.TaskID, StepID: &made.ID, Question: encode(decision{judged.Kind, judged.Remark, move})})
		}
	}
	return cases, err
}

// moveBehind finds the step that a verdict judges, if its transcript is still there.
func moveBehind(ctx context.Context, conn db.Conn, judged *ent.Verdict) (*ent.Step, Move, error) {
	steps := conn.Step.Query().Where(step.EntryID(judged.EntryID))
	if judged.EffectType == string(permit.Completion) {
		made, err := db.OrNil(steps.Where(step.Tool(toolbox.ReportTool), step.Failed(false)).Order(ent.Desc(step.FieldID)).First(ctx))
		if made == nil {
			return nil, Move{}, err
		}
		return made, moveOf(llm.Call{Name: made.Tool, Arguments: made.Arguments}), nil
	}
	made, err := db.OrNil(steps.Where(step.EffectID(input.Or(judged.EffectID, ""))).Order(step.ByID()).First(ctx))
	if made == nil {
		return nil, Move{}, err
	}
	done, err := conn.Effect.Get(ctx, *made.EffectID)
	if err != nil {
		return nil, Move{}, err
	}
	if made.Tool == toolbox.OperationTool {
		return made, moveOf(llm.Call{Name: made.Tool, Arguments: string(encode(map[string]string{"operation": done.Tool, "arguments": done.Arguments}))}), nil
	}
	return made, moveOf(llm.Call{Name: done.Tool, Arguments: done.Arguments}), nil
}
