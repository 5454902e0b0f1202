package document

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/gif" // a format for image.Decode
	"image/jpeg"
	_ "image/png" // a format for image.Decode

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // a format for image.Decode
)

const (
	maxPixels = 65_000_000
	// maxEdge is the most that JPEG allows. Scaling needs memory for every row, however narrow.
	maxEdge = 65_535
	// modelSide is about the largest size that hosted models look at without scaling down.
	modelSide = 1568
)

// Thumbnail gives the middle of an image as a square JPEG of side pixels, without its metadata.
// Its errors are those of Read.
func Thumbnail(data []byte, side int) ([]byte, error) {
	switch {
	case side < 1 || side > modelSide:
		return nil, fmt.Errorf("a thumbnail's side must be from 1 to %d pixels, not %d", modelSide, side)
	case len(data) > MaxSize:
		return nil, TooComplex
	case !isImage(data):
		return nil, Unsupported
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*maxTime)
	defer cancel()
	content, err := inChild(ctx, job{Parser: thumbnailParser, Side: side}, data)
	return content.JPEG, err
}

func readImage(data []byte) (Content, error) {
	return convertImage(data, func(whole image.Rectangle) (image.Rectangle, image.Point) {
		longest := max(whole.Dx(), whole.Dy(), modelSide)
		size := whole.Size().Mul(modelSide).Div(longest)
		return whole, image.Pt(max(size.X, 1), max(size.Y, 1))
	})
}

func makeThumbnail(data []byte, side int) (Content, error) {
	return convertImage(data, func(whole image.Rectangle) (image.Rectangle, image.Point) {
		shortest := min(whole.Dx(), whole.Dy())
		square := image.Rect(0, 0, shortest, shortest)
		return square.Add(whole.Min).Add(whole.Size().Sub(square.Size()).Div(2)), image.Pt(side, side)
	})
}

// convertImage makes an upright JPEG on white. frame chooses the part to keep and its new size.
func convertImage(data []byte, frame func(whole image.Rectangle) (part image.Rectangle, size image.Point)) (Content, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return Content{}, Damaged
	}
	if max(header.Width, header.Height) > maxEdge || int64(header.Width)*int64(header.Height) > maxPixels {
		return Content{}, TooComplex
	}
	original, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || original.Bounds().Empty() {
		return Content{}, Damaged
	}
	part, size := frame(original.Bounds())
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(scaled, scaled.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(scaled, scaled.Rect, original, part, draw.Over, nil)

	var out bytes.Buffer
	if err := jpeg.Encode(&out, upright(scaled, orientationOf(data, format)), &jpeg.Options{Quality: 85}); err != nil {
		return Content{}, fmt.Errorf("encode the image: %w", err)
	}
	return Content{MediaType: "image/" + format, JPEG: out.Bytes()}, nil
}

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
