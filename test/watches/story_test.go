package watches_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/jobs"
	. "tenure/test/scenario"
)

func TestAMemberIsAskedToFollowTendersAndDoesSoForEightWeeks(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	kim := o.Invite("Kim Lead", "admin")
	address := o.site.feed("/tenders", "Web shop from before")
	follow := func(source string) Answer {
		return Call("create_watch", Vars{"type": " feed", "source": source, "criteria": "Tenders for web development from 20,000"})
	}
	o.lisa.Becomes(Plays(follow(address+"?secret=42"), follow(address), follow(address), Call("reply", Vars{"text": "I follow them now."})))
	channelID, _ := o.direct(kim, o.lisa)
	o.say(kim, channelID, "Follow tenders for web development from 20,000 at "+address)

	require.Contains(t, o.lisa.LastPrompt(), "Only an address that a person wrote")
	require.Contains(t, o.lisa.LastPrompt(), "You already have this watch")
	made := o.lisa.Get(`watches { id owner { id } }`).Get("watches").Array()
	require.Len(t, made, 1)
	require.Equal(t, kim.ID, made[0].Get("owner.id").String())
	require.Contains(t, o.Notifications(kim), "WATCH_CREATED")
	tenders := watch{o: o, member: o.lisa, id: made[0].Get("id").String()}
	require.Equal(t, "STARTED", tenders.outcome())
	require.Equal(t, 22*time.Hour, tenders.dueIn())

	o.lisa.Becomes(replies)
	changes := map[int]struct {
		titles      []string
		outcome     string
		calls, hits int
	}{
		9:  {[]string{"Road works", "Web shop from before"}, "NOT_RELEVANT", 1, 0},
		17: {[]string{"Web portal", "School roof", "Road works"}, "HIT", 1, 1},
		24: {[]string{"School roof"}, "NOTHING_NEW", 0, 0},
		30: {[]string{"Web portal", "Web shop from before"}, "NOTHING_NEW", 0, 0},
		45: {[]string{"Web archive", "Web portal"}, "HIT", 1, 1},
	}
	calls, sessions := 0, len(o.lisa.Prompts())
	for today := range 8 * 7 {
		change, changed := changes[today]
		if changed {
			o.site.feed("/tenders", change.titles...)
		}
		o.Pass(day)
		calls, sessions = calls+change.calls, sessions+change.hits
		require.Len(t, o.assessor.Prompts(), calls, "day %d", today)
		require.Len(t, o.lisa.Prompts(), sessions, "day %d", today)
		if changed {
			require.Equal(t, change.outcome, tenders.outcome(), "day %d", today)
		}
		if today == 28 { // A sign-in lasts 30 days.
			for _, person := range []*User{kim, o.Owner} {
				person.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": person.Email, "p": Password})
			}
		}
	}

	require.Equal(t, []string{o.site.link("Web archive"), o.site.link("Web portal")}, tenders.links())
	require.NotContains(t, o.assessor.LastPrompt(), "Web portal", "only what is new is judged")
	require.Contains(t, o.lisa.LastPrompt(), o.site.link("Web archive"))
	_, messages := o.direct(kim, o.lisa)
	require.Equal(t, []string{"There is news.", "There is news.", "I follow them now."}, messages[:3])
	require.Equal(t, []string{"FINDING", "FINDING"}, o.Decisions(kim))
	answers := o.site.answers("/tenders")
	require.Len(t, answers, 1+8*7)
	require.Len(t, slices.DeleteFunc(answers, func(status int) bool { return status == http.StatusNotModified }), 1+len(changes))
	require.Equal(t, "06:00", tenders.get("nextCheckAt").Time().UTC().Format("15:04"), "08:00 in summer time")
}

func TestACheckThatBreaksOffLosesNothingAndDoublesNothing(t *testing.T) {
	t.Parallel()
	o := newOffice(t, NoWorker)
	work := func(after time.Duration) error {
		o.Clock.Pass(after)
		require.NoError(t, jobs.Sweep(t.Context(), o.DB))
		return o.Worker.CatchUp(t.Context())
	}
	in := inputOf(o.lisa, "FEED", o.site.feed("/tenders"))
	tenders := watch{o, o.lisa, o.Owner.Do(saveWatch, Vars{"in": in}).Get("id").String(), in}
	require.NoError(t, work(0))
	// The inbox entry is the last thing that a delivery writes.
	breakDelivery := func(broken bool) {
		change := map[bool]string{true: `ADD CONSTRAINT broken CHECK (false) NOT VALID`, false: `DROP CONSTRAINT broken`}[broken]
		_, err := o.DB.SQL.ExecContext(t.Context(), `ALTER TABLE entries `+change)
		require.NoError(t, err)
	}

	o.site.feed("/tenders", "Web portal")
	breakDelivery(true)
	err := work(day)
	breakDelivery(false)
	require.ErrorContains(t, err, "broken")
	require.Empty(t, tenders.links())
	require.NoError(t, work(time.Hour))
	require.Equal(t, []string{o.site.link("Web portal")}, tenders.links())

	// A worker hangs after its fetch, another takes over, and then the first comes back.
	o.site.feed("/tenders", "Web archive", "Web portal")
	gate, hung := NewGate(t), make(chan error, 1)
	o.assessor.Becomes(gate.Holding(1, judge))
	o.Owner.Do(checkNow, Vars{"id": tenders.id})
	go func() { hung <- o.Worker.CatchUp(t.Context()) }()
	gate.Reached()
	require.NoError(t, work(time.Hour))
	require.Len(t, tenders.links(), 2)
	gate.Open()
	require.NoError(t, <-hung)
	require.NoError(t, work(day))
	require.Len(t, o.lisa.Prompts(), 2)
	require.Equal(t, []string{"FINDING", "FINDING"}, o.Decisions(o.Owner))

	// One that breaks off every time stops paying for it, and says so.
	o.site.feed("/tenders", "Web shop")
	before := len(o.assessor.Prompts())
	breakDelivery(true)
	failed := []bool{work(day) != nil, work(time.Hour) != nil, work(time.Hour) != nil, work(time.Hour) != nil, work(time.Hour) != nil}
	breakDelivery(false)
	require.Equal(t, []bool{true, true, true, false, false}, failed)
	require.Len(t, o.assessor.Prompts(), before+3)
	require.Contains(t, o.Notifications(o.Owner), "WATCH_FAILING")
	require.NoError(t, work(day))
	require.Len(t, tenders.links(), 3)
}
