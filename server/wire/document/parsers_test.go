package document

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// These parsers are fuzzed in this process, since a child would hide their panics.

func FuzzWordXML(f *testing.F) {
	f.Add(`<b><abstractNum abstractNumId="1"><lvl ilvl="0"><start val="4"/><numFmt val="lowerRoman"/><lvlText val="%1."/></lvl></abstractNum>` +
		`<num numId="1"><abstractNumId val="1"/></num><p><pPr><numPr><numId val="1"/><ilvl val="1"/></numPr></pPr><r><t>a</t></r></p></b>`)
	f.Add(`<b><tbl><tr><trPr><gridBefore val="1"/></trPr><tc><tcPr><gridSpan val="2"/></tcPr><p><AlternateContent/></p></tc></tr></tbl></b>`)
	f.Fuzz(func(t *testing.T, source string) {
		empty, err := readOutline(nil, nil)
		require.NoError(t, err)
		w := wordReader{outline: empty}
		err = walkXML(strings.NewReader(source), "b", func(e *element) bool {
			w.define(e)
			w.out.write(w.render(e))
			return true
		})
		if err != nil {
			require.ErrorAs(t, err, new(Problem))
		}
		require.LessOrEqual(t, w.out.text.Len(), MaxText)
	})
}

func FuzzStillWebP(f *testing.F) {
	f.Add([]byte("RIFF\x20\x00\x00\x00WEBPANMF\x14\x00\x00\x000123456789abcdefALPH"))
	f.Fuzz(func(t *testing.T, data []byte) {
		require.LessOrEqual(t, len(stillWebP(data)), len(data))
	})
}
