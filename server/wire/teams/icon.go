package teams

import (
	"image"
	"image/color"
	"math"
)

// The letter of Tenure's icon is drawn on a grid of this size, with a round pen of this radius.
const grid, pen = 32, 1.7

// icon draws that letter in white.
func icon(size int, ground color.NRGBA) image.Image {
	picture, scale := image.NewNRGBA(image.Rect(0, 0, size, size)), float64(size)/grid
	for y := range size {
		for x := range size {
			depth := (pen - fromLetter((float64(x)+0.5)/scale, (float64(y)+0.5)/scale)) * scale
			ink := min(max(depth+0.5, 0), 1)
			mix := func(channel uint8) uint8 { return channel + uint8(ink*float64(0xff-channel)) }
			picture.SetNRGBA(x, y, color.NRGBA{R: mix(ground.R), G: mix(ground.G), B: mix(ground.B), A: mix(ground.A)})
		}
	}
	return picture
}

// fromLetter is a point's distance from the letter's stem, bar, foot, or the bend between stem and foot.
func fromLetter(x, y float64) float64 {
	stroke := func(left, top, right, bottom float64) float64 {
		return math.Hypot(x-min(max(x, left), right), y-min(max(y, top), bottom))
	}
	nearest := min(stroke(13.5, 7.5, 13.5, 20), stroke(9.5, 13, 21, 13), stroke(17.5, 24, 21, 24))
	if x < 17.5 && y > 20 {
		return min(nearest, math.Abs(math.Hypot(x-17.5, y-20)-4))
	}
	return nearest
}
