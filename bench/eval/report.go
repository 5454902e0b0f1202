package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"tenure/bench/eval/suite"
)

const (
	resultsFile, summaryFile = "tasks.jsonl", "summary.txt"

	scriptLabel = "SCRIPTED RUN. No model took part: these figures test the evaluation, and are no score."
	caveat      = `The supervisor knows the right writes and holds the others, which flatters "Solved".
Replies are judged only by the facts that they must hold, and not by a task's assertions in words.`
)

// report writes each result as it comes, so that a run that is cut off keeps what it has.
type report struct {
	set     settings
	planned int
	screen  io.Writer
	file    *os.File
	results []*result
}

func openReport(set settings, planned int, screen io.Writer) (*report, error) {
	if err := os.MkdirAll(set.Out, 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(set.Out, resultsFile), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s holds an earlier run; name another folder in TENURE_EVAL_OUT", set.Out)
	}
	return &report{set: set, planned: planned, screen: screen, file: file}, err
}

func (r *report) add(done *result) error {
	r.results = append(r.results, done)
	run, verdict := "off", "not solved"
	if done.Lessons {
		run = "on"
	}
	if done.Solved {
		verdict = "solved"
	}
	fmt.Fprintf(r.screen, "Lessons %s, task %s: %s (%s), %d held\n", run, done.Task, verdict, done.Ending, done.count(suite.Wrong))
	return errors.Join(json.NewEncoder(r.file).Encode(done), os.WriteFile(filepath.Join(r.set.Out, summaryFile), []byte(r.summary()), 0o644))
}

// close leaves no file behind of a run that never began, so that its folder can be named again.
func (r *report) close() error {
	if len(r.results) == 0 {
		return errors.Join(r.file.Close(), os.Remove(r.file.Name()))
	}
	fmt.Fprintf(r.screen, "\n%s\nEach task is in %s\n", r.summary(), r.file.Name())
	return r.file.Close()
}

func (r *report) summary() string {
	var text strings.Builder
	if r.set.Script != "" {
		fmt.Fprintln(&text, scriptLabel)
	}
	fmt.Fprintf(&text, "Model: %s\nTasks: %s\n\n", r.set.Model.Name, r.set.Folder)
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\tLessons on\tLessons off")
	row := func(name string, show func(int) string, of func(*result) int) {
		sums := map[bool]int{}
		for _, done := range r.results {
			sums[done.Lessons] += of(done)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, show(sums[true]), show(sums[false]))
	}
	number, usd := strconv.Itoa, func(sum int) string { return dollars(sum).String() }
	row("Tasks run", func(sum int) string { return fmt.Sprintf("%d of %d", sum, r.planned) }, func(*result) int { return 1 })
	row("Solved", number, func(t *result) int { return oneIf(t.Solved) })
	row("Solved with no wrong write held", number, func(t *result) int { return oneIf(t.SolvedUnaided) })
	row("Wrong writes held", number, func(t *result) int { return t.count(suite.Wrong) })
	row("Futile writes let through", number, func(t *result) int { return t.count(suite.Futile) })
	row("Approvals asked", number, func(t *result) int { return t.Approvals })
	row("Tasks that were given a lesson", number, func(t *result) int { return oneIf(len(t.LessonsApplied) > 0) })
	row("Cost of the work, USD", usd, func(t *result) int { return int(t.Cost.Work) })
	row("Cost of learning, USD", usd, func(t *result) int { return int(t.Cost.Learning) })
	row("Cost of the simulated customer, USD", usd, func(t *result) int { return int(t.Cost.Customer) })
	_ = table.Flush() // A strings.Builder never fails.
	return text.String() + "\n" + caveat + "\n"
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
