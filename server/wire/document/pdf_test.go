package document_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/document"
)

// pdfFile is a PDF with a page for each content stream. Fields lie on the first page.
type pdfFile struct {
	pages, fields []string
	trailer       string
}

func (p pdfFile) bytes() []byte {
	objects := []string{"the catalog", "the page tree"}
	add := func(object string) string {
		objects = append(objects, object)
		return fmt.Sprintf("%d 0 R ", len(objects))
	}
	var fields, pages, form string
	for _, field := range p.fields {
		fields += add("<</Type/Annot/Subtype/Widget/F 4/Rect[10 10 200 30]" + field + ">>")
		form = "/AcroForm<</Fields[" + fields + "]>>"
	}
	font := add("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>")
	for _, drawing := range p.pages {
		content := add(fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(drawing), drawing))
		pages += add("<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F " + font + ">>>>/Contents " + content + "/Annots[" + fields + "]>>")
		fields = ""
	}
	objects[0] = "<</Type/Catalog/Pages 2 0 R" + form + ">>"
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(p.pages), pages)

	file, offsets := "%PDF-1.7\n", "0000000000 65535 f \n"
	for i, object := range objects {
		offsets += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(nil, "%sxref\n0 %d\n%strailer\n<</Size %[2]d/Root 1 0 R%[4]s>>\nstartxref\n%d\n%%%%EOF\n",
		file, len(objects)+1, offsets, p.trailer, len(file))
}

func showing(lines ...string) string {
	return "BT /F 12 Tf 14 TL 50 800 Td (" + strings.Join(lines, ") Tj T* (") + ") Tj ET"
}

// The cases run in turn, so that the engine is compiled at most once.
func TestPDF(t *testing.T) {
	t.Parallel()
	const drawing = "10 10 50 50 re f"
	invoice := pdfFile{pages: []string{showing(`Gr\366\337e: 5 \200`, "Second line"), drawing, showing("End")}}.bytes()
	want := document.Content{
		MediaType: document.TypePDF,
		Text:      "[Page 1]\nGröße: 5 €\nSecond line\n\n[Page 2 has no text; it may be a scan]\n\n[Page 3]\nEnd",
	}
	require.Equal(t, want, read(t, "download", invoice))
	require.Equal(t, want, read(t, "stray bytes.PDF", append([]byte("\r\n"), invoice...)))

	form := pdfFile{pages: []string{showing("Order")}, fields: []string{
		"/FT/Tx/T(f1)/TU(Customer)/V(Kim Lee)", "/FT/Tx/T(Unused)", "/FT/Btn/T(Express)/V/Off/AS/Off",
		"/FT/Btn/T(Terms)/V/Yes/AS/Yes/AP<</N<</Yes 1 0 R>>>>",
	}}
	require.Contains(t, read(t, "form.pdf", form.bytes()).Text, "[Field Customer: Kim Lee]\n[Field Express: not ticked]\n[Field Terms: ticked]")

	hash := strings.Repeat("ab", 32)
	locked := pdfFile{pages: []string{showing("Secret")}, trailer: "/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<" + hash + ">/U<" + hash + ">>>"}
	requireProblem(t, document.Encrypted, "locked.pdf", locked.bytes())
	requireProblem(t, document.NoText, "scan.pdf", pdfFile{pages: []string{drawing}}.bytes())
	requireProblem(t, document.Damaged, "cut.pdf", invoice[:60])
}
