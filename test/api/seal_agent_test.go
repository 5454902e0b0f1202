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
	f.Owner.Do(`mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }`, Vars{
		"id": f.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
			Vars{"in": Vars{"brandId": f.BrandID, "name": word + " bell", "baseUrl": f.shop.URL}}).Get("id").String(),
		"form": Vars{"name": "ring", "title": "Ring", "method": "POST", "path": "/ring", "parameters": []Vars{{"name": "text", "in": "BODY", "type": "STRING"}}},
	})
	f.AllowAgents("admin", "5", word+"-bell:ring")
	talker, maker := f.AddAgent(f.Owner, word+" talker", Vars{"instructions": word}), f.AddAgent(f.Owner, word+" maker")
	f.ids["agent"], f.ids["spare agent"] = talker.ID, f.AddAgent(f.Owner, word+" spare").ID
	talker.Becomes(Always(Call("find_tasks", Vars{"query": word}), Says(word)))
	maker.Becomes(Always(Call("invoke_operation", Vars{"operation": "ring", "arguments": Vars{"text": word}, "rationale": word}), Says(word)))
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
