package document_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/document"
)

// docxOf makes a Word file from its body and further parts, keyed by their kind.
func docxOf(t *testing.T, body string, others map[string]string) []byte {
	t.Helper()
	parts := map[string]string{
		"_rels/.rels":       linkList(linkTo("officeDocument", "word/document.xml")),
		"word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>` + body + `</w:body></w:document>`,
	}
	links := `<Relationship Id="shop" Target="https://example.org/Shop" TargetMode="External"/>`
	for kind, content := range others {
		parts["word/"+kind+".xml"] = content
		links += linkTo(kind, kind+".xml")
	}
	parts["word/_rels/document.xml.rels"] = linkList(links)
	return zipOf(t, parts)
}

func run(format, text string) string {
	return "<w:r><w:rPr>" + format + "</w:rPr><w:t>" + text + "</w:t></w:r>"
}

func paragraph(format, text string) string {
	return "<w:p><w:pPr>" + format + "</w:pPr>" + run("", text) + "</w:p>"
}

func TestAWordFileReadsWithItsChangesAccepted(t *testing.T) {
	t.Parallel()
	body := `<p>` + run("", "Pay in ") + `<del><r><delText>60</delText></r></del><ins>` + run("", "14") + `</ins>` +
		`<moveFrom>` + run("", "moved") + `</moveFrom>` + run("<vanish/>", "hidden") + run(`<vanish val="0"/>`, " days ") +
		run("<strike/>", "or ") + run("<strike/>", "never") + `<r><instrText>PAGE</instrText><footnoteReference id="2"/></r></p><p/>` +
		`<p><hyperlink id="shop">` + run("", "Order") + `</hyperlink><r><tab/><t>a</t><br/><t>b</t></r></p>` +
		`<p><AlternateContent><Choice><txbxContent>` + paragraph("", "Box") + `</txbxContent></Choice><Fallback>` + run("", "Box") + `</Fallback></AlternateContent></p>`
	content := read(t, "terms.DOCX", docxOf(t, body, map[string]string{
		"footnotes": `<footnotes><footnote id="0"><p/></footnote><footnote id="2">` + paragraph("", "Net.") + `</footnote></footnotes>`,
		"comments":  `<comments><comment id="1" author="Kim">` + paragraph("", "Sure?") + `</comment></comments>`,
		"footer":    `<ftr>` + paragraph("", "IBAN") + `</ftr>`,
	}))
	require.Equal(t, document.TypeDOCX, content.MediaType)
	require.Equal(t, []string{
		"Pay in 14 days ~~or never~~[Footnote 2]", "[Order](https://example.org/Shop)\ta\nb", "Box",
		"[Footnote 2] Net.", "[Comment 1 by Kim] Sure?", "[Footer] IBAN",
	}, strings.Split(content.Text, "\n\n"))
}

func TestAWordTableKeepsItsColumns(t *testing.T) {
	t.Parallel()
	cell := func(text string) string { return "<tc>" + paragraph("", text) + "</tc>" }
	table := `<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr>` + paragraph("", "Item") + `</tc>` + cell("Price") + `</tr>` +
		`<tr><trPr><del/></trPr>` + cell("gone") + `</tr>` +
		`<sdt><tr>` + cell("a|b") + `<tc>` + paragraph("", "c") + paragraph("", "d") + `</tc>` + cell("5") + `</tr></sdt></tbl>`
	require.Equal(t, "| Item |  | Price |\n| --- | --- | --- |\n| a\\|b | c<br>d | 5 |", read(t, "a.docx", docxOf(t, table, nil)).Text)
}

func TestClausesKeepTheirNumbers(t *testing.T) {
	t.Parallel()
	level := func(level, start int, format, text string) string {
		return fmt.Sprintf(`<lvl ilvl="%d"><start val="%d"/><numFmt val=%q/><lvlText val=%q/></lvl>`, level, start, format, text)
	}
	item := func(list, level int) string {
		return paragraph(fmt.Sprintf(`<numPr><ilvl val="%d"/><numId val="%d"/></numPr>`, level, list), "x")
	}
	heading := paragraph(`<pStyle val="berschrift1"/>`, "Title")
	content := read(t, "contract.docx", docxOf(t,
		heading+item(1, 1)+item(1, 1)+item(1, 2)+item(1, 3)+item(1, 4)+heading+item(1, 1)+item(2, 0)+item(2, 0)+item(0, 0),
		map[string]string{
			"styles": `<styles><style styleId="berschrift1"><name val="heading 1"/><pPr><numPr><numId val="1"/></numPr></pPr></style></styles>`,
			"numbering": `<numbering><abstractNum abstractNumId="7">` + level(0, 1, "decimal", "§ %1") + level(1, 1, "decimal", "%1.%2") +
				level(2, 2, "lowerLetter", "(%3)") + level(3, 49, "upperRoman", "%4.") + level(4, 1, "bullet", "o") + `</abstractNum>` +
				`<num numId="1"><abstractNumId val="7"/></num>` +
				`<num numId="2"><abstractNumId val="7"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></numbering>`,
		}))
	require.Equal(t, []string{
		"# § 1 Title", "  1.1 x", "  1.2 x", "    (b) x", "      XLIX. x", "        - x", "# § 2 Title", "  2.1 x", "§ 1 x", "§ 2 x", "x",
	}, strings.Split(content.Text, "\n\n"))
}
