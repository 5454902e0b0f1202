package jobprofile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Handbook is what an experienced professional in a role knows. It is in English.
type Handbook struct {
	AsOf      string   `yaml:"asOf"`
	Checklist []string `yaml:"checklist"`
	Sources   []string `yaml:"sources"`

	Core     string    `yaml:"-"`
	Chapters []Chapter `yaml:"-"`
	Cases    []Case    `yaml:"-"`
	// Version differs whenever any other field does.
	Version string `yaml:"-"`
}

// Chapter is a part that a member looks up when it needs to.
type Chapter struct{ Title, Text string }

// Case is a situation for the hiring test, with what a good answer has and must not have.
type Case struct {
	Title     string   `json:"title"     yaml:"title"`
	Situation string   `json:"situation" yaml:"situation"`
	Expected  []string `json:"expected"  yaml:"expected"`
	NoGos     []string `json:"noGos"     yaml:"noGos"`
}

var (
	leadingNumber = regexp.MustCompile(`(?i)^\W*(?:x\W+)?(?:checked\W+true)?\W*(?:point|chapter)?\W*(\d+)\b`)
	onlyNumbers   = regexp.MustCompile(`^[\d\s,;.\[\]"']+$`)
	anyNumber     = regexp.MustCompile(`\d+`)
	// A model may list a point in order to say that it does not hold.
	leftOpen = regexp.MustCompile(`(?i)\[\s\]|[✗✘❌☐]|:\s*(false|"?no"?|"?not (checked|done|met)"?)\s*([,}.]|$)`)
)

// Unticked lists the numbers of the checklist's points that a report leaves out. A tick is a point's
// number or its words, with any remark after it, or "true" in the point's place.
func (h Handbook) Unticked(ticks []string) (open []int) {
	ticked := map[int]bool{}
	for place, tick := range ticks {
		if leftOpen.MatchString(tick) {
			continue
		}
		said := letters(tick)
		worded := slices.IndexFunc(h.Checklist, func(point string) bool { return strings.Contains(said, letters(point)) })
		switch {
		case worded >= 0:
			ticked[worded+1] = true
		case said == "true":
			ticked[place+1] = true
		case onlyNumbers.MatchString(tick):
			for _, digits := range anyNumber.FindAllString(tick, -1) {
				ticked[numberIn(digits)] = true
			}
		default:
			ticked[numberIn(tick)] = true
		}
	}
	for i := range h.Checklist {
		if !ticked[i+1] {
			open = append(open, i+1)
		}
	}
	return open
}

// Chapter finds a chapter by its number, or by words that only its title has.
func (h Handbook) Chapter(named string) (Chapter, bool) {
	if number := numberIn(named); number >= 1 && number <= len(h.Chapters) {
		return h.Chapters[number-1], true
	}
	found := slices.DeleteFunc(slices.Clone(h.Chapters), func(c Chapter) bool { return !strings.Contains(letters(c.Title), letters(named)) })
	if len(found) != 1 {
		return Chapter{}, false
	}
	return found[0], true
}

// numberIn is the number that a text begins with, or zero.
func numberIn(text string) (number int) {
	if found := leadingNumber.FindStringSubmatch(text); found != nil {
		number, _ = strconv.Atoi(found[1]) // One that is too long names nothing either.
	}
	return number
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
