// Package docs carries the manual into the binary, so that members can look it up.
package docs

import "embed"

// Pages are the manual's Markdown files.
//
//go:embed *.md
var Pages embed.FS
