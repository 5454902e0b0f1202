package chaos_test

import (
	"context"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	cardFields = `{ state modelCalls cost report lastStep { tool } }`
	// A subscription that hears no signal reads again after this long.
	cardRefresh = 15 * time.Second
)

// followedCard is a task's live card in a browser that talks to one server.
type followedCard struct {
	fleet  *fleet
	taskID string
	// seen may be read once done is closed.
	seen []gjson.Result
	done chan struct{}
}

// follow subscribes again whenever the server is back, as the interface does.
func (f *fleet) follow(server int, taskID string) *followedCard {
	card := &followedCard{fleet: f, taskID: taskID, done: make(chan struct{})}
	ctx := f.t.Context()
	go func() {
		defer close(card.done)
		for ctx.Err() == nil && !card.listen(ctx, f.doors[server].Load()) {
			time.Sleep(50 * time.Millisecond)
		}
	}()
	return card
}

func (c *followedCard) listen(ctx context.Context, door *binary.Company) (ended bool) {
	feed, err := subscribeToCard(ctx, door, c.taskID)
	if err != nil {
		return false
	}
	defer feed.Close()
	for !ended {
		event, err := feed.Next(binary.Patience)
		if err != nil {
			return false
		}
		c.seen, ended = append(c.seen, event), event.Get("state").String() == "DONE"
	}
	return true
}

func subscribeToCard(ctx context.Context, door *binary.Company, taskID string) (*client.Subscription, error) {
	return door.Subscribe(ctx, `subscription($id: ID!) { taskCard(taskId: $id) `+cardFields+` }`, client.Vars{"id": taskID})
}

// requireRight holds that the card never went back, and ended as the task is stored.
func (c *followedCard) requireRight() {
	t := c.fleet.t
	t.Helper()
	select {
	case <-c.done:
	case <-time.After(binary.Patience):
		t.Fatal("a live card never showed the end of its task")
	}
	for i := 1; i < len(c.seen); i++ {
		require.GreaterOrEqual(t, c.seen[i].Get("modelCalls").Int(), c.seen[i-1].Get("modelCalls").Int())
	}
	stored, err := c.fleet.co.Call(t.Context(), `query($id: ID!) { task(id: $id) { card `+cardFields+` } }`, client.Vars{"id": c.taskID})
	require.NoError(t, err)
	require.JSONEq(t, stored.Get("card").Raw, c.seen[len(c.seen)-1].Raw)
}

// requireBothServersHearOfWork holds that cards move by the workers' signals, and not by reading again.
func (f *fleet) requireBothServersHearOfWork() {
	f.t.Helper()
	f.model.hold()
	taskID, err := f.co.Assign(f.t.Context(), f.hire("Last", 1)["Last 1"], "The last task")
	require.NoError(f.t, err)
	f.model.awaitHeld(1)
	var feeds []*client.Subscription
	refresh := time.Now().Add(cardRefresh)
	for server := range servers {
		feed, err := subscribeToCard(f.t.Context(), f.doors[server].Load(), taskID)
		require.NoError(f.t, err)
		defer feed.Close()
		first, err := feed.Next(binary.Patience)
		require.NoError(f.t, err)
		require.Equal(f.t, "WORKING", first.Get("state").String())
		feeds = append(feeds, feed)
	}
	f.model.release()
	for _, feed := range feeds {
		_, err := feed.Next(time.Until(refresh))
		require.NoError(f.t, err)
	}
}
