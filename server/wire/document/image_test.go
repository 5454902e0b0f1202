package document_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/document"
)

// flag is transparent but for a red patch.
func flag(width, height int, patch image.Rectangle) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, patch, image.NewUniform(color.NRGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	return picture
}

func pngOf(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, png.Encode(&out, picture))
	return out.Bytes()
}

func decodeJPEG(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := jpeg.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	return picture
}

func isRed(c color.Color) bool {
	r, g, b, _ := c.RGBA()
	return r > 0xC000 && max(g, b) < 0x4000
}

func TestALargeImageIsScaledDownOnWhite(t *testing.T) {
	t.Parallel()
	content := read(t, "misnamed.jpg", pngOf(t, flag(3136, 200, image.Rect(0, 0, 200, 200))))
	require.Equal(t, "image/png", content.MediaType)
	picture := decodeJPEG(t, content.JPEG)
	require.Equal(t, image.Pt(1568, 100), picture.Bounds().Size())
	require.True(t, isRed(picture.At(50, 50)))
	require.Equal(t, color.Gray{Y: 255}, color.GrayModel.Convert(picture.At(800, 50)))
}

func TestGIFAndWebPAreRead(t *testing.T) {
	t.Parallel()
	var still bytes.Buffer
	require.NoError(t, gif.Encode(&still, flag(8, 4, image.Rect(0, 0, 8, 4)), nil))
	for name, encoded := range map[string]string{
		"red.gif":  base64.StdEncoding.EncodeToString(still.Bytes()),
		"red.webp": "UklGRhwAAABXRUJQVlA4TA8AAAAvB8AAAAcQ/Y/+ByKi/wEA",
		"red then blue.webp": "UklGRoQAAABXRUJQVlA4WAoAAAACAAAABwAAAwAAQU5JTQYAAAAAAAAAAABBTk1GKAAAAAAAAAAAAAcAAAMAAAAAAAJWUDhMDwAAAC8H" +
			"wAAABxD9j/4HIqL/AQBBTk1GKAAAAAAAAAAAAAcAAAMAAAAAAABWUDhMDwAAAC8HwAAABxDR//4HIqL/AQA=",
	} {
		data, err := base64.StdEncoding.DecodeString(encoded)
		require.NoError(t, err)
		picture := decodeJPEG(t, read(t, name, data).JPEG)
		require.Equal(t, image.Pt(8, 4), picture.Bounds().Size(), name)
		require.True(t, isRed(picture.At(2, 2)), name)
	}
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	t.Parallel()
	var stored bytes.Buffer
	require.NoError(t, jpeg.Encode(&stored, flag(64, 32, image.Rect(0, 0, 16, 16)), nil))
	// Where the stored top left corner is to be shown.
	for orientation, corner := range map[byte]image.Point{
		1: {4, 4}, 2: {60, 4}, 3: {60, 28}, 4: {4, 28}, 5: {4, 4}, 6: {28, 4}, 7: {28, 60}, 8: {4, 60},
	} {
		exif := slices.Concat([]byte("\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"),
			[]byte{orientation}, make([]byte, 6))
		picture := decodeJPEG(t, read(t, "photo.JPG", slices.Concat(stored.Bytes()[:2], exif, stored.Bytes()[2:])).JPEG)
		require.Equal(t, orientation > 4, picture.Bounds().Dy() == 64, orientation)
		require.True(t, isRed(picture.At(corner.X, corner.Y)), orientation)
	}
}

func TestAThumbnailIsTheMiddleSquare(t *testing.T) {
	t.Parallel()
	data, err := document.Thumbnail(pngOf(t, flag(300, 100, image.Rect(100, 0, 200, 100))), 32)
	require.NoError(t, err)
	picture := decodeJPEG(t, data)
	require.Equal(t, image.Pt(32, 32), picture.Bounds().Size())
	require.True(t, isRed(picture.At(0, 0)) && isRed(picture.At(31, 31)))

	_, err = document.Thumbnail([]byte("<svg/>"), 32)
	require.ErrorIs(t, err, document.Unsupported)
	_, err = document.Thumbnail(data, 0)
	require.ErrorContains(t, err, "from 1 to")
}

func TestBrokenAndVastImagesAreRefused(t *testing.T) {
	t.Parallel()
	requireProblem(t, document.Damaged, "half.png", pngOf(t, flag(50, 50, image.Rect(0, 0, 9, 9)))[:60])
	requireProblem(t, document.TooComplex, "vast.gif", []byte("GIF89a\xFF\xFF\xFF\xFF\x00\x00\x00"))
}
