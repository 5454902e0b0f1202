package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

const (
	recallLessons = 1000
	timedLessons  = 10_000
	// As many as OpenAI's small model has.
	timedDimensions = 1536
	timedRounds     = 3
)

func (b *bench) retrieval(ctx context.Context) error {
	stages := []func(context.Context) error{b.setUp, b.withLearner(recallLessons, false, measureRecall), b.withLearner(recallLessons, true, measureRecall)}
	if !*tuningOnly {
		stages = append(stages, b.withLearner(scaled(timedLessons), true, measureRetrievalTime))
	}
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

// measureRecall counts the tasks whose lesson is among those picked within the default token budget.
func measureRecall(ctx context.Context, l *learner) error {
	report("Lessons have cues", "%t", l.cued)
	if err := l.reportRecall(ctx, "words"); err != nil {
		return err
	}
	url := os.Getenv("TENURE_BENCH_EMBEDDING_URL")
	if url == "" {
		report("Right lesson, with embeddings", "not measured: set TENURE_BENCH_EMBEDDING_URL, _MODEL and, if needed, _KEY")
		return nil
	}
	name := cmp.Or(os.Getenv("TENURE_BENCH_EMBEDDING_MODEL"), "local")
	report("Embedding model", "%s", name)
	return l.withEmbeddings(ctx, url, name, os.Getenv("TENURE_BENCH_EMBEDDING_KEY"), func() error { return l.reportRecall(ctx, "embeddings") })
}

func (l *learner) reportRecall(ctx context.Context, by string) error {
	sets := []struct{ label, file string }{
		{"Right lesson of 1,000, by " + by, reportedFile}, {"… on the tuning cases, by " + by, tuningFile}, {"… on their variants, by " + by, variantsFile},
	}
	if *tuningOnly {
		sets = sets[1:]
	}
	for _, set := range sets {
		found, asked, given := map[string]int{}, map[string]int{}, 0
		needs := needsOf(set.file)
		for _, needed := range needs {
			picked, _, err := l.pick(ctx, needed.task)
			if err != nil {
				return err
			}
			asked[needed.kind]++
			if given += len(picked); slices.Contains(picked, needed.lesson) {
				found[needed.kind]++
				found[""]++
			}
		}
		var kinds strings.Builder
		for _, kind := range []string{"words", "reworded", "across"} {
			fmt.Fprintf(&kinds, "%s %d/%d, ", kind, found[kind], asked[kind])
		}
		report(set.label, "%.0f%% (%d of %d: %s%d lessons a task)", 100*float64(found[""])/float64(len(needs)), found[""], len(needs), kinds.String(), given/len(needs))
	}
	return nil
}

// measureRetrievalTime uses stand-in vectors, since the time depends on their size alone.
func measureRetrievalTime(ctx context.Context, l *learner) error {
	if err := l.reportTime(ctx, "words"); err != nil {
		return err
	}
	server := modelserver.Start(modelserver.Options{Embedder: wideVectors}, nil)
	defer server.Close()
	return l.withEmbeddings(ctx, server.URL, "stand-in", "", func() error { return l.reportTime(ctx, "embeddings") })
}

// reportTime joins three cases to a task, which gives it the length of a real description.
func (l *learner) reportTime(ctx context.Context, by string) error {
	needs := needsOf(reportedFile)
	var samples []time.Duration
	for i := range timedRounds * len(needs) {
		task := func(step int) string { return needs[(i+step)%len(needs)].task }
		_, took, err := l.pick(ctx, task(0)+" "+task(1)+" "+task(2))
		if err != nil {
			return err
		}
		samples = append(samples, took)
	}
	first := samples[0].Milliseconds()
	judge(fmt.Sprintf("Picking from %d lessons, by %s", scaled(timedLessons), by), "p95 ≤ 50 ms", percentile(samples, 95) <= 50,
		"%s; the first took %d ms", spread(samples), first)
	return nil
}

func wideVectors(_ context.Context, _ string, texts []string) ([][]float32, llm.Failure) {
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		for part := range timedDimensions / modelserver.Dimensions {
			vectors[i] = append(vectors[i], modelserver.Embedding(strconv.Itoa(part), text)...)
		}
	}
	return vectors, ""
}
