package tickets_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/ent/entry"
	"tenure/server/base/db"
	. "tenure/test/scenario"
)

func TestAWorkerThatStartsAfterALongStopClosesNoTicketInItsFirstSweep(t *testing.T) {
	t.Parallel()
	d := newDesk(t, answer("It has shipped."), Done)
	d.configure(Vars{"closeAfterDays": 3})
	ticket := d.open(Mail{})
	d.approve()
	d.lisa.Pause()
	d.Assign(d.lisa, "Work that each sweep looks at")
	d.Settle()

	d.Restart(func(*db.DB, *app.Config) { d.Clock.Pass(4 * 24 * time.Hour) })
	for range 2 { // Once a second sweep has begun, the first is over.
		d.Clock.Pass(2 * time.Minute)
		d.Await("a sweep", func() bool {
			return !d.DB.Read().Entry.Query().Where(entry.StateEQ(entry.StateQueued), entry.CheckAtLTE(d.Clock.Now())).ExistX(t.Context())
		})
		d.Settle()
	}

	require.Equal(t, "OPEN ANSWERED Lisa", standing(ticket), "an answer may still lie unread")
	d.Pass(0)
	require.Equal(t, "DONE CLOSED Lisa", standing(ticket))
}
