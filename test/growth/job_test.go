package growth_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/jobs"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	. "tenure/test/scenario"
)

func TestAJobOfANewerVersionWaitsForAWorkerThatKnowsIt(t *testing.T) {
	t.Parallel()
	in, ctx := Install(t), t.Context()
	require.NoError(t, in.DB.Write(ctx, func(tx *db.Tx) error { return outbox.Add(ctx, tx, "newer", "subject") }))
	in.Clock.Pass(time.Minute)
	require.NoError(t, jobs.Sweep(ctx, in.DB))

	require.ErrorContains(t, in.Worker.CatchUp(ctx), "does not know that kind of job")
	left, err := outbox.Waiting(ctx, in.DB.Read())
	require.NoError(t, err)
	require.Len(t, left, 1)
}
