package app

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAProcessLetsGoOfItsBinaryAndRunsOn(t *testing.T) {
	pagesOfFiles := func() (pages int) {
		sizes, err := os.ReadFile("/proc/self/statm")
		require.NoError(t, err)
		_, err = fmt.Sscan(string(sizes), new(int), new(int), &pages)
		require.NoError(t, err)
		return pages
	}
	before := pagesOfFiles()

	releaseBinary()

	require.Less(t, pagesOfFiles(), before*3/4)
}
