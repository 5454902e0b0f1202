package faults_test

import (
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// On macOS, Go cannot be told to trust the certificate of Teams' stand-in.
const hasTeams = runtime.GOOS != "darwin"

// size is how much a run does.
type size struct {
	// Faults are dealt evenly over this time, and errands begin at their own pace meanwhile.
	lasts, errandEvery time.Duration
	// leastFaults is how many must have struck. Some that are dealt find nothing to strike.
	leastFaults int
	// patience is how long after the last fault all work must have ended. Learning that is held up looks again after five minutes.
	patience time.Duration
	// idleFor is how long the model must then be left alone.
	idleFor time.Duration
	isFull  bool
	stories []story
}

var (
	short = size{lasts: 8 * time.Second, errandEvery: 350 * time.Millisecond, leastFaults: 5, patience: 3 * time.Minute, idleFor: 2 * time.Second}
	full  = size{lasts: 5 * time.Minute, errandEvery: 700 * time.Millisecond, leastFaults: 500, patience: 7 * time.Minute, idleFor: 22 * time.Second, isFull: true}
)

// chooseSize reads the variables that docs/faults.md describes.
func chooseSize(t *testing.T) size {
	t.Helper()
	chosen := short
	if os.Getenv("TENURE_CHAOS_RUN") == "full" {
		chosen = full
	}
	if length := os.Getenv("TENURE_CHAOS_FOR"); length != "" {
		lasts, err := time.ParseDuration(length)
		require.True(t, err == nil && lasts >= short.lasts, "TENURE_CHAOS_FOR must be a time of at least %s", short.lasts)
		chosen.lasts, chosen.leastFaults = lasts, short.leastFaults
	}
	wanted, err := regexp.Compile(os.Getenv("TENURE_CHAOS_STORIES"))
	require.NoError(t, err, "TENURE_CHAOS_STORIES")
	chosen.stories = slices.DeleteFunc(slices.Clone(stories), func(s story) bool {
		return !wanted.MatchString(s.name) || !hasTeams && strings.Contains(s.name, "Teams")
	})
	require.NotEmpty(t, chosen.stories, "TENURE_CHAOS_STORIES matches no story")
	return chosen
}
