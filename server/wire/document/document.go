// Package document turns attachments into what a model can read, and a model's tables into files.
//
// PDFs, office files and images are parsed in a short-lived child process (see child.go).
// Any program that imports the package can act as that child, with nothing to set up.
package document

import (
	"bytes"
	"context"
	"net/http"
	"path"
	"slices"
	"strings"
)

const (
	// MaxSize is the size in bytes of the largest file that is read.
	MaxSize = 25 << 20
	// MaxText is the length in bytes at which text is cut.
	MaxText = 2 << 20
)

// Media types of the documents that are read and written.
const (
	TypeText     = "text/plain"
	TypeMarkdown = "text/markdown"
	TypeCSV      = "text/csv"
	TypeTSV      = "text/tab-separated-values"
	TypePDF      = "application/pdf"
	TypeXLSX     = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	TypeDOCX     = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
)

// Content is what a model gets to see of a file: Text for a document, JPEG for an image.
type Content struct {
	// MediaType is the type of the original file.
	MediaType string
	// Text is valid UTF-8 whose only control characters are tabs and line feeds.
	Text string
	JPEG []byte
	// Cut says that the text goes on beyond MaxText.
	Cut bool
}

// Problem is a reason, lying in the file itself, why it cannot be read. Trying again will not help.
type Problem string //nolint:errname // stored and shown as a code

// The problems, as stable codes.
//
//nolint:errname // named like the values of an enum
const (
	Unsupported Problem = "unsupported"
	Encrypted   Problem = "encrypted"
	Damaged     Problem = "damaged"
	NoText      Problem = "no_text"
	TooComplex  Problem = "too_complex"
)

// Error gives a sentence that names the cause and the remedy.
func (p Problem) Error() string {
	switch p {
	case Unsupported:
		return "This kind of file cannot be read. Save it as text, CSV, PDF, xlsx, docx, PNG, JPEG, GIF or WebP."
	case Encrypted:
		return "The file is protected by a password. Attach a copy without one."
	case Damaged:
		return "The file is damaged or incomplete. Save it again and attach the new copy."
	case NoText:
		return "The file is empty or holds no text. If it is a scan, attach its pages as images."
	case TooComplex:
		return "The file is too large or too complex to read. Attach a smaller part of it."
	}
	return string(p)
}

// Read gives the content of a file. Its bytes say what it is, so a wrong extension does no harm.
//
// The error is a Problem where the file is at fault. Any other error, such as that of ctx, is worth a retry.
func Read(ctx context.Context, name string, data []byte) (Content, error) {
	if err := ctx.Err(); err != nil {
		return Content{}, err
	}
	extension := strings.ToLower(path.Ext(strings.TrimSpace(name)))
	switch {
	case len(data) == 0:
		return Content{}, NoText
	case len(data) > MaxSize:
		return Content{}, TooComplex
	case isImage(data):
		return inChild(ctx, job{Parser: imageParser}, data)
	case isPDF(extension, data):
		return inChild(ctx, job{Parser: pdfParser}, data)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return inChild(ctx, job{Parser: officeParser}, data)
	case isEncryptedOffice(data):
		return Content{}, Encrypted
	case slices.Contains([]string{".pdf", ".xlsx", ".docx", ".png", ".jpg", ".jpeg", ".gif", ".webp"}, extension) && !isOtherFormat(data):
		return Content{}, Damaged
	}
	return readText(extension, data)
}

func isImage(data []byte) bool {
	return slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, http.DetectContentType(data))
}

// isPDF accepts, as viewers do, stray bytes before the header of a file that is named as a PDF.
func isPDF(extension string, data []byte) bool {
	start := bytes.Index(data[:min(len(data), 1024)], []byte("%PDF-"))
	return start == 0 || start > 0 && extension == ".pdf"
}

// compoundFile starts the office formats from before 2007, and the wrapper around newer files that have a password.
const compoundFile = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"

func isEncryptedOffice(data []byte) bool {
	streamName := strings.Join(strings.Split("EncryptedPackage", ""), "\x00")
	return bytes.HasPrefix(data, []byte(compoundFile)) && bytes.Contains(data, []byte(streamName))
}

// isOtherFormat knows the sound files that often go by a wrong name: old office files and a phone's HEIC photos.
func isOtherFormat(data []byte) bool {
	return bytes.HasPrefix(data, []byte(compoundFile)) || len(data) > 8 && string(data[4:8]) == "ftyp"
}
