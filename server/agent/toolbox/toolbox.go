// Package toolbox holds the tools of members. They act with the member's own rights. Whatever reaches
// beyond Tenure is only proposed here, and passes the gate.
package toolbox

import (
	"context"
	"embed"
	"slices"
	"strings"

	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/wire/llm"
	"tenure/server/work/planning"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
	"tenure/server/work/web"
)

// Tool is one tool. Without a Scope, every member has it. For keeps it to some job profiles, or to
// members without one.
type Tool struct {
	tool.Tool[Env]
	Scope permit.Scope
	For   func(*jobprofile.Profile) bool
	// Delegated is set where Env.Confide has to come first.
	Delegated bool
}

// The tools that hand in a result, and that call a connected system.
const (
	ReportTool    = "report"
	OperationTool = "invoke_operation"
)

// Set is the tools of one kind of work, in the order in which a model is shown them.
type Set []Tool

// The tools that several kinds of work share. Their names and arguments are public, like all others.
var (
	calculating = Set{{Tool: define("calculate", calculate)}, {Tool: define("read_more", readMore)}}
	lookingUp   = Set{
		{Tool: define(searchKnowledgeTool, searchKnowledge), Scope: permit.Knowledge},
		{Tool: define("read_knowledge", readKnowledge), Scope: permit.Knowledge},
		{Tool: define("search", search), Scope: permit.Search},
		{Tool: define("read_task", readTask)},
		{Tool: define("find_colleagues", findColleagues), Scope: permit.Colleagues},
	}
	expertise = Set{{Tool: define("look_up_expertise", lookUpExpertise), For: hasHandbook}}
	operating = Set{
		{Tool: define("find_operations", findOperations)},
		{Tool: tool.Outside(OperationTool, describe(OperationTool), invokeOperation)},
	}
)

// The tools for a task, for an answer in a conversation, and for a colleague's quick question.
var (
	ForTasks = slices.Concat(Set{
		{Tool: define("take_on", takeOn)},
		{Tool: define("read_attachment", readAttachment)},
		{Tool: define("write_file", writeFile), Scope: permit.Files},
		{Tool: define("ask", ask).Ending()},
		{Tool: define(ReportTool, report).Ending(), For: lacksHandbook},
		{Tool: define(ReportTool, reportChecked).Ending(), For: hasHandbook},
	}, calculating, operating, lookingUp, expertise, Set{
		{Tool: tool.Outside("send_email", describe("send_email"), sendEmail), Scope: permit.Mail},
		{Tool: tool.Outside(web.SearchTool, describe(web.SearchTool), webSearch), Scope: permit.Web},
		{Tool: tool.Outside(web.ReadTool, describe(web.ReadTool), webRead), Scope: permit.Web},
		{Tool: define("create_watch", createWatch), Scope: permit.Web},
		{Tool: define("draft_article", draftArticle), Scope: permit.Knowledge},
		{Tool: define(reviewTool, markArticleReviewed), Scope: permit.Knowledge, For: listing(reviewTool)},
		{Tool: define("note", writeNote), Scope: permit.Notes},
		{Tool: define("own_inbox", ownInbox)},
		{Tool: define("wait", wait).Ending()},
		{Tool: define("hand_over", handOver).Ending(), Scope: permit.Colleagues},
		{Tool: define("assign_subtask", assignSubtask), Scope: permit.Colleagues},
		{Tool: define("answer_question", answerQuestion), Scope: permit.Colleagues},
		{Tool: define("withdraw_subtask", withdrawSubtask), Scope: permit.Colleagues},
		{Tool: tool.Outside("ask_colleague", describe("ask_colleague"), askColleague), Scope: permit.Colleagues},
		{Tool: tool.Outside(planning.GiveTool, describe(planning.GiveTool), giveTask), Scope: permit.Colleagues, For: listing(planning.GiveTool)},
		{Tool: tool.Outside(planning.StatusTool, describe(planning.StatusTool), setTaskStatus), Scope: permit.Search, For: listing(planning.StatusTool)},
		{Tool: define("team_report", teamReport), For: leads},
		{Tool: define("propose_team_lesson", proposeTeamLesson), For: leads},
	})
	// ForTicketParts leaves out what tells of, or starts, work beyond the ticket.
	ForTicketParts = ForTasks.without("own_inbox", "create_watch", "team_report", "propose_team_lesson", planning.GiveTool, planning.StatusTool)
	// ForTickets has no hand-over, since that needs an approval.
	ForTickets = append(ForTicketParts.without("hand_over"),
		Tool{Tool: tool.Outside(ticket.ReplyTool, describe(ticket.ReplyTool), replyTicket), Scope: permit.Mail},
		Tool{Tool: tool.Outside(ticket.UpdateTool, describe(ticket.UpdateTool), updateTicket)},
	)
	ForConversations = slices.Concat(Set{
		{Tool: define("reply", reply).Ending()},
		{Tool: define("create_task", createTask)},
		{Tool: define("own_work", ownWork)},
		{Tool: define("look_up_help", lookUpHelp)},
		{Tool: define("create_watch", createWatch), Scope: permit.Web},
	}, lookingUp, expertise, calculating)
	ForConsultations = slices.Concat(Set{{Tool: define("answer", answer).Ending()}}, lookingUp, operating, calculating)
)

func (s Set) without(names ...string) Set {
	return slices.DeleteFunc(slices.Clone(s), func(t Tool) bool { return slices.Contains(names, t.Name) })
}

// ForRuntimes leaves out the quick question, which would show an outside runtime a colleague's instructions and lessons.
func (s Set) ForRuntimes() Set { return s.without("ask_colleague") }

// OpenTo lists the tools that every one of the workers has.
func (s Set) OpenTo(workers ...task.Worker) Set {
	return slices.DeleteFunc(slices.Clone(s), func(t Tool) bool {
		return slices.ContainsFunc(workers, func(worker task.Worker) bool {
			return !worker.Terms.Opens(t.Scope) || t.For != nil && !t.For(jobprofile.Of(worker.Member))
		})
	})
}

// Described is the tools as a model is shown them.
func (s Set) Described() []llm.Tool { return db.Map(s, func(t Tool) llm.Tool { return t.Tool.Tool }) }

// Find looks a tool up by its name.
func (s Set) Find(name string) (Tool, bool) {
	if i := slices.IndexFunc(s, func(t Tool) bool { return t.Name == name }); i >= 0 {
		return s[i], true
	}
	return Tool{}, false
}

//go:embed descriptions/*.md
var descriptions embed.FS

func define[Args any](name string, run func(context.Context, Env, Args) (llm.Result, error)) tool.Tool[Env] {
	return tool.New(name, describe(name), run)
}

func describe(name string) string {
	description, err := descriptions.ReadFile("descriptions/" + name + ".md")
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(description))
}
