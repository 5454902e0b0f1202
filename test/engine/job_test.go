package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAMemberReadsAsksAndReportsOnEveryProtocol(t *testing.T) {
	t.Parallel()
	for _, protocol := range []string{"ANTHROPIC", "OPENAI_RESPONSES", "OPENAI_CHAT"} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			co := WithoutModel(t)
			co.SaveModel(Vars{"protocol": protocol})
			learner := co.Models.Cast(Learner, Always(Answer{Text: "NONE"}))
			read := Call("read_attachment", Vars{"name": "orders.csv"})
			read.Reasoning = "The figures are in the file."
			lisa := co.Hire("Lisa", Plays(TakeOn, read, Ask("Net or gross?"), Report("It is 42, net.")))
			upload := co.Owner.UploadFile(co.BrandID, "orders.csv", []byte("customer,amount\nKim,42\n"))

			task := co.Assign(lisa, "Add up the orders", Vars{"attachmentIds": []string{upload}})
			card := co.Owner.Follow(`subscription($id: ID!) { taskCard(taskId: $id) { state question report } }`, Vars{"id": task.ID})

			require.Equal(t, "Net or gross?", card.Until("state", "WAITING_FOR_REPLY").Get("question").String())
			require.Contains(t, lisa.LastPrompt(), "Kim,42")
			require.Equal(t, "IN_PROGRESS", task.Status())
			require.Equal(t, []string{"QUESTION"}, co.Decisions(co.Owner))

			task.Comment("Net, please.")

			require.Equal(t, "It is 42, net.", card.Until("state", "DONE").Get("report").String())
			require.Contains(t, lisa.LastPrompt(), "Net, please.")
			require.Equal(t, "IN_REVIEW", task.Status())
			require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
			require.Equal(t, []string{"PLAN", "QUESTION", "COMMENT", "REPORT"}, task.CommentKinds())

			task.SetStatus("DONE", "Thanks, @Lisa!")
			co.Settle()

			require.Empty(t, co.Decisions(co.Owner))
			require.Len(t, lisa.Prompts(), 4)
			require.Len(t, learner.Prompts(), 2, "the answer, and the remark on the result")
			require.Greater(t, lisa.Get("costThisMonth").Get("costThisMonth").Float(), task.Get("card { cost }").Get("card.cost").Float(), "learning costs too")
		})
	}
}
