package recall

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil {
		os.Exit(1)
	}
	m.Run()
}

func towards(parts ...float32) vector { return vectorOf(quantise(parts)) }

func ranked(found matches, shelf []shelved, limit int) []string {
	usual := found.addMeaning(shelf, Query{Scopes: []string{""}, Meaning: Meaning{"key", towards(1, 0, 0)}})
	return varied(found.best(limit+spares), usual, limit)
}

func TestNearCopiesMakeRoomAndOtherScopesStayOut(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{"best", "other", "copy"}, ranked(nil, []shelved{
		{"best", "1", "", towards(1, 1, 0)},
		{"copy", "2", "", towards(1, 1.1, 0)},
		{"other", "3", "", towards(1, 0, 1.5)},
		{"far", "4", "", towards(0, 1, 1)},
		{"of another size", "5", "", towards(1, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"scoped", "6", "kim", towards(1, 0, 0)},
	}, 10))
}

func TestWhereAllIsCloseOnlyWhatStandsOutIsFound(t *testing.T) {
	t.Parallel()
	shelf := []shelved{{"closest", "closest", "", towards(1, 0.2, 0)}}
	for i := range crowd {
		shelf = append(shelf, shelved{fmt.Sprint(i), fmt.Sprint(i), "", towards(1, 0, 0.7)})
	}
	require.Equal(t, []string{"closest", "7"}, ranked(matches{{id: "7", sourceID: "7", score: 0.3}}, shelf, 10))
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
