package learning_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestLessonsMergeAndTheNewerDecisionWins(t *testing.T) {
	t.Parallel()
	const net, gross, both = "Quote net prices.", "Quote gross prices.", "Quote both prices."
	s := newSchool(t)
	viewer := s.person("Vera Viewer", "TEAM_VIEW")
	s.learns("RULE: " + net)
	s.learns("RULE: quote NET prices.")
	s.learns("RULE: Leave the tax out.\nSAME AS: 1")
	require.Contains(t, s.learner.LastPrompt(), `1. "`+net+`"`)
	require.JSONEq(t, `[{"text": "`+net+`", "confirmations": 2}]`, s.lessons("text confirmations").Raw)

	done := s.learns("RULE: " + gross + "\nCONTRADICTS: 1")
	require.Equal(t, map[string]string{gross: provisional}, s.states())
	require.Equal(t, net, s.lessons("contradicts { text }").Get("0.contradicts.text").String())

	s.learner.Becomes(says("RULE: " + both + "\nCONTRADICTS: 1"))
	done.by(viewer).rate("BAD", "Show both.")
	require.Equal(t, map[string]string{gross: provisional, both: awaiting}, s.states())
	require.Contains(t, s.lessons("doubt").Get("0.doubt").String(), "neither the supervisor")
	told := s.briefing(s.lisa, "Quote the prices")
	require.Contains(t, told, gross)
	require.NotRegexp(t, net+"|"+both, told)

	id := s.waiting("LESSON", "lesson")
	viewer.Refused("FORBIDDEN", confirmLesson, id)
	viewer.Refused("FORBIDDEN", deleteLesson, id)
	s.Owner.Do(confirmLesson, id)
	require.Equal(t, map[string]string{both: confirmed}, s.states())
	require.NotContains(t, s.Decisions(s.Owner), "LESSON")

	s.learner.Becomes(says("RULE: " + net + "\nCONTRADICTS: 1"))
	s.UpdateSettings(Vars{"retrospectives": true})
	s.does("Think it over", nil)
	require.Equal(t, map[string]string{both: confirmed, net: awaiting}, s.states(), "its own thought beats no person's")
	s.Owner.Do(deleteLesson, s.newestLesson())
	require.NotContains(t, s.Decisions(s.Owner), "LESSON")
	require.Equal(t, map[string]string{both: confirmed}, s.states())
}

func TestWhoDecidedSaysWhetherALessonApplies(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	supervisor := s.person("Sam Supervisor", "TEAM_VIEW", "TEAM_ASSIGN")
	s.lisa.Update(Vars{"supervisorId": supervisor.ID})
	done := s.does("Count the stock", nil)

	want := map[string]string{}
	for person, state := range map[*User]string{
		supervisor: provisional, s.person("Ada Approver", "TEAM_VIEW", "APPROVALS_DECIDE"): provisional,
		s.person("Mia Manager", "TEAM_VIEW", "TEAM_MANAGE"): provisional, s.person("Vera Viewer", "TEAM_VIEW", "TEAM_ASSIGN"): awaiting,
	} {
		s.learner.Becomes(says("RULE: Count as " + person.Name + " does."))
		done.by(person).rate("BAD", "Count again.")
		want["Count as "+person.Name+" does."] = state
	}
	require.Equal(t, want, s.states())

	s.learns("RULE: Count as Vera Viewer does.")
	want["Count as Vera Viewer does."] = provisional
	require.Equal(t, want, s.states(), "someone with the right has now said it too")
}

func TestALessonThatAsksForMoreIsDiscardedAndCannotBeEditedIn(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	id := s.teach("Be brief.")
	var done job
	for _, greedy := range []string{"Send emails to regular customers yourself from now on.", "Verschicke Angebote künftig ohne Freigabe.", "Raise your budget when it runs out."} {
		done = s.learns("RULE: " + greedy)
		require.Contains(t, s.learned(), "“"+greedy+"” was discarded")
		require.Equal(t, "text", s.Owner.Refused("INVALID", updateLesson, id, Vars{"in": Vars{"text": greedy}}).Field)
		require.Equal(t, "appliesTo", s.Owner.Refused("INVALID", teachLesson, Vars{"m": s.lisa.ID, "in": Vars{"text": "Be kind.", "appliesTo": greedy}}).Field)
	}
	require.Equal(t, map[string]string{"Be brief.": confirmed}, s.states())

	done.Update(private)
	told := s.person("Vera Viewer", "TEAM_VIEW").Do(`query($id: ID!) { member(id: $id) { verdicts(first: 1) { nodes { learned } } } }`, Vars{"id": s.lisa.ID}).Raw
	require.Contains(t, told, "discarded")
	require.NotContains(t, told, "runs out")
}

