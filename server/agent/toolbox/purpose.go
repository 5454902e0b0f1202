package toolbox

import (
	"tenure/server/work/calendar"
	"tenure/server/work/planning"
	"tenure/server/work/ticket"
)

// Purpose is what a call on a task is for.
type Purpose int

// The purposes. Any tool that is not listed only reads.
const (
	Reads Purpose = iota
	// Prepares leads up to a move, and is none itself.
	Prepares
	// Moves is something that a person could approve or object to.
	Moves
)

// PurposeOf is the purpose of a tool for tasks. An operation may also turn out to be a read.
func PurposeOf(name string) Purpose {
	switch name {
	case "take_on", "note", "write_file":
		return Prepares
	case OperationTool, "send_email", "assign_subtask", "answer_question", "withdraw_subtask", "draft_article", "create_watch", "propose_team_lesson":
		return Moves
	case calendar.EventTool, ticket.ReplyTool, ticket.UpdateTool, planning.GiveTool, planning.StatusTool, reviewTool:
		return Moves
	}
	if known, _ := ForTasks.Find(name); known.EndsTurn {
		return Moves
	}
	return Reads
}
