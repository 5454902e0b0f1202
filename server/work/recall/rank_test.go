package recall

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/db"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil {
		os.Exit(1)
	}
	m.Run()
}

func towards(parts ...float32) vector { return vectorOf(quantise(parts)) }

func at(parts ...float32) placed { return placed{vector: towards(parts...)} }

func ranked(found matches, shelf []shelved, limit int) []string {
	held := shelfCopy{passages: shelf, centre: recentre(shelf)}
	found.addMeaning(held, Query{Scopes: []string{""}, Meaning: Meaning{"key", towards(1, 0, 0)}})
	return db.Map(varied(found.best(limit+spares), held.centre, limit), func(one match) string { return one.id })
}

func TestNearCopiesMakeRoomAndOtherScopesStayOut(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{"best", "other", "copy"}, ranked(nil, []shelved{
		{"best", "1", "", at(1, 1, 0)},
		{"copy", "2", "", at(1, 1.1, 0)},
		{"other", "3", "", at(1, 0, 1.5)},
		{"far", "4", "", at(0, 1, 1)},
		{"of another size", "5", "", at(1, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"scoped", "6", "kim", at(1, 0, 0)},
	}, 10))
}

func TestWhereAllIsCloseOnlyWhatStandsOutIsFound(t *testing.T) {
	t.Parallel()
	shelf := []shelved{{"closest", "closest", "", at(1, 0.2, 0)}}
	for i := range crowd {
		shelf = append(shelf, shelved{fmt.Sprint(i), fmt.Sprint(i), "", at(1, 0, 0.7)})
	}
	require.Equal(t, []string{"closest", "7"}, ranked(matches{{id: "7", sourceID: "7", score: 0.3}}, shelf, 10))
}

func TestWhatAShelfHasInCommonDoesNotDecide(t *testing.T) {
	t.Parallel()
	shelf := []shelved{{"commonplace", "commonplace", "", at(1, 0.8, 0)}, {"particular", "particular", "", at(1, 0, 0.9)}}
	require.Equal(t, []string{"commonplace"}, ranked(nil, shelf, 1))
	for i := range crowd {
		shelf = append(shelf, shelved{fmt.Sprint(i), fmt.Sprint(i), "", at(1, 1, 0)})
	}
	require.Equal(t, []string{"particular", "commonplace"}, ranked(nil, shelf, 10))
}

func TestOnlyAGenerousSearchTakesWhatStandsOutFaintly(t *testing.T) {
	t.Parallel()
	shelf := []shelved{{"faint", "faint", "", at(0.2, 0, 1)}, {"scoped", "scoped", "kim", at(1, 0, 0)}}
	for i := range crowd {
		shelf = append(shelf, shelved{fmt.Sprint(i), fmt.Sprint(i), "", at(0, 1, 0)})
	}
	require.Empty(t, ranked(nil, shelf, 10))
	var found matches
	found.addMeaning(shelfCopy{passages: shelf}, Query{Scopes: []string{""}, Meaning: Meaning{"key", towards(1, 0, 0)}, Generous: true})
	require.Len(t, found, 1)
	require.Equal(t, "faint", found[0].id)
}

func TestClosenessIsTheCosineSeenFromTheCentre(t *testing.T) {
	t.Parallel()
	c := centre{towards(1, 0, 0), 0.5}
	a, b := c.place(towards(1, 0, 0)), c.place(towards(0, 1, 0))
	require.InDelta(t, towards(0.5, 0, 0).cosine(towards(-0.5, 1, 0)), c.closeness(0, a, b), 0.01)
	require.InDelta(t, 1, c.closeness(1, b, b), 0.01)
}

func TestThePackedProductIsThePlainOne(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 40).Draw(t, "size")
		embeddings := rapid.SliceOfN(rapid.OneOf(rapid.Float32Range(-1, 1), rapid.Just[float32](1)), size, size)
		a, b := towards(embeddings.Draw(t, "a")...), towards(embeddings.Draw(t, "b")...)
		plain := 0
		for i := range a.parts {
			plain += (int(a.parts[i]) - zero) * (int(b.parts[i]) - zero)
		}
		require.Equal(t, float64(plain), a.dot(b))
	})
}
