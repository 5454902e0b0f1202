//go:build linux

package limits_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// shape makes values of any size for one kind of input.
type shape struct {
	of func(size int) any
	// far is a size that still fits a request, so that the field's own check meets it.
	far int
}

var (
	number = shape{func(n int) any { return n }, math.MaxInt32}
	// Each letter takes two bytes, so that a limit which counts bytes shows.
	text = shape{func(n int) any { return strings.Repeat("ä", n) }, 500_001}
	key  = shape{func(n int) any { return strings.Repeat("k", n) }, 1_000_000}
	mail = shape{func(n int) any { return strings.Repeat("k", n-len("@example.org")) + "@example.org" }, 1_000_000}
	cron = shape{func(n int) any {
		return "0 " + strings.Repeat("0", 1-n%2) + "8" + strings.Repeat(",8", (n-9)/2) + " * * *"
	}, 1_000_000}
	entry = shape{func(n int) any { return []any{text.of(n)} }, text.far}
	lines = list("entry %d")
	mails = list("k%d@example.org")
	hosts = list("d%d.example")
	ids   = list("01ARZ3NDEKTSV4RRFFQ%07d")
)

func list(format string) shape {
	return shape{func(n int) any { return numbered(n, format) }, 30_000}
}

func numbered(count int, format string) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprintf(format, i)
	}
	return all
}

// objects is a list of inputs, in whose JSON %d is the entry's number.
func objects(format string) shape {
	return shape{func(n int) any { return json.RawMessage("[" + strings.Join(numbered(n, format), ",") + "]") }, 15_000}
}

// padded is a text with a given start, which letters fill up.
func padded(start string) shape {
	return shape{func(n int) any { return start + strings.Repeat("k", n-len(start)) }, 1_000_000}
}

// value is one limit of one argument.
type value struct {
	// row is its place in docs/limits.md.
	row        string
	call, path string
	shape      shape
	limit      int
	// back is where the answer gives the value again, if it does.
	back string
}

func (c *caller) tryValue(t *testing.T, v value) {
	requireStated(t, v.row, v.limit)

	for _, size := range []int{v.limit + 1, v.shape.far} {
		var answer client.Response
		c.cheaply(t, func() { answer = c.send(t, v.call, v.path, v.shape.of(size), v.back) })
		message := requireRefusal(t, answer, "INVALID")
		require.Contains(t, strings.ReplaceAll(message, ",", ""), strconv.Itoa(v.limit), "the message names the limit")
		require.Contains(t, strings.Split(v.path, "."), answer.Refusal().Field, "the refusal lands on its field")
	}

	answer := c.send(t, v.call, v.path, v.shape.of(v.limit), v.back)
	require.Nil(t, answer.Refusal(), "at the limit")
	if v.back != "" {
		sent, err := json.Marshal(v.shape.of(v.limit))
		require.NoError(t, err)
		require.True(t, sameValues(sent, answer.Get("data.*."+v.back)), "it came back changed: %.300s", answer.Body)
	}
}

// sameValues lets a list come back in another order.
func sameValues(sent []byte, back gjson.Result) bool {
	sorted := func(value gjson.Result) (texts []string) {
		for _, item := range value.Array() {
			texts = append(texts, item.String())
		}
		slices.Sort(texts)
		return texts
	}
	return slices.Equal(sorted(gjson.ParseBytes(sent)), sorted(back))
}
