package document

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"
)

// modelSide is about the largest size that hosted models look at without scaling down.
const modelSide = 1568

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
	original, format, err := decodeImage(data)
	if err != nil {
		return Content{}, err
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
