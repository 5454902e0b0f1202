package recall_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

func TestKnowledgeIsFoundByItsMeaningAndEmbeddedOnce(t *testing.T) {
	t.Parallel()
	co := New(t)
	meanings := startEmbedder(co, 0)
	write(co, "Filthy sofa", "Brush it.")
	var manual strings.Builder
	for chapter := range 40 {
		fmt.Fprintf(&manual, "# Chapter %d\n%s\n", chapter, strings.Repeat("Tighten screws. ", 15))
	}
	manualID := write(co, "Manual", manual.String())
	require.Empty(t, search(co, "grubby settee"))

	id := co.SaveModel(meanings.input(nil))
	co.Settle()
	require.Equal(t, []string{"Filthy sofa"}, search(co, "grubby settee"))
	require.Empty(t, search(co, "submarine"))
	require.Equal(t, 40, meanings.times("Tighten"))
	require.Positive(t, co.Brand("budget { spent }").Get("budget.spent").Float())

	write(co, "Manual", manual.String()+"# Last\nOil hinges.", Vars{"id": manualID})
	write(co, "Dirty couch", "Wipe.")
	co.SaveModel(meanings.input(Vars{"id": id, "inputPrice": "2"}))
	co.Pass(time.Hour)
	require.ElementsMatch(t, []string{"Filthy sofa", "Dirty couch"}, search(co, "grubby settee"))
	require.Equal(t, 40, meanings.times("Tighten"), "unchanged passages keep their meaning")
	require.Equal(t, 1, meanings.times("grubby settee"), "a query is remembered")

	meanings.fails(llm.Unavailable)
	co.SaveModel(meanings.input(Vars{"id": id, "name": "other meanings"}))
	co.Settle()
	require.Equal(t, []string{"Filthy sofa"}, search(co, "brush"), "words serve while the provider is down")
	meanings.fails("")
	require.Empty(t, search(co, "grubby settee"), "the former model's vectors are not used")
	co.Pass(2 * time.Minute)
	require.Len(t, search(co, "grubby settee"), 2)
	require.Equal(t, 80, meanings.times("Tighten"))
}

func TestEmbeddingWaitsForSwitchAndBudgetAndPassesOverWhatIsRejected(t *testing.T) {
	t.Parallel()
	co := New(t)
	meanings := startEmbedder(co, 100)
	co.SaveModel(meanings.input(nil))
	co.UpdateSettings(Vars{"aiEnabled": false})
	write(co, "Filthy sofa", strings.Repeat("Filthy sofa. ", 70))
	write(co, "Taboo", "Something unspeakable.")
	write(co, "Dirty couch", "Wipe.")
	co.Pass(time.Minute)
	require.Equal(t, []string{"Dirty couch"}, search(co, "wipe"))

	co.UpdateBrand(Vars{"monthlyBudget": "0.0001"})
	co.UpdateSettings(Vars{"aiEnabled": true})
	co.Pass(time.Minute)
	require.Empty(t, search(co, "grubby settee"))
	require.Zero(t, meanings.times(""))

	co.UpdateBrand(Vars{"monthlyBudget": "5"})
	co.Pass(time.Minute)
	require.ElementsMatch(t, []string{"Filthy sofa", "Dirty couch"}, search(co, "grubby settee"))
	require.Equal(t, []string{"Taboo"}, search(co, "unspeakable"))

	spent := co.Brand("budget { spent reserved }").Raw
	co.Pass(time.Hour)
	require.Equal(t, spent, co.Brand("budget { spent reserved }").Raw)
	require.Equal(t, 1, meanings.times("Wipe."))
}

func TestAMemberPaysForTheMeaningOfItsLessonsAndGetsThemByIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	meanings := startEmbedder(co, 0)
	co.SaveModel(meanings.input(nil))
	lisa := co.Hire("Lisa", Plays(TakeOn, Ask("Which one?")))
	teach(co, lisa, "Filthy sofa: brush first.")
	co.Settle()
	require.Positive(t, lisa.Get("budget { spent }").Get("budget.spent").Float())

	task := co.Assign(lisa, "Grubby settee")
	co.Settle()

	require.Contains(t, lisa.LastPrompt(), "brush first")
	require.Equal(t, []string{"Filthy sofa: brush first."}, Strings(task.Get("appliedLessons { text }").Get("appliedLessons.#.text")))
}
