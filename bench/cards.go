package main

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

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

// followCard shows each card of a task to see, until one says that the work is done.
func followCard(ctx context.Context, viewer *client.Client, t *task, see func(card gjson.Result)) error {
	subscription, err := viewer.Subscribe(ctx, cardChanges, client.Vars{"id": t.id})
	if err != nil {
		return err
	}
	defer subscription.Close()
	defer context.AfterFunc(ctx, subscription.Close)()
	for {
		card, err := subscription.Next(2 * binary.Patience)
		if err != nil {
			return fmt.Errorf("follow a card: %w", err)
		}
		switch see(card); card.Get("state").String() {
		case "QUEUED", "WORKING":
		case "DONE":
			return nil
		default:
			return fmt.Errorf("a task has stopped: %s", card.Raw)
		}
	}
}

func (b *bench) followCards(ctx context.Context, tasks []*task) error {
	for _, t := range tasks {
		if err := followCard(ctx, b.company.Client, t, func(gjson.Result) {}); err != nil {
			return err
		}
	}
	return nil
}
