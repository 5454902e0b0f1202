package api_test

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/httptrace"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func upload(co *Company, by *User, name string, data []byte) client.Response {
	response, err := by.Upload(co.T.Context(), co.BrandID, name, data)
	require.NoError(co.T, err)
	return response
}

func TestAFileComesBackUnchangedAndNeverAsAPage(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	const name = `Prüfung "März"; final.html`
	page := []byte("<script>alert(1)</script>\r\n")
	task := co.CreateTask(co.Owner, "Look")

	attached := co.Owner.Do(attach, Vars{"id": task.ID, "files": co.Owner.UploadFile(co.BrandID, name, page)}).Get("attachments.0")

	download := co.Owner.Fetch(attached.Get("url").String())
	require.Equal(t, page, download.Body)
	disposition, parameters, err := mime.ParseMediaType(download.Header.Get("Content-Disposition"))
	require.NoError(t, err)
	require.Equal(t, "attachment", disposition)
	require.Equal(t, name, parameters["filename"])
	require.Contains(t, download.Header.Get("Content-Security-Policy"), "sandbox")
	require.Equal(t, "nosniff", download.Header.Get("X-Content-Type-Options"))
	require.Equal(t, http.StatusNotFound, co.Owner.Fetch("/pictures/"+attached.Get("id").String()).Status)

	co.Owner.Do(`mutation($id: ID!) { removeAttachment(id: $id) { id } }`, Vars{"id": attached.Get("id").String()})
	require.Equal(t, http.StatusNotFound, co.Owner.Fetch(attached.Get("url").String()).Status)
}

func TestFileNamesAreCleanedButStayRecognisable(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for sent, kept := range map[string]string{
		`C:\Users\kim\orders.csv`:         "orders.csv",
		"../../notes.txt":                 "notes.txt",
		"bill\u202Etxt.exe":               "bill txt.exe",
		"Offer No. 7 for the Berlin team": "Offer No. 7 for the Berlin team",
		strings.Repeat("ü", 300) + ".txt": strings.Repeat("ü", 195) + "….txt",
		" ":                               "file",
	} {
		require.Equal(t, kept, upload(co, co.Owner, sent, []byte("a")).Get("name").String())
	}
}

func TestAnUploadSaysAtOnceWhatIsWrongWithIt(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	const limit = 25 << 20

	require.Contains(t, upload(co, co.Owner, "empty.txt", nil).Refusal().Message, "empty")
	require.Contains(t, upload(co, co.Owner, "large.bin", make([]byte, limit+1)).Refusal().Message, "25 MB")
	require.Equal(t, http.StatusForbidden, upload(co, inviteAs(co, "Rita Reader", "TASKS_VIEW"), "a.txt", []byte("a")).Status)
	bare, err := co.Owner.Send(t.Context(), http.MethodPost, "/files?brandId="+co.BrandID, "text/plain", []byte("a"))
	require.NoError(t, err)
	require.Contains(t, bare.Refusal().Message, "multipart/form-data")

	largest := upload(co, co.Owner, "large.bin", make([]byte, limit))
	require.Equal(t, http.StatusCreated, largest.Status)
	require.NotEmpty(t, largest.Get("unreadable").String())
}

func TestAnUploadServesItsAuthorOnceWithinADay(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim, task := co.Invite("Kim Lee", "hr"), Vars{"id": co.CreateTask(co.Owner, "Look").ID}
	used, unused := kim.UploadFile(co.BrandID, "a.txt", []byte("a")), kim.UploadFile(co.BrandID, "b.txt", []byte("b"))

	co.Owner.Refused("INVALID", attach, task, Vars{"files": used})
	require.Equal(t, http.StatusNotFound, co.Owner.Fetch("/files/"+used).Status)
	require.Len(t, kim.Do(attach, task, Vars{"files": []string{used, used}}).Get("attachments").Array(), 1)
	kim.Refused("INVALID", attach, task, Vars{"files": used})

	co.Jump(day)
	kim.Refused("INVALID", attach, task, Vars{"files": unused})
	require.Equal(t, http.StatusOK, co.Owner.Fetch("/files/"+used).Status)
}

func TestATaskHasAtMostAHundredFiles(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	var files []string
	for i := range 101 {
		files = append(files, co.Owner.UploadFile(co.BrandID, fmt.Sprint(i, ".txt"), []byte("a")))
	}
	task := co.CreateTask(co.Owner, "Look", Vars{"attachmentIds": files[:100]})

	refusal := co.Owner.Refused("INVALID", `mutation($id: ID!, $files: [ID!]) { addComment(taskId: $id, body: "One more", attachmentIds: $files) { id } }`,
		Vars{"id": task.ID, "files": files[100:]})

	require.Equal(t, "attachmentIds", refusal.Field)
	require.Empty(t, task.CommentKinds())
}

func TestOnePersonsSlowUploadsHoldUpNobodyElse(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	const slow = 12
	begun := make(chan struct{}, slow)
	for range slow {
		stalled, rest := io.Pipe()
		t.Cleanup(func() { _ = rest.Close() })
		ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{WroteHeaders: func() { begun <- struct{}{} }})
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, co.URL+"/files?brandId="+co.BrandID, io.MultiReader(bytes.NewBufferString("--x"), stalled))
		require.NoError(t, err)
		request.Header.Set("Content-Type", "multipart/form-data; boundary=x")
		go func() {
			if response, err := kim.HTTP.Do(request); err == nil {
				_ = response.Body.Close()
			}
		}()
	}
	for range slow {
		<-begun
	}

	co.Owner.HTTP.Timeout = Patience
	for range 5 {
		co.Owner.UploadFile(co.BrandID, "a.txt", []byte("a"))
	}
}
