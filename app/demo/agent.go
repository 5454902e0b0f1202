package demo

import (
	"context"
	"strings"

	"tenure/server/org/personal"
	"tenure/server/work/agentchat"
)

const agentRequest = "Have Jonas order more Sidama. It is running low."

// agentScriptFor is the script for the latest message to a person's own agent.
func agentScriptFor(opening string) []call {
	if _, latest, _ := strings.Cut(opening, "Answer their new message"); strings.Contains(latest, agentRequest) {
		return []call{
			do("create_task", "title", "Order more Sidama", "description", "Our stock is running low.", "assignee", "Jonas Ferreira", "priority", "HIGH",
				"rationale", "You asked me to, and Jonas keeps the green coffee stock."),
			say("Jonas has the task."),
		}
	}
	return []call{say("This is the sample company: I run on a script and **have not read your message**. With a real model, my answer would stand here.")}
}

// askAgent gives Maya an agent of her own, whose first change waits for her.
func (c company) askAgent(ctx context.Context) error {
	agent, err := personal.Save(ctx, c.tx, c.owner, personal.Input{
		BrandID: c.brandID, Name: "Organiser", Abilities: []personal.Ability{personal.ReadTasks, personal.ChangeTasks, personal.Colleagues},
	})
	if err == nil {
		_, err = agentchat.Start(ctx, c.tx, c.owner, agent.ID, agentRequest)
	}
	return err
}
