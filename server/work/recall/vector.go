package recall

import (
	"math"
	"slices"
)

const (
	// Below this cosine, texts are unrelated with any model.
	leastCloseness = 0.25
	// Some models rate all texts as close. From this many on, a passage must also stand out from the others.
	crowd = 20
)

// vector is a direction, with a signed byte for each dimension.
type vector struct {
	parts  []byte
	length float64
}

func quantise(embedding []float32) []byte {
	largest := math.SmallestNonzeroFloat32
	for _, part := range embedding {
		largest = max(largest, math.Abs(float64(part)))
	}
	parts := make([]byte, len(embedding))
	for i, part := range embedding {
		parts[i] = byte(int8(math.Round(float64(part) / largest * math.MaxInt8)))
	}
	return parts
}

func vectorOf(parts []byte) vector { return vector{parts, math.Sqrt(dot(parts, parts))} }

func (v vector) cosine(other vector) float64 {
	if len(v.parts) != len(other.parts) || v.length == 0 || other.length == 0 {
		return 0
	}
	return dot(v.parts, other.parts) / (v.length * other.length)
}

func dot(a, b []byte) float64 {
	b = b[:len(a)]
	sum := 0
	for i := range a {
		sum += int(int8(a[i])) * int(int8(b[i]))
	}
	return float64(sum)
}

// addMeaning scores closeness from 0 for the shelf's usual passage to 1 for its closest, since each
// model has a range of its own. A passage that no word has found must be close to count.
func (s scores) addMeaning(shelf []shelved, q Query) {
	cosines := make([]float64, len(shelf))
	var count, sum, squares, top float64
	for i, passage := range shelf {
		if slices.Contains(q.Scopes, passage.scope) {
			cosine := q.Meaning.vector.cosine(passage.vector)
			cosines[i], count, sum, squares, top = cosine, count+1, sum+cosine, squares+cosine*cosine, max(top, cosine)
		}
	}
	usual, least := 0.0, leastCloseness
	if count >= crowd {
		usual = max(sum/count, 0)
		least = max(least, usual+math.Sqrt(max(squares/count-usual*usual, 0)))
	}
	for i, cosine := range cosines {
		if cosine <= usual {
			continue
		}
		if _, found := s[shelf[i].place]; found || cosine >= min(least, max(top, leastCloseness)) {
			s[shelf[i].place] += (cosine - usual) / (max(top, leastCloseness) - usual)
		}
	}
}
