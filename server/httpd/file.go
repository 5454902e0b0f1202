package httpd

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"mime"
	"net/http"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
	"tenure/server/org/file"
	"tenure/server/work/task"
)

const (
	// Room for the form around the file.
	formBytes  = 64 << 10
	uploadTime = 10 * time.Minute
)

var (
	uploads   = throttle.Limit{Name: "upload", Count: 120, Period: time.Minute}
	downloads = throttle.Limit{Name: "download", Count: 1200, Period: time.Minute}

	errNoFile = fault.Invalid("file", "Send the file as multipart/form-data, in a field named “file”.")
)

func (s *Server) signedIn(serve func(http.ResponseWriter, *http.Request, *actor.Actor) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller := CallerOf(r.Context())
		who, err := auth.Identify(r.Context(), s.DB.Read(), caller.Token)
		if err == nil && who == nil {
			err = auth.ErrSignedOut
		}
		if err == nil {
			caller.Language = who.Language
			err = serve(w, r, who)
		}
		if err != nil {
			s.refuse(w, r, err)
		}
	})
}

func (s *Server) upload(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	ctx, brandID := r.Context(), r.URL.Query().Get("brandId")
	if err := file.MayUpload(who, brandID); err != nil {
		return err
	}
	if r.ContentLength > file.MaxSize+formBytes {
		return file.ErrTooLarge
	}
	if err := s.Throttle.Use(ctx, uploads, who.ID); err != nil {
		return err
	}
	leave, err := s.uploading.enter(ctx, who.ID)
	if err != nil {
		return err
	}
	defer leave()
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)); err != nil {
		return err
	}

	r.Body = http.MaxBytesReader(w, r.Body, file.MaxSize+formBytes)
	name, data, err := readFile(r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return file.ErrTooLarge
	}
	if err != nil {
		return errNoFile
	}
	prepared, err := file.Prepare(ctx, name, data)
	if err != nil {
		return err
	}
	stored, err := db.Write(ctx, s.DB, func(tx *db.Tx) (*ent.File, error) { return file.Store(ctx, tx, who, brandID, prepared) })
	if err != nil {
		return err
	}
	answer := map[string]any{"id": stored.ID, "name": stored.Name, "size": stored.Size, "unreadable": nil}
	if problem := file.Unreadable(stored); problem != nil {
		answer["unreadable"] = problem.In(who.Language)
	}
	s.answerJSON(w, http.StatusCreated, answer)
	return nil
}

func readFile(r *http.Request) (name string, data []byte, err error) {
	form, err := r.MultipartReader()
	if err != nil {
		return "", nil, err
	}
	for {
		part, err := form.NextPart()
		if err != nil {
			return "", nil, err
		}
		if part.FormName() == "file" {
			data, err = io.ReadAll(part)
			return part.FileName(), data, err
		}
	}
}

// download never lets a browser open the file as a page of this site.
func (s *Server) download(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	attached, err := task.Attachment(r.Context(), s.DB.Read(), who, r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.serveFile(w, r, who, attached, http.Header{
		"Content-Disposition": {mime.FormatMediaType("attachment", map[string]string{"filename": attached.Name})},
	})
}

func (s *Server) picture(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	portrait, err := file.Portrait(r.Context(), s.DB.Read(), who, r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.serveFile(w, r, who, portrait, http.Header{"Cache-Control": {"private, max-age=31536000, immutable"}})
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request, who *actor.Actor, served *ent.File, header http.Header) error {
	if err := s.Throttle.Use(r.Context(), downloads, who.ID); err != nil {
		return err
	}
	data, err := file.Bytes(r.Context(), s.DB.Read(), served.ID)
	if err != nil {
		return err
	}
	maps.Copy(w.Header(), header)
	w.Header().Set("Content-Type", cmp.Or(served.MediaType, "application/octet-stream"))
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'")
	http.ServeContent(w, r, "", served.CreatedAt, bytes.NewReader(data))
	return nil
}
