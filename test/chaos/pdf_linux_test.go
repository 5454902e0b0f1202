package chaos_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/modelserver"
)

// pdfSaying is a PDF with one line on one page.
func pdfSaying(line string) []byte {
	drawing := "BT /F 12 Tf 72 720 Td (" + line + ") Tj ET"
	file, offsets := "%PDF-1.7\n", "0000000000 65535 f \n"
	for i, object := range []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Count 1/Kids[3 0 R]>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(drawing), drawing),
	} {
		offsets += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(nil, "%sxref\n0 5\n%strailer\n<</Size 5/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", file, offsets, len(file))
}

// quotingModel reads an attachment, and reports what it was shown.
func quotingModel(t *testing.T, name string) (url string) {
	server := modelserver.Start(modelserver.Options{}, func(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
		if prompt.Turn() == 0 {
			return modelserver.Call("read_attachment", map[string]string{"name": name})
		}
		return modelserver.Call("report", map[string]string{"text": prompt.LastResult().Text})
	})
	t.Cleanup(server.Close)
	return server.URL
}

// reportOn gives a new member a task with an attachment, and returns the report.
func (r *rig) reportOn(attachmentID string) (report string) {
	r.t.Helper()
	_, err := r.co.Assign(r.t.Context(), r.hire("Lisa", 1)["Lisa 1"], "Read the file", attachmentID)
	require.NoError(r.t, err)
	await(r.t, "the report", func() bool {
		report = r.tasks("card { report }")[0].Get("card.report").String()
		return report != ""
	})
	return report
}
