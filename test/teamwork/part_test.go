package teamwork_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestHoweverAPartEndsTheLeadHearsOfItOnceNoneIsOpen(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	co.Hire("Lisa", Plays(declines))
	co.Hire("Tom", Always(Call("wait", Vars{"until": "2027-04-01", "reason": "To follow up."})))
	lead := co.Hire("Taylor", leads(
		Together(assign("Lisa", "Fails"), assign("Tom", "Stopped"), assign(pat.ID, "Cancelled"), assign(pat.ID, "Unassigned"), assign(pat.ID, "Last"), Done),
		Together(withdraw("Fails"), Report("Most is missing.")),
	))
	whole := settled(co, lead, "Launch")
	require.Equal(t, "Waiting for the subtasks of Tom, Pat Person.", whole.Card().Reason, "a report waits for the parts")

	part(co, whole, "Stopped").Stop()
	part(co, whole, "Cancelled").SetStatus("CANCELLED", "")
	part(co, whole, "Unassigned").Update(Vars{"assigneeId": nil})
	co.Settle()
	require.Len(t, lead.Prompts(), 1, "information costs nothing")
	require.Equal(t, "Waiting for the subtasks of Pat Person.", whole.Card().Reason)
	require.Equal(t, []string{"Last"}, Strings(whole.Get("blockedBy { title }").Get("blockedBy.#.title")))

	part(co, whole, "Last").As(pat).SetStatus("DONE", "Here it is.")
	co.Settle()
	for _, told := range []string{"The model declined", "It was cancelled", "It has failed, was stopped or has nobody", "Here it is."} {
		require.Contains(t, lead.LastPrompt(), told)
	}
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
	whole.SetStatus("DONE", "")
	require.Equal(t, []string{"DONE", "CANCELLED", "CANCELLED", "CANCELLED", "CANCELLED", "DONE"}, statuses(whole))
}

func TestQuestionsGoToTheLeadAndFromThereToAPerson(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	lisa := co.Hire("Lisa", Plays(Ask("Which colour?"), Done))
	lead := co.Hire("Taylor", leads(
		Together(assign(lisa.AccountID, "Poster"), assign(pat.ID, "Hall"), wait), Answer{Text: "No idea."}, Together(answer("Hall", "For 100."), wait),
	))
	whole := settled(co, lead, "Launch")
	poster, hall := part(co, whole, "Poster"), part(co, whole, "Hall")
	require.Contains(t, lead.LastPrompt(), "Which colour?")
	require.Equal(t, "Waiting for an answer from Olivia Owner.", poster.Card().Reason)
	require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))

	poster.Comment("Green.")
	co.Settle()
	require.Empty(t, co.Decisions(co.Owner), "a part is reviewed with the whole")

	hall.As(pat).Comment("For how many?")
	co.Settle()
	require.Contains(t, lead.LastPrompt(), "For how many?")
	require.Contains(t, hall.Comments().Get("1.body").String(), "For 100.")
	require.Equal(t, []string{"MENTIONED", "ASSIGNED"}, co.Notifications(pat))
}

func TestASubtaskThatAPersonAddsHoldsTheLeadUpAndStaysThatPersons(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Ask("Which colour?"), Report("A green poster.")))
	lead := co.Hire("Taylor", Plays(Ask("Anything else?"), Done, Done))
	whole := settled(co, lead, "Launch", Vars{"private": true})

	poster := settled(co, lisa, "Poster", Vars{"parentId": whole.ID})
	require.Equal(t, "Waiting for an answer from Olivia Owner.", poster.Card().Reason)
	whole.Comment("Only the poster.")
	co.Settle()
	require.Equal(t, "AWAITING_SUBTASKS", whole.Card().ReasonCode)
	poster.Comment("Green.")
	co.Settle()

	require.Contains(t, lead.LastPrompt(), "A green poster.")
	require.Equal(t, []string{"REVIEW", "REVIEW"}, co.Decisions(co.Owner))
}

func TestPartsOutliveTheirLead(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Hire("Lisa", Always(Ask("Which colour?"), Done))
	splits := Always(Together(assign("Lisa", "Poster"), wait), Ask("She asks for the colour."), declines)
	for name, end := range map[string]func(lead *Member, whole Task){
		"Stopped":    func(_ *Member, whole Task) { whole.Stop() },
		"Failed":     func(_ *Member, whole Task) { whole.Comment("Never mind.") },
		"Reassigned": func(_ *Member, whole Task) { whole.Update(Vars{"assigneeId": co.Owner.ID}) },
		"Archived":   func(lead *Member, _ Task) { lead.Archive() },
	} {
		lead := co.Hire(name, splits)
		whole := settled(co, lead, name)
		poster := part(co, whole, "Poster")
		require.Equal(t, "AWAITING_COLLEAGUE", poster.Card().ReasonCode, name)

		end(lead, whole)
		co.Settle()
		require.Equal(t, "Waiting for an answer from Olivia Owner.", poster.Card().Reason, name)
		poster.Comment("Green.")
		co.Settle()
		require.Contains(t, co.Decisions(co.Owner), "REVIEW", name)

		poster.SetStatus("DONE", "")
		whole.SetStatus("CANCELLED", "")
		require.Empty(t, co.Decisions(co.Owner), name)
	}
}

func TestANewLeadInheritsThePartsOfAPrivateTask(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	first := co.Hire("Taylor", Plays(Together(assign(pat.ID, "Hall"), assign(pat.ID, "Band"), wait)))
	next := co.Hire("Robin", leads(Together(withdraw("Band"), wait), Together(answer("Hall", "For 100."), wait)))
	whole := settled(co, first, "Launch", Vars{"private": true, "watcherIds": []string{pat.ID}})

	whole.Update(Vars{"assigneeId": next.AccountID})
	co.Settle()
	part(co, whole, "Hall").As(pat).Comment("For how many?")
	co.Settle()

	require.Contains(t, next.LastPrompt(), "For how many?")
	require.Equal(t, []string{"IN_PROGRESS", "OPEN", "CANCELLED"}, statuses(whole))
	whole.SetStatus("CANCELLED", "")
	require.Equal(t, []string{"CANCELLED", "CANCELLED", "CANCELLED"}, statuses(whole))
}

func TestAMemberWaitsUntilADateAtNoCostUnlessItIsWoken(t *testing.T) {
	t.Parallel()
	co := New(t)
	until := func(when string) Answer {
		return Call("wait", Vars{"until": when, "reason": "To see whether Kim has paid."})
	}
	lisa := co.Hire("Lisa", Plays(until("2027-03-09"), until("soon"), wait, until("2027-03-12"), until("2027-03-20T14:30"), Done))
	task := settled(co, lisa, "Follow up")
	for i, why := range []string{"in the future", "YYYY-MM-DD", "nothing to wait for"} {
		require.Contains(t, results(task)[i], why)
	}
	require.Contains(t, task.Card().Reason, "2027-03-12 09:00 CET")

	co.Pass(47*time.Hour - time.Minute)
	require.Len(t, lisa.Prompts(), 4)
	co.Pass(time.Minute)
	require.Contains(t, task.Card().Reason, "2027-03-20 14:30 CET")

	task.Comment("She has paid.")
	co.Settle()
	require.Equal(t, []string{"WAIT", "WAIT", "COMMENT", "REPORT"}, task.CommentKinds())
}
