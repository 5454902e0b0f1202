package scenario

import (
	"github.com/tidwall/gjson"
)

// Agent is a person's own agent, with the prompts that its model has had.
type Agent struct {
	*Player
	ID, Name string

	co     *Company
	person *User
}

// AddAgent gives a person an agent. Names are unique in a test, also among the members.
func (co *Company) AddAgent(person *User, name string, fields ...Vars) *Agent {
	co.T.Helper()
	agent := &Agent{Player: co.Models.Cast(name, nil), Name: name, co: co, person: person}
	agent.ID = agent.save(Merge(fields...))
	return agent
}

// Update has its person change the agent.
func (a *Agent) Update(changes Vars) {
	a.co.T.Helper()
	a.save(Merge(changes, Vars{"id": a.ID}))
}

func (a *Agent) save(fields Vars) string {
	a.co.T.Helper()
	in := Merge(Vars{"brandId": a.co.BrandID, "name": a.Name}, fields)
	return a.person.Do(`mutation($in: AgentInput!) { saveAgent(input: $in) { id } }`, Vars{"in": in}).Get("id").String()
}

// Says is a model's answer in plain text, which ends an agent's run.
func Says(text string) Answer { return Answer{Text: text} }

// AgentChat is a conversation with an agent.
type AgentChat struct {
	ID string

	agent *Agent
}

// Begin starts a conversation, without waiting for the agent.
func (a *Agent) Begin(message string) AgentChat {
	a.co.T.Helper()
	started := a.person.Do(`mutation($a: ID!, $m: String!) { startAgentChat(agentId: $a, message: $m) { id } }`, Vars{"a": a.ID, "m": message})
	return AgentChat{started.Get("id").String(), a}
}

// Ask starts a conversation in which the model gives these answers, and waits until all is quiet.
func (a *Agent) Ask(message string, answers ...Answer) AgentChat {
	a.co.T.Helper()
	a.Becomes(Plays(answers...))
	chat := a.Begin(message)
	a.co.Settle()
	return chat
}

// Ask is the same for a further message.
func (c AgentChat) Ask(message string, answers ...Answer) {
	c.agent.co.T.Helper()
	c.agent.Becomes(Plays(answers...))
	c.agent.person.Do(`mutation($id: ID!, $m: String!) { continueAgentChat(id: $id, message: $m) { id } }`, Vars{"id": c.ID, "m": message})
	c.agent.co.Settle()
}

// Run reads the latest run.
func (c AgentChat) Run() gjson.Result {
	c.agent.co.T.Helper()
	return c.agent.person.Do(`query($id: ID!) { agentChat(id: $id) { runs { id state answer cost reason { code text }
		steps { tool detail failed action { id title state approval rationale problem reasons { code } fields { path value } task { id } } } } } }`,
		Vars{"id": c.ID}).Get("runs|@reverse|0")
}

// Action reads the latest action of the latest run.
func (c AgentChat) Action() gjson.Result {
	c.agent.co.T.Helper()
	return c.Run().Get("steps.#(action.id)#.action|@reverse|0")
}

// Approve approves that action, and waits until all is quiet.
func (c AgentChat) Approve() {
	c.agent.co.T.Helper()
	c.agent.person.Do(`mutation($id: ID!) { approveAgentAction(id: $id) { id } }`, Vars{"id": c.Action().Get("id").String()})
	c.agent.co.Settle()
}

// AllowAgents has the owner set what a role's agents may spend and reach.
func (co *Company) AllowAgents(roleKey, budget string, workspace ...string) {
	co.T.Helper()
	co.Owner.Do(`mutation($b: ID!, $r: ID!, $budget: Money!, $w: [String!]!) { setAgentAllowance(brandId: $b, roleId: $r, monthlyBudget: $budget, workspace: $w) { workspace } }`,
		Vars{"b": co.BrandID, "r": co.RoleID(roleKey), "budget": budget, "w": append([]string{}, workspace...)})
}
