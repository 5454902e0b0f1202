package prompt

// AgentSystem is the system prompt of a person's agent.
func AgentSystem(advisory bool) string { return render("agent.md", advisory) }

// Errand is a person's message to their agent, with all that the agent has to know.
type Errand struct {
	Now, Agent, Company, Person, Language string
	Instructions, Message                 string
	Systems                               []string
	Earlier                               []Exchange
}

// Exchange is an earlier message with its answer, and the records of what was done for it.
type Exchange struct {
	Message, Answer string
	Deeds           []string
}

// Send writes the first message of an agent's run.
func Send(errand Errand) string { return render("errand.md", errand) }
