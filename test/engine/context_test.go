package engine_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

var summary = Answer{Text: "So far, the total is 1234."}

// filling is an answer after which a context of 200,000 tokens has no room for another.
func filling(answer Answer) Answer {
	answer.Usage = &llm.Usage{Input: 195_000, Output: 10}
	return answer
}

func TestAFullContextGoesOnWithASummaryAndTheRecords(t *testing.T) {
	t.Parallel()
	co := New(t)
	summariser := co.Models.Cast(Summariser, Plays(Answer{Text: "The total is 1234, and the file is written."}))
	write := Call("write_file", Vars{"name": "sums.pdf", "content": "1234"})
	lisa := co.Hire("Lisa", Plays(calculate("1200 + 34"), filling(write), Done))

	task := finish(co, lisa, "Add up")

	require.Contains(t, summariser.LastPrompt(), "1200 + 34")
	renewed := lisa.Prompts()[2]
	require.Len(t, renewed.Messages, 1)
	require.Contains(t, renewed.Text(), "Add up")
	require.Contains(t, renewed.Text(), "The total is 1234")
	require.Regexp(t, `write_file .* → refused`, renewed.Text(), "the records contradict a false summary")
	require.Len(t, results(task), 3)
}

func TestWorkGoesOnFromTheRecordsIfNoSummaryCanBeHad(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Plays(fails(llm.Rejected)))
	lisa := co.Hire("Lisa", Plays(filling(calculate("1200 + 34")), Done))

	task := finish(co, lisa, "Add up")

	require.Contains(t, lisa.LastPrompt(), "→ 1234")
	requireCard(t, task, "DONE", "")
}

func TestAnotherModelOrInstructionStartsANewConversation(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Plays(summary, summary))
	thought := Ask("Which year?")
	thought.Reasoning = "A thought that only this provider takes back."
	lisa := co.Hire("Lisa", Plays(thought, Ask("Which month?"), Ask("Which day?"), Done))
	task := finish(co, lisa, "Add up")
	answer := func(text string) modelserver.Prompt {
		task.Comment(text)
		co.Settle()
		prompts := lisa.Prompts()
		require.Contains(t, lisa.LastPrompt(), text)
		return prompts[len(prompts)-1]
	}

	co.SaveModel(Vars{"id": co.ModelID, "inputPrice": "3"})
	require.Equal(t, 1, answer("The year 2026.").Turn(), "a new price changes nothing that the model sees")

	co.SaveModel(Vars{"id": co.ModelID, "protocol": "OPENAI_RESPONSES"})
	moved := answer("In April.")
	require.Equal(t, llm.OpenAIResponses, moved.Protocol)
	require.Zero(t, moved.Turn())
	require.Contains(t, moved.Text(), summary.Text)

	lisa.Update(Vars{"tone": "Like a pirate"})
	instructed := answer("The first.")
	require.Contains(t, instructed.System, "Like a pirate")
	require.Zero(t, instructed.Turn())
}

func TestAContextThatIsSmallerThanItsSettingGetsSmallerPages(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.SaveModel(Vars{"baseUrl": co.Models.AddServer(modelserver.Options{ContextTokens: 6000})})
	co.Models.Cast(Summariser, Always(summary))
	lisa := co.Hire("Lisa", Always(read("ledger.txt"), Done))

	task := finish(co, lisa, "Read", attached(co, "ledger.txt", ledger(2000)))

	requireCard(t, task, "DONE", "")
	require.Contains(t, lisa.LastPrompt(), "Order 00000")
}

func TestAnOversizedPromptIsNeverSentAgain(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", func(context.Context, modelserver.Prompt) Answer { return fails(llm.ContextFull) })

	task := finish(co, lisa, "Read", Vars{"description": string(ledger(1000))})

	requireCard(t, task, "FAILED", "CONTEXT_TOO_SMALL")
	prompts := lisa.Prompts()
	require.Greater(t, len(prompts), 1)
	for i, later := range prompts[1:] {
		require.Less(t, later.Bytes, prompts[i].Bytes)
	}
	require.Equal(t, "0.00", task.Card().Cost)
}

func TestAShortPromptThatDoesNotFitIsSentOnce(t *testing.T) {
	t.Parallel()
	co := New(t)

	task := finish(co, co.Hire("Lisa", Plays(fails(llm.ContextFull))), "Add up")

	requireCard(t, task, "FAILED", "CONTEXT_TOO_SMALL")
}

func TestSummariesGoToTheirOwnModelUnlessTheMemberHasOne(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Owner.Do(`mutation($id: ID) { assignModel(useCase: SUMMARY, modelId: $id) { id } }`, Vars{"id": co.SaveModel(Vars{"name": "cheap"})})
	summariser := co.Models.Cast(Summariser, Plays(summary, summary))
	lisa := co.Hire("Lisa", Plays(filling(TakeOn), Done))
	tom := co.Hire("Tom", Plays(filling(TakeOn), Done), Vars{"modelId": co.SaveModel(Vars{"name": "in-house"})})

	finish(co, lisa, "Add up")
	finish(co, tom, "Add up")

	require.Equal(t, "stand-in", lisa.Prompts()[1].Model)
	require.Equal(t, "cheap", summariser.Prompts()[0].Model)
	require.Equal(t, "in-house", tom.Prompts()[1].Model)
	require.Equal(t, "in-house", summariser.Prompts()[1].Model)
}
