package api_test

import (
	"maps"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"agentId": "agent", "AgentInput.id": "spare agent", "Mutation.deleteAgent.id": "spare agent", "Query.agentChat.id": "agent chat",
		"Mutation.continueAgentChat.id": "agent chat", "Mutation.stopAgentChat.id": "agent chat", "Mutation.deleteAgentChat.id": "agent chat",
		"Mutation.approveAgentAction.id": "agent action", "Mutation.rejectAgentAction.id": "agent action", "Mutation.settleAgentAction.id": "unknown action",
	})
}

// addAgents gives the owner agents, with an answered conversation, a waiting action and one whose outcome is unknown.
func (f *furnished) addAgents(word string) {
	f.AllowAgents("admin", "5", word+"-shop:/notes")
	talker, maker := f.AddAgent(f.Owner, word+" talker", Vars{"instructions": word}), f.AddAgent(f.Owner, word+" maker")
	f.ids["agent"], f.ids["spare agent"] = talker.ID, f.AddAgent(f.Owner, word+" spare").ID
	talker.Becomes(Always(Call("find_tasks", Vars{"query": word}), Says(word)))
	maker.Becomes(Always(Call("invoke_operation", Vars{"operation": "addNote", "arguments": Vars{"text": word}, "rationale": word}), Says(word)))
	settled := func(agent *Agent) AgentChat {
		chat := agent.Begin(word)
		f.Settle()
		return chat
	}
	f.ids["agent chat"] = settled(talker).ID
	f.renew["agent action"] = func() string { return settled(maker).Action().Get("id").String() }
	f.ids["agent action"] = f.renew["agent action"]()
	unknown := settled(maker)
	unknown.Approve()
	f.ids["unknown action"] = unknown.Action().Get("id").String()
}
