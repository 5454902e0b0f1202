//go:build linux && slow

package limits_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEachCountIsReachedAndNotPassed(t *testing.T) {
	c := newCaller(t, start(t))
	for _, count := range []struct {
		row, call string
		// furnished are those that exist before.
		limit, furnished int
	}{
		{"Brand: Teams", "saveTeam", 200, 0},
		{"Brand: Teams", "saveRole", 100, 8},
		{"Brand: Members", "invitePerson", 500, 0},
		{"Brand: Channels", "saveChannel", 500, 1},
		{"Brand: Channels", "saveRoutine", 200, 0},
		{"Brand: Channels", "saveWebhook", 20, 0},
		{"Hiring: Templates", "saveTemplate", 100, 0},
		{"Agent: A person's agents", "saveAgent", 20, 1},
		{"Agent: A person's agents", "startAgentChat", 500, 0},
		{"Instruction: Instructions in a layer", "saveInstruction", 50, 0},
		{"Connection: Connections of a brand", "connectManually", 50, 1},
		{"Tickets: Categories", "saveCategory", 50, 1},
		{"Brand: Members", "hireMember", 500, 1},
		{"Installation: Brands", "saveModel", 50, 1},
		{"Installation: Brands", "createBrand", 100, 1},
	} {
		t.Run(count.call, func(t *testing.T) {
			requireStated(t, count.row, count.limit)
			for made := count.furnished; made < count.limit; made++ {
				require.Nil(t, c.send(t, count.call, "", nil, "").Refusal(), "number %d", made+1)
			}
			c.cheaply(t, func() {
				require.Contains(t, requireRefusal(t, c.send(t, count.call, "", nil, ""), "CONFLICT"), strconv.Itoa(count.limit))
			})
		})
	}
}
