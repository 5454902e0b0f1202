package recall

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	// A dimension is a byte from 0 to twice this, so that four products fit in 16 bits.
	zero = 63
	// Every other byte of a word.
	lanes = 0x00FF00FF00FF00FF
)

// vector is a direction, with a byte for each dimension.
type vector struct {
	parts []byte
	sum   int
	// length is of the parts less zero.
	length float64
}

// quantise pads an embedding to whole words of eight bytes.
func quantise(embedding []float32) []byte {
	largest := math.SmallestNonzeroFloat32
	for _, part := range embedding {
		largest = max(largest, math.Abs(float64(part)))
	}
	parts := bytes.Repeat([]byte{zero}, (len(embedding)+7)/8*8)
	for i, part := range embedding {
		parts[i] = byte(zero + math.Round(float64(part)/largest*zero))
	}
	return parts
}

func vectorOf(parts []byte) vector {
	v := vector{parts: parts}
	for _, part := range parts {
		v.sum += int(part)
	}
	v.length = math.Sqrt(v.dot(v))
	return v
}

func (v vector) cosine(other vector) float64 {
	if len(v.parts) != len(other.parts) || v.length == 0 || other.length == 0 {
		return 0
	}
	return v.dot(other) / (v.length * other.length)
}

// dot is most of a search by meaning, so it takes four dimensions at a time: where one word holds
// four numbers and another holds four in reverse, the top 16 bits of their product are the sum of the pairs' products.
func (v vector) dot(other vector) float64 {
	var sum uint64
	for a, b := v.parts, other.parts; len(a) >= 8 && len(b) >= 8; a, b = a[8:], b[8:] {
		x, y := binary.LittleEndian.Uint64(a), bits.ReverseBytes64(binary.LittleEndian.Uint64(b))
		sum += (x&lanes)*(y>>8&lanes)>>48 + (x>>8&lanes)*(y&lanes)>>48
	}
	return float64(int(sum) - zero*(v.sum+other.sum) + zero*zero*len(v.parts))
}
