package httpd

import (
	"io/fs"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
)

// page serves the interface. Its views all share one document, and its assets have hashed names.
func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	isAsset := strings.HasPrefix(name, "assets/")
	switch found, err := fs.Stat(s.Interface, name); {
	case err == nil && !found.IsDir() && isAsset:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		name = s.precompressed(w, r, name)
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

// precompressed is the name of an asset's Brotli copy, if it has one and the browser reads that.
func (s *Server) precompressed(w http.ResponseWriter, r *http.Request, name string) string {
	accepted := strings.Split(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",")
	if _, err := fs.Stat(s.Interface, name+".br"); err != nil || !slices.Contains(accepted, "br") {
		return name
	}
	w.Header().Set("Content-Encoding", "br")
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	return name + ".br"
}
