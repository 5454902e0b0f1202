// Package frontend holds the built admin interface.
package frontend

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Files is the interface as `npm run build` left it.
func Files() (fs.FS, error) { return fs.Sub(built, "dist") }