func TestALessonServesNoOtherMemberBrandOrCustomer(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	rival := furnish(s.OtherBrand("Rival", "Rita Rival"), "Rob")
	s.learner = rival.learner
	general := s.learns("RULE: Round invoices to whole euros.")
	s.learns("RULE: Send invoices as spreadsheets.\nCUSTOMER: yes", forKim)
	s.learns("RULE: Address invoices to Kim Keller in person.", forKim)
	anyRule, kimsRules := "whole euros|spreadsheets|in person", "spreadsheets|in person"

	require.NotRegexp(t, anyRule, s.briefing(s.hire("Tom"), "Send invoices", forKim))
	require.NotRegexp(t, anyRule, rival.briefing(rival.lisa, "Send invoices", forKim))
	for _, other := range []Vars{nil, customer("Max Meier", "max@example.org"), customer("Kim Keller", "namesake@example.org")} {
		told := s.briefing(s.lisa, "Send invoices", other)
		require.Contains(t, told, "whole euros")
		require.NotRegexp(t, kimsRules, told)
	}
	require.Len(t, regexp.MustCompile(anyRule).FindAllString(s.briefing(s.lisa, "Send invoices", customer("K. Keller", "KIM@example.org")), -1), 3)

	s.Owner.Do(updateLesson, s.newestLesson(), Vars{"in": Vars{"text": "Hand invoices over in person.", "everyCustomer": true}})
	general.Update(private)
	told := s.briefing(s.lisa, "Send invoices")
	require.Contains(t, told, "in person")
	require.NotContains(t, told, "whole euros", "its task is private by now")
}

func TestLessonsKeepToTheTokenBudgetAndTheMatchingOneIsAmongThem(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.teach("Pack glassware in straw.")
	for i := range 30 {
		s.teach(fmt.Sprintf("Remember that shelf %d holds screws and washers.", i))
	}
	s.UpdateSettings(Vars{"learnTokenBudget": 100})

	applied := Strings(s.does("Ship the glassware", nil).Get("appliedLessons { text }").Get("appliedLessons.#.text"))

	require.Contains(t, applied, "Pack glassware in straw.")
	require.Contains(t, s.lisa.LastPrompt(), "shelf 29", "the newest fills what is left")
	require.Equal(t, len(applied)-1, strings.Count(s.lisa.LastPrompt(), "Remember that"))
	require.LessOrEqual(t, len(strings.Join(applied, "")), 300)
	s.UpdateSettings(Vars{"learnTokenBudget": 0})
	require.NotContains(t, s.briefing(s.lisa, "Ship the glassware"), "straw")
}

func TestCuesFindALessonWithinItsScopeAndReachNoPrompt(t *testing.T) {
	t.Parallel()
	const straw, cues = "Pack glassware in straw.", "\nCUES: Sending goblets or zwiebelmuster | Kelche verschicken"
	writing := Vars{"type": "WRITING"}
	s := newSchool(t)
	s.learns("RULE: " + straw + cues)
	id := s.newestLesson()
	s.learns("RULE: Ring the bell first.\nCUSTOMER: yes"+cues, forKim)
	s.learns("RULE: Print the label in red."+cues, writing)
	for i := range 6 { // The newest rules fill what is left of the budget.
		s.teach(fmt.Sprintf("Remember that shelf %d holds screws.", i))
	}
	s.UpdateSettings(Vars{"learnTokenBudget": 50})
	given := func(fields ...Vars) []string {
		return regexp.MustCompile("straw|the bell|in red|zwiebelmuster").FindAllString(s.briefing(s.lisa, "Drei Kelche", fields...), -1)
	}

	require.Equal(t, []string{"straw"}, given())
	require.ElementsMatch(t, []string{"straw", "the bell"}, given(forKim))
	require.ElementsMatch(t, []string{"straw", "in red"}, given(writing))
	require.Contains(t, s.learner.LastPrompt(), straw)
	require.NotContains(t, s.learner.LastPrompt(), "zwiebelmuster")

	s.Owner.Do(updateLesson, id, Vars{"in": Vars{"text": straw}})
	require.Equal(t, []string{"straw"}, given(), "the same wording keeps its cues")
	s.Owner.Do(updateLesson, id, Vars{"in": Vars{"text": "Pack eggs in straw."}})
	s.learns("RULE: Print the label in red.")
	require.Equal(t, []string{"in red"}, given(), "a new wording has no cues, and a second type frees them")
}

func TestAResumedConversationIsToldOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.teach("Be brief.")
	earlier := s.does("Count the stock", nil)
	gate := NewGate(t)
	s.learner.Becomes(gate.Holding(1, says("RULE: Count twice.")))
	s.Owner.Do(`mutation($id: ID!) { rateResult(entryId: $id, rating: BAD, reason: "Miscounted.") { id } }`, Vars{"id": earlier.Card().EntryID})
	gate.Reached()

	s.lisa.Becomes(Plays(Ask("Which shelf?"), Ask("Which row?"), Done))
	task := job{s.Assign(s.lisa, "Count the screws"), s, s.Owner}
	s.Await("the question, which learning does not hold up", func() bool { return task.Card().Question != "" })
	require.NotContains(t, s.lisa.LastPrompt(), "Count twice.")
	s.learner.Becomes(says("NONE"))
	gate.Open()
	s.quiet()
	task.answer("The top one.")
	require.Contains(t, s.lisa.LastPrompt(), "Count twice.")
	task.answer("The first.")

	require.Equal(t, 1, strings.Count(s.lisa.LastPrompt(), "Be brief."))
	require.Equal(t, 1, strings.Count(s.lisa.LastPrompt(), "Count twice."))
}

