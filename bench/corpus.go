package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

var (
	//go:embed lessons/reported.txt
	reportedFile string
	//go:embed lessons/tuning.txt
	tuningFile string
	//go:embed lessons/others.txt
	othersFile string
	//go:embed lessons/variants.txt
	variantsFile string
	//go:embed lessons/cues.txt
	cuesFile string
)

// need is a task, and the one lesson that it needs.
type need struct{ kind, task, lesson string }

// rule is a lesson, with the cues that it has if a model has worded it.
type rule struct{ text, cues string }

func linesOf(file string) (lines []string) {
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func needsOf(file string) (needs []need) {
	for _, line := range linesOf(file) {
		parts := strings.Split(line, " | ")
		needs = append(needs, need{parts[0], parts[1], parts[2]})
	}
	return needs
}

// corpus is the same lessons every time. The needed ones are the oldest, so that none is picked for being new.
func corpus(size int) (lessons []rule) {
	cues := map[string]string{}
	for _, line := range linesOf(cuesFile) {
		parts := strings.Split(line, " | ")
		cues[parts[0]] = strings.Join(parts[1:], "\n")
	}
	for _, needed := range needsOf(reportedFile + tuningFile) {
		lessons = append(lessons, rule{needed.lesson, cues[needed.lesson]})
	}
	random := rand.New(rand.NewPCG(1, 1))
	one := func(words string) string {
		choices := strings.Fields(words)
		return choices[random.IntN(len(choices))]
	}
	for others := linesOf(othersFile); len(lessons) < size; {
		who := fmt.Sprintf("%s%s %s", one("Ash Berg Cran Dorn Elm Falk Glen Hart Iver Kron Lang Mar Nord Ost Red Stein Thorn Wald West Zell"),
			one("ach bach brook by dale feld ford hoff ley mann ner ton"), one("GmbH AG KG Ltd Group Partners"))
		other := others[len(lessons)%len(others)]
		lessons = append(lessons, rule{strings.NewReplacer("{who}", who, "{n}", strconv.Itoa(3+random.IntN(40))).Replace(other), cues[other]})
	}
	return lessons
}
