package document

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	_ "image/gif" // a format for image.Decode
	"image/jpeg"
	_ "image/png" // a format for image.Decode
	"io"
	"slices"

	"golang.org/x/image/riff"
	_ "golang.org/x/image/webp" // a format for image.Decode
)

const (
	maxPixels = 65_000_000
	// maxEdge is the most that JPEG allows. Scaling needs memory for every row, however narrow.
	maxEdge = 65_535
)

// decodeImage gives an image, or an animation's first frame, and the name of its format.
func decodeImage(data []byte) (decoded image.Image, format string, err error) {
	data = stillWebP(data)
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if max(header.Width, header.Height) > maxEdge || int64(header.Width)*int64(header.Height) > maxPixels {
		return nil, "", TooComplex
	}
	if err == nil {
		decoded, format, err = image.Decode(bytes.NewReader(data))
	}
	if errors.As(err, new(jpeg.UnsupportedError)) {
		return nil, "", Unsupported
	} else if err != nil || decoded.Bounds().Empty() {
		return nil, "", Damaged
	}
	return decoded, format, nil
}

// stillWebP wraps the first frame of an animated WebP as a file of its own, since the decoder knows no animation.
// It returns any other file as it is.
func stillWebP(data []byte) []byte {
	const frameHeader, alphaFlag = 16, 0x10
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return data
	}
	for {
		id, _, chunk, err := chunks.Next()
		if err != nil {
			return data
		}
		if string(id[:]) != "ANMF" {
			continue
		}
		frame, err := io.ReadAll(chunk)
		if err != nil || len(frame) < frameHeader {
			return data
		}
		size, pixels, flags := frame[6:12], frame[frameHeader:], []byte{0, 0, 0, 0}
		if bytes.HasPrefix(pixels, []byte("ALPH")) {
			flags[0] = alphaFlag
		}
		body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), flags, size, pixels)
		return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
	}
}
