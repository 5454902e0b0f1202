package document

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// endlessFile keeps a child busy for ever.
func endlessFile(t *testing.T) *os.File {
	t.Helper()
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
	return reader
}

func TestAChildEndsAtItsLimits(t *testing.T) {
	t.Parallel()
	_, err := job{Time: 50 * time.Millisecond, Memory: maxMemory}.spawn(t.Context(), endlessFile(t))
	require.ErrorIs(t, err, TooComplex)

	ctx, cancel := context.WithTimeout(t.Context(), maxTime)
	defer cancel()
	_, err = job{Time: time.Hour, Memory: 1 << 20}.spawn(ctx, endlessFile(t))
	require.ErrorIs(t, err, TooComplex)
}

func TestAChildIsKilledWhenTheCallerGivesUp(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := job{Time: time.Hour, Memory: maxMemory}.spawn(ctx, endlessFile(t))
	require.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestAPanicEndsOnlyTheChild(t *testing.T) {
	t.Parallel()
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	// The image package panics at a negative size.
	_, err := inChild(t.Context(), job{Parser: thumbnailParser, Side: -1}, picture.Bytes())
	require.ErrorIs(t, err, Damaged)
}

func TestAFaultOfOursIsNotBlamedOnTheFile(t *testing.T) {
	t.Parallel()
	_, err := inChild(t.Context(), job{Parser: "missing"}, nil)
	require.ErrorContains(t, err, `no document parser is named "missing"`)
	require.NotErrorAs(t, err, new(Problem))
}

func TestPDFsAreReadWithoutAUsableCache(t *testing.T) {
	t.Parallel()
	notAFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notAFolder, nil, 0o600))
	work := job{Parser: pdfParser, CacheDir: notAFolder, Time: 5 * maxTime, Memory: maxMemory}
	_, err := work.spawn(t.Context(), strings.NewReader("%PDF-"))
	require.ErrorIs(t, err, Damaged, "only a running engine gives a verdict on the file")
}

// This test takes every slot, so it cannot run beside the others.
func TestReadersWaitForASlot(t *testing.T) { //nolint:paralleltest // see above
	for range maxChildren {
		childSlots <- struct{}{}
		t.Cleanup(func() { <-childSlots })
	}
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err := Read(ctx, "a.zip", []byte("PK\x03\x04"))
	require.ErrorIs(t, err, context.DeadlineExceeded)
}
