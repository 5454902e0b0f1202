package main

import (
	"fmt"
	"slices"
	"time"
)

func reportHead() { fmt.Print("| Measure | Figure | Aim | Met |\n|---|---|---|---|\n") }

// report prints a row that has no aim.
func report(measure, format string, figures ...any) {
	fmt.Printf("| %s | %s | | |\n", measure, fmt.Sprintf(format, figures...))
}

// judge prints a row with its aim. A miss is a result, so it does not fail the run.
func judge(measure, aim string, met bool, format string, figures ...any) {
	verdict := "**No**"
	if met {
		verdict = "Yes"
	}
	fmt.Printf("| %s | %s | %s | %s |\n", measure, fmt.Sprintf(format, figures...), aim, verdict)
}

// percentile is in milliseconds.
func percentile(samples []time.Duration, p int) float64 {
	return milliseconds(slices.Sorted(slices.Values(samples))[(p*len(samples)+99)/100-1])
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func spread(samples []time.Duration) string {
	return fmt.Sprintf("p50 %.0f ms, p95 %.0f ms (%d samples)", percentile(samples, 50), percentile(samples, 95), len(samples))
}
