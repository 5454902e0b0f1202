package httpd

import (
	"io/fs"
	"net/http"
	"strings"
)

// page serves the interface. Its views all share one document, and its assets have hashed names.
func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	isAsset := strings.HasPrefix(name, "assets/")
	switch found, err := fs.Stat(s.Interface, name); {
	case err == nil && !found.IsDir() && isAsset:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	case err == nil && !found.IsDir():
	case isAsset:
		http.NotFound(w, r)
		return
	default:
		name = "index.html"
	}
	if _, err := fs.Stat(s.Interface, name); err != nil {
		answerPlain(w, http.StatusServiceUnavailable, "This binary was built without the interface. Build it with `make build`.")
		return
	}
	http.ServeFileFS(w, r, s.Interface, name)
}
