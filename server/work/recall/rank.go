package recall

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Below this cosine, texts are unrelated with any model.
	leastCloseness = 0.25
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
	vector       vector
}

type matches []match

// addMeaning scores closeness from 0 for the shelf's usual cosine, which it returns, to 1 for its
// closest passage, since each model has a range of its own. What no word has found must be close to count.
func (m *matches) addMeaning(shelf []shelved, q Query) (usual float64) {
	if len(shelf) == 0 {
		return 0
	}
	cosines := make([]float64, len(shelf))
	count, sum, squares, top := 0.0, 0.0, 0.0, leastCloseness
	for i, passage := range shelf {
		if slices.Contains(q.Scopes, passage.scope) {
			cosine := q.Meaning.vector.cosine(passage.vector)
			cosines[i], count, sum, squares, top = cosine, count+1, sum+cosine, squares+cosine*cosine, max(top, cosine)
		}
	}
	least := leastCloseness
	if count >= crowd {
		usual = min(max(sum/count, 0), top*0.99)
		least = min(max(least, usual+math.Sqrt(max(squares/count-usual*usual, 0))), top)
	}
	byWords := make(map[string]int, len(*m))
	for i, found := range *m {
		byWords[found.id] = i
	}
	for i, passage := range shelf {
		score := max(cosines[i]-usual, 0) / (top - usual)
		if at, found := byWords[passage.id]; found {
			(*m)[at].score, (*m)[at].vector = (*m)[at].score+score, passage.vector
		} else if cosines[i] >= least {
			*m = append(*m, match{passage.id, passage.sourceID, score, passage.vector})
		}
	}
	return usual
}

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
func varied(best matches, usual float64, limit int) (ids []string) {
	type contender struct {
		match
		rest     float64
		compared int
	}
	waiting := make([]*contender, len(best))
	for i, found := range best {
		waiting[i] = &contender{match: found, rest: found.score}
	}
	var chosen []vector
	for len(waiting) > 0 && len(ids) < limit {
		lead := slices.MaxFunc(waiting, func(a, b *contender) int { return cmp.Compare(a.rest, b.rest) })
		if lead.compared == len(chosen) {
			ids, chosen = append(ids, lead.id), append(chosen, lead.vector)
			waiting = slices.DeleteFunc(waiting, func(other *contender) bool { return other == lead })
			continue
		}
		for _, other := range chosen[lead.compared:] {
			likeness := (lead.vector.cosine(other) - usual) / (1 - usual)
			lead.rest = min(lead.rest, lead.score*(1-repeatPenalty*likeness))
		}
		lead.compared = len(chosen)
	}
	return ids
}
