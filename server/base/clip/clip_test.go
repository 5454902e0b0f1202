package clip_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/base/clip"
)

func TestNoCharacterIsBroken(t *testing.T) {
	t.Parallel()
	for limit, want := range []string{"", "a", "a", "aü", "aü", "aü", "aü", "aü🙂", "aü🙂"} {
		require.Equal(t, want, clip.Bytes("aü🙂", limit))
	}
	require.Len(t, clip.Bytes("\x80\x80\x80\x80\x80\x80\x80", 6), 3)
	require.Equal(t, "a…", clip.Characters("aü🙂", 2))
	require.Equal(t, "aü🙂", clip.Characters("aü🙂", 3))
}
