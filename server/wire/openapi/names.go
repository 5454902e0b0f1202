package openapi

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"tenure/server/base/clip"
	"tenure/server/wire/operation"
)

const maxNameBytes = 90

var (
	variable  = regexp.MustCompile(`\{[^{}]*\}`)
	notInName = regexp.MustCompile(`[^\pL\pN_.-]+`)
)

func nameFrom(words string) string {
	name := strings.Trim(notInName.ReplaceAllString(words, "_"), "_")
	return clip.Bytes(name, maxNameBytes)
}

// separateNames marks every operation that shares its name. None keeps the plain one, which could
// otherwise pass from one operation to another as the document changes.
func (im *importer) separateNames() {
	uses := map[string]int{}
	for _, def := range im.Operations {
		uses[def.Name]++
	}
	var distinct []operation.Definition
	taken := map[string]bool{}
	for _, def := range im.Operations {
		if uses[def.Name] > 1 {
			sum := sha256.Sum256([]byte(def.Method + " " + def.Path + " " + def.Title))
			def.Name = fmt.Sprintf("%s_%x", def.Name, sum[:4])
		}
		if taken[def.Name] {
			im.warn("%s %s was left out: it repeats another operation.", def.Method, def.Path)
			continue
		}
		distinct, taken[def.Name] = append(distinct, def), true
	}
	im.Operations = distinct
}
