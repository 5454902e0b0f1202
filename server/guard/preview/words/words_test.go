package words_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/guard/preview/words"
)

func TestLine(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"HTTPStatus_line2": "http status line 2", "itemIDs": "item ids", "filter[COST-RATE]": "filter cost rate",
		"Gro\u0308ße": "groesse", "ｗａｇｅ": "wage", "--": "",
	} {
		require.Equal(t, want, words.Line(name))
	}
}
