package document_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/document"
)

func zipOf(t *testing.T, parts map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(content))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.Bytes()
}

const linkTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

// linkTo has the kind as its id too.
func linkTo(kind, target string) string {
	return fmt.Sprintf(`<Relationship Id=%q Type="%s/%[1]s" Target=%[3]q/>`, kind, linkTypes, target)
}

func linkList(links string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + links + `</Relationships>`
}

func TestBombsAreRefused(t *testing.T) {
	t.Parallel()
	nested := strings.Repeat("<a>", 5000) + strings.Repeat("</a>", 5000)
	crowd := map[string]string{}
	for i := range 10_001 {
		crowd[fmt.Sprint(i, "/")] = ""
	}
	for name, data := range map[string][]byte{
		"unpacks large": docxOf(t, strings.Repeat(" ", 20<<20), nil),
		"many parts":    zipOf(t, crowd),
		"nested text":   docxOf(t, nested, nil),
		"nested sheet":  xlsxOf(t, nested, ""),
		"entities":      docxOf(t, "", map[string]string{"styles": `<!DOCTYPE a [<!ENTITY b "&c;&c;">]><styles>&b;</styles>`}),
	} {
		requireProblem(t, document.TooComplex, name, data)
	}
}

func TestBrokenOfficeFilesAreNotReadInPart(t *testing.T) {
	t.Parallel()
	whole := docxOf(t, paragraph("", "Hello"), nil)
	for name, data := range map[string][]byte{
		"half a file":  whole[:len(whole)/2],
		"broken text":  docxOf(t, paragraph("", "Hello")+"<p>", nil),
		"broken sheet": xlsxOf(t, `<row><c><v>1</v></c></row><row><c>&</c></row>`, ""),
	} {
		requireProblem(t, document.Damaged, name, data)
	}
}
