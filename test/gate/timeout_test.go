package gate_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// The call is made before the test turns parallel, so that its 30 seconds pass while other tests run.
func TestACallThatTimesOutIsNeverSentAgain(t *testing.T) {
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"))
	o.shop.onRequest(func(_ http.ResponseWriter, r *http.Request, _ request) { <-r.Context().Done() })
	task := o.begin(o.lisa, nil, refund(10))
	t.Parallel()

	o.pass(time.Hour)

	task.requireEffects("UNKNOWN")
	require.Len(t, o.shop.got(), 1)
}
