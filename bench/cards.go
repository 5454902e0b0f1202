package main

import (
	"context"
	"fmt"
	"time"

	"tenure/server/base/db"
	"tenure/test/binary"
	"tenure/test/client"
)

// cardChanges asks for all that the interface's live card does.
const cardChanges = `subscription($id: ID!) { taskCard(taskId: $id) {
	entryId state since reason reasonCode question report cost costIsSelfReported modelCalls canStop canRequeue
	member { id account { id name isAI pictureUrl } }
	waitingEffect { id effect tool title summary state outcome problem bounce onItsOwn canDecide sentAt createdAt }
	lastStep { id tool arguments open failed reasoning }
} }`

// followCard follows a task's card until the work is done, and calls opened when the first has come. It
// returns the time from each later answer of the model until a card showed it.
func followCard(ctx context.Context, viewer *client.Client, t *task, opened func()) (delays []time.Duration, err error) {
	subscription, err := viewer.Subscribe(ctx, cardChanges, client.Vars{"id": t.id})
	if err != nil {
		return nil, err
	}
	defer subscription.Close()
	defer context.AfterFunc(ctx, subscription.Close)()
	for shown := -1; ; {
		card, err := subscription.Next(2 * binary.Patience)
		if err != nil {
			return nil, fmt.Errorf("follow a card: %w", err)
		}
		calls := int(card.Get("modelCalls").Int())
		if shown < 0 {
			opened()
		} else {
			delays = append(delays, db.Map(t.answered()[shown:calls], time.Since)...)
		}
		switch shown = calls; card.Get("state").String() {
		case "QUEUED", "WORKING":
		case "DONE":
			return delays, nil
		default:
			return nil, fmt.Errorf("a task has stopped: %s", card.Raw)
		}
	}
}

func (b *bench) followCards(ctx context.Context, tasks []*task) error {
	for _, t := range tasks {
		if _, err := followCard(ctx, b.company.Client, t, func() {}); err != nil {
			return err
		}
	}
	return nil
}
