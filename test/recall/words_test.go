package recall_test

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/base/db"
	"tenure/server/guard/meter"
	"tenure/server/work/recall"
	. "tenure/test/scenario"
)

func TestKnowledgeIsFoundByItsWordsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	co := New(t)
	write(co, "Shipping", "We deliver orders within three days. The customer gets a tracking link.")
	write(co, "Kündigungen", "Die Frist für Verträge steht auf der Rückseite. Steuern fallen nicht an. Viele Gruesse!")
	write(co, "Café", "A customer may order coffee. Machine XK-200 makes it.")
	write(co, "Samples", "A customer may order swatches.")
	write(co.OtherBrand("Rival", "Rita"), "Secret shipping", "We deliver tracking links.")

	for query, want := range map[string]string{
		"delivered":                     "Shipping",
		"KUENDIGUNG":                    "Kündigungen",
		"Ku\u0308ndigung":               "Kündigungen",
		"Vertrag":                       "Kündigungen",
		"Steuer":                        "Kündigungen",
		"Grüße":                         "Kündigungen",
		"cafe":                          "Café",
		"xk 200":                        "Café",
		`'tracking' & !(x | y):* \ <->`: "Shipping",
	} {
		require.Equal(t, []string{want}, search(co, query), query)
	}
	for _, query := range []string{"the der fuer die on", "?!", "submarine"} {
		require.Empty(t, search(co, query), query)
	}
	require.Equal(t, "Kündigungen", search(co, "customer order Frist")[0], "one rare word outweighs two common ones")
}

func TestAShelfKeepsItsScopesAndGivesOneHitForEachSource(t *testing.T) {
	t.Parallel()
	co := New(t)
	change := func(do func(tx *db.Tx) error) { require.NoError(t, co.DB.Write(t.Context(), do)) }
	put := func(shelf, id, scope string, passages ...string) {
		change(func(tx *db.Tx) error {
			return recall.Put(t.Context(), tx, recall.Source{BrandID: co.BrandID, ShelfID: shelf, ID: id, Scope: scope, Passages: passages})
		})
	}
	index := recall.NewIndex(co.DB, meter.Meter{}, slog.Default())
	find := func(text string, scopes ...string) []recall.Hit {
		hits, err := index.Search(t.Context(), co.DB.Read(), recall.Query{ShelfID: "here", Text: text, Scopes: scopes})
		require.NoError(t, err)
		return hits
	}
	put("here", "general", "", "oak", "oak desk", "", "the", "\x00\xff"+strings.Repeat("x", 5000))
	put("here", "kim's", "kim", "oak chair")
	put("there", "far", "", "oak desk")

	require.Equal(t, []recall.Hit{{SourceID: "general", Passage: "oak desk"}}, find("oak desks "+strings.Repeat("and so on ", 50_000), "lee"))
	require.Len(t, find("oak", "lee", "kim"), 2)

	put("here", "general", "", "beech desk")
	change(func(tx *db.Tx) error { return recall.Remove(t.Context(), tx, "kim's") })
	require.Empty(t, find("oak", "kim"))
	require.Len(t, find("beech"), 1)

	var planks []string
	for i := range 2001 {
		planks = append(planks, "plank "+strconv.Itoa(i))
	}
	put("here", "planks", "", planks...)
	require.Len(t, find("beech plank"), 2)
	hits, err := index.Search(t.Context(), co.DB.Read(), recall.Query{ShelfID: "here", Text: "beech plank", Generous: true})
	require.NoError(t, err)
	require.Equal(t, []recall.Hit{{SourceID: "general", Passage: "beech desk"}}, hits, "a large shelf's common word is left out")
}