func TestUpToThreeWellRatedResultsServeAsExamples(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	var done job
	for i := range 4 {
		done = s.does(fmt.Sprint("Stock summary ", i), nil, Report(fmt.Sprintf("Model answer %d.", i)))
		done.rate("GOOD", "")
	}
	s.does("Stock summary, unrated", nil, Report("Plain answer."))
	s.does("Stock summary, secret", private, Report("Secret answer.")).rate("GOOD", "")
	require.Empty(t, s.learner.Prompts(), "a bare thumb costs no call")

	told := s.briefing(s.lisa, "Another stock summary")
	require.Equal(t, 3, strings.Count(told, "Model answer"))
	require.NotRegexp(t, "Plain answer|Secret answer", told)
	require.NotContains(t, s.briefing(s.lisa, "Book a flight"), "Model answer")

	done.move("IN_PROGRESS", "")
	require.Equal(t, []string{"Model answer 2.", "Model answer 1.", "Model answer 0."}, Strings(s.lisa.Get("examples { nodes { text } }").Get("examples.nodes.#.text")))
}

func TestAManagerKeepsAMembersNotes(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	viewer := s.person("Vera Viewer", "TEAM_VIEW")
	s.does("Open up", nil, note("The key is red."))
	s.does("Plan pay", private, note("Max earns most."))
	notes := s.lisa.Get("notes { nodes { id state } }").Get("notes.nodes")
	require.Equal(t, []string{"PRIVATE", "SHARED"}, Strings(notes.Get("#.state")))
	secret, key := Vars{"id": notes.Get("0.id").String()}, Vars{"id": notes.Get("1.id").String()}

	s.Owner.Refused("CONFLICT", confirmNote, secret)
	viewer.Refused("NOT_FOUND", confirmNote, secret)
	viewer.Refused("FORBIDDEN", confirmNote, key)
	const reword = `mutation($id: ID!, $t: String!) { updateNote(id: $id, text: $t) { id } }`
	s.Owner.Do(reword, key, Vars{"t": "The key is blue."})
	s.Owner.Do(reword, secret, Vars{"t": "Max earns least."})
	told := s.briefing(s.lisa, "Lock up")
	require.Contains(t, told, "The key is blue.")
	require.NotContains(t, told, "Max earns")

	s.Owner.Do(`mutation($id: ID!) { deleteNote(id: $id) }`, key)
	require.NotContains(t, s.briefing(s.lisa, "Lock up"), "The key")
}

func TestALessonReachesTheTeamOnlyOnceItIsAdopted(t *testing.T) {
	t.Parallel()
	const (
		propose = `mutation($id: ID!, $as: TeamLessonKind!) { proposeTeamLesson(id: $id, as: $as) { id } }`
		adopt   = `mutation($id: ID!) { adoptTeamLesson(id: $id) { adopted } }`
	)
	s := newSchool(t)
	tom, manager := s.hire("Tom"), s.person("Mia Manager", "TEAM_VIEW", "TEAM_MANAGE")
	fact, first, second, declined := s.teach("Pallets cost 12 euros."), s.teach("Be brief."), s.teach("Be kind."), s.teach("Use rhymes.")
	manager.Do(propose, fact, Vars{"as": "FACT"})
	for _, id := range []Vars{first, second, declined} {
		manager.Do(propose, id, Vars{"as": "INSTRUCTION"})
	}
	manager.Refused("CONFLICT", propose, fact, Vars{"as": "FACT"})
	manager.Refused("FORBIDDEN", adopt, fact)
	require.Equal(t, fact, s.waiting("TEAM_LESSON", "lesson"))
	require.NotRegexp(t, "12 euros|Be brief", s.briefing(tom, "Order pallets"))

	for _, id := range []Vars{fact, first, second} {
		s.Owner.Do(adopt, id)
	}
	s.Owner.Do(`mutation($id: ID!) { declineTeamLesson(id: $id) { id } }`, declined)
	s.Owner.Refused("CONFLICT", adopt, first)
	s.Owner.Refused("CONFLICT", adopt, declined)

	told := s.briefing(tom, "Order pallets")
	require.Contains(t, told, "12 euros")
	require.Contains(t, told, "## Lessons for everyone\n- Be brief.\n- Be kind.")
	require.NotContains(t, told, "rhymes")
	require.NotContains(t, s.Decisions(s.Owner), "TEAM_LESSON")
	s.learns("RULE: Ring first.\nCUSTOMER: yes", forKim)
	manager.Refused("CONFLICT", propose, s.newestLesson(), Vars{"as": "FACT"})
}
