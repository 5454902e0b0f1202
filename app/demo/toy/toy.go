// Package toy stands in for the services that people use beside Tenure: a chat and an identity provider.
// Anyone can be anyone in them, so they are only for the sample company, and only for loopback.
package toy

import (
	"embed"
	"html/template"
	"net/http"
	"slices"
)

const maxForm = 64 << 10

// Person is someone whom a visitor can play. The ID is the same in every toy.
type Person struct {
	ID, Name, Email string
	// About tells the visitor whom they pick.
	About  string
	Groups []string
}

func find(people []Person, id string) (Person, bool) {
	at := slices.IndexFunc(people, func(person Person) bool { return person.ID == id })
	if at < 0 {
		return Person{}, false
	}
	return people[at], true
}

//go:embed *.html
var pageFiles embed.FS

func show(w http.ResponseWriter, status int, page string, content any) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// Parsed for each visit, so that no other command pays for it at its start.
	_ = template.Must(template.ParseFS(pageFiles, "head.html", page)).ExecuteTemplate(w, page, content) // A visitor who has left needs no page.
}

// guard keeps other sites that the visitor has open from sending a toy's forms.
func guard(routes http.Handler) http.Handler {
	return http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(routes, maxForm))
}
