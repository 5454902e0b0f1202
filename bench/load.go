package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	callsPerMember = 20
	cardsPerTask   = 2
	// A person can have no more on one process.
	cardsPerViewer = 200
	thinkingTime   = 2 * time.Second
)

var complaint = regexp.MustCompile(`(?m)^.*level=(WARN|ERROR).*$`)

// crowd is tasks that all run at once on a slow model, with their cards open.
type crowd struct {
	work workload
	// released ends the hold on the first calls.
	released       chan struct{}
	inFlight, open atomic.Int32

	mu     sync.Mutex
	delays []time.Duration
}

// load runs on a process of its own, whose peak is therefore that of this part.
func (b *bench) load(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	c := &crowd{work: b.model.plan(memberCount, min(scaled(callsPerMember), callsPerMember), usualSteps), released: make(chan struct{})}
	calls := len(c.work.tasks())
	if err := errors.Join(b.letMembersWorkOn(ctx, callsPerMember), b.restart(binary.Env{"TENURE_SESSIONS": strconv.Itoa(calls)})); err != nil {
		return err
	}
	took, err := b.serveCrowd(ctx, c)
	if err != nil {
		return err
	}
	held, err := memoryOf(b.server.PID())
	if err != nil {
		return err
	}
	measure := fmt.Sprintf("%d model calls in flight, with %d open cards: ", calls, calls*cardsPerTask)
	problems := complaint.FindAllString(b.server.Output(), -1)
	if err := b.verifyStored(ctx, c.work); err != nil {
		problems = slices.Insert(problems, 0, err.Error())
	}
	if len(problems) == 0 {
		judge(measure+"errors", "None", true, "None in %d steps", c.work.steps())
	} else {
		judge(measure+"errors", "None", false, "%d, first: %.200s", len(problems), problems[0])
	}
	judge(measure+"peak memory", "≤ 500 MB", held.peak <= 500, "%.0f MB", held.peak)
	report("… from their release until the last card", "%.0f s, where the model alone takes %.0f s", took.Seconds(), usualSteps*thinkingTime.Seconds())
	report("… the model's answer to the card", "%s", spread(c.delays))
	return errors.Join(b.letMembersWorkOn(ctx, 1), b.awaitRetrospectives(ctx), b.restart(nil))
}

// serveCrowd holds the first calls until all are in flight and every card is open. It times the rest.
func (b *bench) serveCrowd(ctx context.Context, c *crowd) (time.Duration, error) {
	tasks := c.work.tasks()
	viewers, err := b.inviteViewers(ctx, (len(tasks)*cardsPerTask+cardsPerViewer-1)/cardsPerViewer)
	if err != nil {
		return 0, err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, t := range tasks {
		t.think = func(int, []byte) { c.think(ctx) }
	}
	for i, own := range c.work {
		group.Go(func() error {
			if err := b.assign(ctx, b.members[i], own...); err != nil {
				return err
			}
			for card := range len(own) * cardsPerTask {
				viewer := viewers[(i*len(own)*cardsPerTask+card)/cardsPerViewer]
				group.Go(func() error { return c.follow(ctx, viewer, own[card/cardsPerTask]) })
			}
			return nil
		})
	}
	var began time.Time
	group.Go(func() error {
		defer close(c.released)
		defer func() { began = time.Now() }()
		return b.await(ctx, "all calls and cards at once", func() (bool, error) {
			return int(c.inFlight.Load()) >= len(tasks) && int(c.open.Load()) == len(tasks)*cardsPerTask, nil
		})
	})
	err = group.Wait()
	return time.Since(began), err
}

func (c *crowd) think(ctx context.Context) {
	c.inFlight.Add(1)
	defer c.inFlight.Add(-1)
	select {
	case <-c.released:
		time.Sleep(thinkingTime)
	case <-ctx.Done():
	}
}

func (c *crowd) follow(ctx context.Context, viewer *client.Client, t *task) error {
	delays, err := followCard(ctx, viewer, t, func() { c.open.Add(1) })
	c.mu.Lock()
	defer c.mu.Unlock()
	c.delays = append(c.delays, delays...)
	return err
}

func (b *bench) letMembersWorkOn(ctx context.Context, tasksAtOnce int) error {
	for _, who := range b.members {
		if err := b.updateMember(ctx, who, client.Vars{"parallelTasks": tasksAtOnce}); err != nil {
			return err
		}
	}
	return nil
}

// inviteViewers makes administrators, who see all of a card.
func (b *bench) inviteViewers(ctx context.Context, count int) (viewers []*client.Client, err error) {
	roles, err := b.company.Call(ctx, `query($b: ID) { roles(brandId: $b) { id key } }`, client.Vars{"b": b.company.BrandID})
	if err != nil {
		return nil, err
	}
	for i := range count {
		invitation, err := b.company.Call(ctx, `mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`, client.Vars{"in": client.Vars{
			"brandId": b.company.BrandID, "name": fmt.Sprint("Viewer ", i+1), "email": fmt.Sprintf("viewer%d@example.org", i+1), "roleId": roles.Get(`#(key=="admin").id`).String(),
		}})
		if err != nil {
			return nil, err
		}
		viewer := client.New(b.url)
		_, err = viewer.Call(ctx, `mutation($t: String!, $p: String!) { acceptInvitation(token: $t, password: $p) { id } }`,
			client.Vars{"t": invitation.Get("token").String(), "p": binary.Password})
		if err != nil {
			return nil, err
		}
		viewers = append(viewers, viewer)
	}
	return viewers, nil
}
