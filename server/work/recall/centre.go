package recall

import "math"

const (
	// So many passages show well enough what a shelf has in common.
	centreSample = 1000
	// A little of the centre stays, so that a passage which lies right on it keeps a direction.
	centreShare = 0.9
)

// centre is what the meanings on a shelf have in common. Unless it is taken off, passages in the shelf's
// usual words are close to every query, and crowd out the one on the query's own subject. The zero value takes nothing off.
type centre struct {
	direction vector
	length    float64
}

// placed is a vector, with its product with the centre once it is scaled to a length of 1.
type placed struct {
	vector
	lean float64
}

// recentre finds a shelf's centre, and places its passages.
func recentre(shelf []shelved) (c centre) {
	if len(shelf) >= crowd {
		c = centreOf(shelf)
	}
	for i := range shelf {
		shelf[i].placed = c.place(shelf[i].vector)
	}
	return c
}

func centreOf(shelf []shelved) centre {
	mean, count := make([]float32, len(shelf[0].parts)), min(len(shelf), centreSample)
	for n := range count {
		if v := shelf[n*len(shelf)/count].vector; len(v.parts) == len(mean) && v.length > 0 {
			scale := float32(1 / v.length / float64(count))
			for i, part := range v.parts {
				mean[i] += (float32(part) - zero) * scale
			}
		}
	}
	squares := 0.0
	for _, part := range mean {
		squares += float64(part * part)
	}
	return centre{vectorOf(quantise(mean)), centreShare * math.Sqrt(squares)}
}

func (c centre) place(v vector) placed { return placed{v, c.length * c.direction.cosine(v)} }

// closeness turns the cosine of two vectors into the one that they have when seen from the centre.
func (c centre) closeness(cosine float64, a, b placed) float64 {
	square := c.length * c.length
	return (cosine - a.lean - b.lean + square) / math.Sqrt((1-2*a.lean+square)*(1-2*b.lean+square))
}
