//go:build linux

package limits_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var figure = regexp.MustCompile(`\d[\d,]*\d|\d`)

// requireStated holds that a row of docs/limits.md, named as "Area: input", has this figure.
func requireStated(t *testing.T, row string, limit int) {
	t.Helper()
	page, err := os.ReadFile("../../docs/limits.md")
	require.NoError(t, err)
	var area string
	for line := range strings.Lines(string(page)) {
		cells := strings.Split(line, "|")
		if len(cells) != 5 {
			continue
		}
		if named := strings.Trim(cells[1], " *"); named != "" {
			area = named
		}
		// The start of a row's name is enough, so that the row may gain inputs.
		if strings.HasPrefix(area+": "+strings.TrimSpace(cells[2]), row) {
			stated := strings.ReplaceAll(strings.Join(figure.FindAllString(cells[3], -1), " "), ",", "")
			require.Contains(t, strings.Fields(stated), strconv.Itoa(limit), "docs/limits.md, %s", row)
			return
		}
	}
	require.Failf(t, "docs/limits.md has no such row", "%s", row)
}
