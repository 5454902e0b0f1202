package document

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/responses"
)

const maxPages = 10_000

// pdfMarks replaces PDFium's two marks for a hyphen at a line's end, and the bullet of Word's symbol font.
var pdfMarks = strings.NewReplacer("\x02", "-", "\uFFFE", "-", "\uF0B7", "•")

// readPDF runs in a child only, and leaves it to the child's end to release the engine.
func readPDF(data []byte, cacheDir string) (Content, error) {
	engine, err := startPDFium(cacheDir)
	if err != nil {
		return Content{}, fmt.Errorf("start the PDF engine: %w", err)
	}
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return Content{}, Encrypted
	} else if err != nil {
		return Content{}, Damaged
	}
	pages, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return Content{}, Damaged
	}
	if pages.PageCount > maxPages {
		return Content{}, TooComplex
	}

	var out output
	found, ifNotFound := false, NoText
	for i := 0; i < pages.PageCount && !out.cut; i++ {
		switch text, err := pageText(engine, opened.Document, i); {
		case err != nil:
			ifNotFound = Damaged
			out.write(fmt.Sprintf("[Page %d is damaged]\n\n", i+1))
		case text == "":
			out.write(fmt.Sprintf("[Page %d has no text; it may be a scan]\n\n", i+1))
		default:
			found = true
			out.write(fmt.Sprintf("[Page %d]\n%s\n\n", i+1, text))
		}
	}
	if !found {
		return Content{}, ifNotFound
	}
	return out.content(TypePDF)
}

func pageText(engine pdfium.Pdfium, file references.FPDF_DOCUMENT, index int) (string, error) {
	loaded, err := engine.FPDF_LoadPage(&requests.FPDF_LoadPage{Document: file, Index: index})
	if err != nil {
		return "", err
	}
	defer func() { _, _ = engine.FPDF_ClosePage(&requests.FPDF_ClosePage{Page: loaded.Page}) }()
	page := requests.Page{ByReference: &loaded.Page}
	fields, err := formText(engine, file, page)
	if err != nil {
		return "", err
	}
	// Text typed onto a finished PDF lies above the page. Flattening moves it in, as of the page's next load.
	flat, err := engine.FPDFPage_Flatten(&requests.FPDFPage_Flatten{Page: page})
	if err != nil {
		return "", err
	}
	if flat.Result == responses.FPDFPage_FlattenResultSuccess {
		page = requests.Page{ByIndex: &requests.PageByIndex{Document: file, Index: index}}
	}
	read, err := engine.GetPageText(&requests.GetPageText{Page: page})
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(clean(pdfMarks.Replace(read.Text) + fields)), nil
}

// formText lists the filled fields of a form, since the page's text shows neither ticks nor which label a value has.
func formText(engine pdfium.Pdfium, file references.FPDF_DOCUMENT, page requests.Page) (string, error) {
	kind, err := engine.FPDF_GetFormType(&requests.FPDF_GetFormType{Document: file})
	if err != nil || kind.FormType == enums.FPDF_FORMTYPE_NONE {
		return "", err
	}
	form, err := engine.GetForm(&requests.GetForm{Page: page})
	if err != nil {
		return "\n[The form fields of this page cannot be read]", nil //nolint:nilerr // the page itself still can be
	}
	var text strings.Builder
	for _, field := range form.Fields {
		value := strings.Join(field.Values, ", ")
		switch {
		case field.IsChecked != nil && !*field.IsChecked:
			value = "not ticked"
		case field.Value != nil:
			value = *field.Value
		case field.IsChecked != nil:
			value = "ticked"
		}
		if !isBlank(value) {
			fmt.Fprintf(&text, "\n[Field %s: %s]", cmp.Or(field.ToolTip, field.Name), value)
		}
	}
	return text.String(), nil
}
