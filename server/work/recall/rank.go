package recall

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Below this cosine, texts are seldom related with any model.
	leastCloseness = 0.25
	// What a generous search still takes from a passage that stands out from a crowd.
	faintCloseness = 0.1
	// Some models rate all texts as close. From this many on, a passage must also stand out from the others.
	crowd = 20
	// The share of its score that a passage loses for saying the same as a better one.
	repeatPenalty = 0.8
	// How many sources beyond the limit may move up in the place of such repeats.
	spares = 100
)

// match is a passage that was found. Words and meaning each add up to 1 to its score.
type match struct {
	id, sourceID string
	score        float64
	placed
}

type matches []match

// addMeaning scores closeness from 0 for the shelf's usual to 1 for its closest passage, since each model
// has a range of its own. What no word has found must be close to count.
func (m *matches) addMeaning(shelf shelfCopy, q Query) {
	if len(shelf.passages) == 0 {
		return
	}
	asked := shelf.centre.place(q.Meaning.vector)
	cosines, centred := make([]float64, len(shelf.passages)), make([]float64, len(shelf.passages))
	var plain, fromCentre spread
	for i, passage := range shelf.passages {
		if slices.Contains(q.Scopes, passage.scope) {
			cosines[i] = asked.cosine(passage.vector)
			centred[i] = shelf.centre.closeness(cosines[i], asked, passage.placed)
			plain.add(cosines[i])
			fromCentre.add(centred[i])
		}
	}
	least, usual := leastCloseness, 0.0
	if plain.count >= crowd {
		if q.Generous {
			least = faintCloseness
		}
		least, usual = max(least, min(plain.mean()+plain.deviation(), plain.top)), fromCentre.mean()
	}
	byWords := make(map[string]int, len(*m))
	for i, found := range *m {
		byWords[found.id] = i
	}
	full := max(fromCentre.top-usual, leastCloseness)
	for i, passage := range shelf.passages {
		score := max(centred[i]-usual, 0) / full
		if at, found := byWords[passage.id]; found {
			(*m)[at].score, (*m)[at].placed = (*m)[at].score+score, passage.placed
		} else if cosines[i] >= least {
			*m = append(*m, match{passage.id, passage.sourceID, score, passage.placed})
		}
	}
}

// spread sums up a series of cosines.
type spread struct{ count, sum, squares, top float64 }

func (s *spread) add(cosine float64) {
	*s = spread{s.count + 1, s.sum + cosine, s.squares + cosine*cosine, max(s.top, cosine)}
}

func (s *spread) mean() float64 { return s.sum / s.count }

func (s *spread) deviation() float64 { return math.Sqrt(max(s.squares/s.count-s.mean()*s.mean(), 0)) }

// best is the best passage of each of the best sources. Between equals, the newer one wins.
func (m matches) best(limit int) (best matches) {
	slices.SortFunc(m, func(a, b match) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return cmp.Compare(b.id, a.id)
	})
	taken := map[string]bool{}
	for _, found := range m {
		if len(best) < limit && !taken[found.sourceID] {
			best, taken[found.sourceID] = append(best, found), true
		}
	}
	return best
}

// varied orders passages by maximal marginal relevance, so that near copies do not fill a token budget.
// A score can only fall, so just the one in the lead is compared with those that were chosen.
func varied(best matches, c centre, limit int) (chosen matches) {
	type contender struct {
		match
		rest     float64
		compared int
	}
	waiting := make([]*contender, len(best))
	for i, found := range best {
		waiting[i] = &contender{match: found, rest: found.score}
	}
	for len(waiting) > 0 && len(chosen) < limit {
		lead := slices.MaxFunc(waiting, func(a, b *contender) int { return cmp.Compare(a.rest, b.rest) })
		if lead.compared == len(chosen) {
			chosen = append(chosen, lead.match)
			waiting = slices.DeleteFunc(waiting, func(other *contender) bool { return other == lead })
			continue
		}
		for _, other := range chosen[lead.compared:] {
			if lead.length > 0 && other.length > 0 { // A passage that is not embedded yet repeats none.
				likeness := c.closeness(lead.cosine(other.vector), lead.placed, other.placed)
				lead.rest = min(lead.rest, lead.score*(1-repeatPenalty*likeness))
			}
		}
		lead.compared = len(chosen)
	}
	return chosen
}
