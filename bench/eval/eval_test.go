package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/bench/eval/shop"
	"tenure/bench/eval/suite"
)

const teashop = "testdata/teashop"

// screen interrupts the run once it has printed a cue.
type screen struct {
	strings.Builder
	cue       string
	interrupt context.CancelFunc
}

func (s *screen) Write(line []byte) (int, error) {
	if s.cue != "" && strings.Contains(string(line), s.cue) {
		s.interrupt()
	}
	return s.Builder.Write(line)
}

// play gives a function that picks a field of every result.
func play(t *testing.T, script, interruptAt string) (column func(path string) string, printed string, err error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out, shown := t.TempDir(), &screen{cue: interruptAt, interrupt: cancel}
	err = evaluate(ctx, map[string]string{"TENURE_EVAL_FOLDER": teashop, "TENURE_EVAL_SCRIPT": script, "TENURE_EVAL_OUT": out, "TENURE_LIVE_PATIENCE": "90s"}, shown)
	results, missing := os.ReadFile(filepath.Join(out, resultsFile))
	require.NoError(t, missing, "%v", err)
	return func(path string) string { return gjson.GetBytes(results, "..#."+path).Raw }, shown.String(), err
}

func TestTheRightCallsSolveEveryTaskWithLessonsOnAndOff(t *testing.T) {
	t.Parallel()
	column, printed, err := play(t, rightCalls, "")
	require.NoError(t, err)

	require.Equal(t, `[true,true,false,false]`, column("lessons"))
	require.Equal(t, `[true,true,true,true]`, column("solvedWithNoWriteHeld"))
	require.Equal(t, `[true,false,true,false]`, column("shopChanged"), "each task starts on a fresh shop")
	require.Equal(t, `[["futile","right","right"],["futile","right","right"]]`, column("writes.#.finding"))
	require.Equal(t, `[5,3,5,3]`, column("approvalsAsked"))
	require.NotContains(t, column("costUSD.work")+column("costUSD.customer"), `"0.00"`)
	require.Regexp(t, `given a lesson +[12] +0\n`, printed)
	require.Contains(t, printed, scriptLabel)
}

func TestWrongCallsAreHeldAndAnInterruptedRunKeepsItsResults(t *testing.T) {
	t.Parallel()
	column, printed, err := play(t, wrongCalls, "Lessons on, task complaint")
	require.ErrorContains(t, err, "interrupted")

	require.Equal(t, `[["wrong","wrong","wrong"],["wrong"]]`, column("writes.#.finding"))
	require.Equal(t, `[false,false]`, column("shopChanged"))
	require.Equal(t, `[false,true]`, column("solved"), "the complaint needs no write, so the gate has saved it")
	require.Equal(t, `[false,false]`, column("solvedWithNoWriteHeld"))
	require.Regexp(t, `(?s)Tasks run +2 of 2 +0 of 2\n.*Wrong writes held +4 +0\n`, printed)
}

func TestATaskIsSolvedOnlyIfTheCustomerWasServedAndTold(t *testing.T) {
	t.Parallel()
	told := []message{{fromMember, "The TOTAL is $1,939.05."}}
	total := suite.Expected{Facts: []string{"total", "1939.05"}}
	for name, c := range map[string]struct {
		result
		expected suite.Expected
		want     bool
	}{
		"told":                    {result{Ending: finished, Mails: told}, total, true},
		"only the customer knows": {result{Ending: finished, Mails: []message{{fromCustomer, told[0].Text}, {fromMember, "Hello"}}}, total, false},
		"never answered":          {result{Ending: finished}, suite.Expected{}, false},
		"cut off":                 {result{Ending: braked, Mails: told}, total, false},
		"needless hand-over":      {result{Ending: handedOver, Mails: told}, total, false},
		"missing hand-over":       {result{Ending: finished, Mails: told}, suite.Expected{Transfer: true}, false},
	} {
		c.judge(c.expected, shop.Data{}, shop.Data{})
		require.Equal(t, c.want, c.Solved, name)
	}
}
