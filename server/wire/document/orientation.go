package document

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

func orientationOf(data []byte, format string) (orientation uint16) {
	// An image with broken metadata is still worth seeing.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(data),
		ImageFormat: map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "gif": imagemeta.GIF}[format],
		Sources:     imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag != "Orientation" {
				return nil
			}
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

// upright undoes an EXIF orientation: 2 to 4 mirror or turn by half, and 5 to 8 also swap the axes.
func upright(stored *image.RGBA, orientation uint16) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	swap, mirror := orientation > 4, (orientation-1)%4
	size := stored.Rect.Size()
	if swap {
		size.X, size.Y = size.Y, size.X
	}
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			fromX, fromY := x, y
			if mirror == 1 || mirror == 2 {
				fromX = size.X - 1 - x
			}
			if mirror >= 2 {
				fromY = size.Y - 1 - y
			}
			if swap {
				fromX, fromY = fromY, fromX
			}
			shown.SetRGBA(x, y, stored.RGBAAt(fromX, fromY))
		}
	}
	return shown
}
