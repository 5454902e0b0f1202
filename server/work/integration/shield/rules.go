package shield

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tenure/server/guard/preview/words"
)

// restriction is a field that is closed, or else the type of an absence.
type restriction struct {
	// steps are those that remain to be matched, without case and separators.
	steps   []string
	absence bool
}

// rules are a policy, prepared for one answer.
type rules struct {
	Policy
	restrictions []restriction
	// confirmed has the confirmed paths (true) and the paths that lead to them (false).
	confirmed map[string]bool
	terms     []term
}

// restricts holds for a treatment that it does not know, too.
func (p Policy) restricts(treatment Treatment) bool {
	return treatment != Shown && (treatment != Pay || !p.PayOpen)
}

func (p Policy) compile() *rules {
	r := &rules{Policy: p, confirmed: map[string]bool{}}
	for path, treatment := range p.Fields {
		if p.restricts(treatment) {
			r.restrictions = append(r.restrictions, restriction{stepsOf(path), treatment == Absence})
			r.terms = append(r.terms, termsOf(path, treatment)...)
			continue
		}
		r.confirmed[path] = true
		for i := range len(path) {
			if _, known := r.confirmed[path[:i]]; path[i] == '.' && !known {
				r.confirmed[path[:i]] = false
			}
		}
	}
	return r
}

func stepsOf(path string) []string {
	steps := strings.Split(path, ".")
	for i, step := range steps {
		steps[i] = cmp.Or(squash(step), step)
	}
	return steps
}

func squash(name string) string { return strings.Join(words.Of(name), "") }

// dataKey is a number or date, an address, a UUID or hash, or an id such as E-1042 or cus_9s6XKzkNRiz8.
var dataKey = regexp.MustCompile(`^(?:[^\pL]*\d[^\pL]*|\d{4}-(?:\d\d|[QW]\d).*|.*(?:@.+\.|://).*|[\da-fA-F-]{16,}|[\dA-Z]{20,}|` +
	`[A-Z]{1,5}-\d+|(?:[a-zA-Z]|[A-Z]{1,5}_)\d{3,}|[a-z]{2,8}_(?:[a-zA-Z]*\d+[a-zA-Z]+){2}\w*|(?:user|usr|emp|employee|person|customer|cus|order)[-_]\d+)$`)

func fold(key string) string {
	if dataKey.MatchString(key) {
		return "*"
	}
	return key
}

// place is a path in the answer and what the rules say of it. All entries of a list share one.
type place struct {
	path, folded string
	// pending are the restrictions that may still match below.
	pending []restriction
	below   map[string]*place

	closed, absence             bool
	confirmed, leadsToConfirmed bool
	role                        role
}

func (r *rules) root() *place { return &place{pending: r.restrictions} }

// within gives the place of JSON in a text, where paths may also begin anew.
func (r *rules) within(text *place) *place {
	inner := *text
	inner.pending, inner.below = slices.Concat(text.pending, r.restrictions), nil
	return &inner
}

func (r *rules) descend(from *place, key string) *place {
	if known := from.below[key]; known != nil {
		return known
	}
	to := &place{path: join(from.path, key), folded: join(from.folded, fold(key)), role: roleOf(key, from.role)}
	if key == "" {
		to.path, to.folded = from.path+".", from.folded+"." // So that it adds a step at the root, too.
	}
	for _, path := range []string{to.path, to.folded} {
		confirmed, leads := r.confirmed[path]
		to.confirmed, to.leadsToConfirmed = to.confirmed || confirmed, to.leadsToConfirmed || leads
	}
	parts := stepsOf(key)
	for _, rule := range from.pending {
		to.advance(rule, parts)
		if len(parts) > 1 && rule.steps[0] == "*" {
			to.advance(rule, []string{key}) // An address is one key, for all its dots.
		}
	}
	for _, rule := range r.restrictions {
		// A manager can except another "type" from an absence rule, by confirming its path.
		if len(rule.steps) == 1 && slices.Contains(parts, rule.steps[0]) && (!rule.absence || !to.confirmed) {
			to.restrict(rule)
		}
	}
	if from.below == nil {
		from.below = map[string]*place{}
	}
	from.below[key] = to
	return to
}

// advance matches a rule against the parts of a key, which are several if the key has dots.
func (p *place) advance(rule restriction, parts []string) {
	for i, step := range rule.steps {
		if i == len(parts) {
			p.pending = append(p.pending, restriction{rule.steps[i:], rule.absence})
			return
		}
		if step != "*" && step != parts[i] {
			return
		}
	}
	p.restrict(rule)
}

func (p *place) restrict(rule restriction) {
	p.absence, p.closed = p.absence || rule.absence, p.closed || !rule.absence
}
