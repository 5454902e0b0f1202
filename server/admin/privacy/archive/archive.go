// Package archive writes what is held of a person as a zip file: a page to read, the same as JSON, and their files.
package archive

import (
	"archive/zip"
	"context"
	_ "embed"
	"encoding/json"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	entfile "tenure/ent/file"
	"tenure/ent/schema/class"
	"tenure/server/admin/privacy/holding"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/org/file"
)

var (
	//go:embed page.html
	pageText string
	page     = template.Must(template.New("").Parse(pageText))
)

// Contents is what goes into an archive.
type Contents struct {
	// About is the addresses and names that were searched for, and At when.
	About    []string
	At       time.Time
	Language lang.Language
	Found    holding.Found
	Finder   *trace.Finder
}

// Write writes the archive. It holds one batch of records in memory at a time.
func (c Contents) Write(ctx context.Context, conn db.Conn, w io.Writer) error {
	sections, err := c.sections(ctx, conn)
	if err != nil {
		return err
	}
	packed := zip.NewWriter(w)
	add := func(name string, write func(io.Writer) error) error {
		entry, err := packed.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: c.At})
		if err != nil {
			return err
		}
		return write(entry)
	}
	return db.Steps(
		func() error {
			return add("index.html", func(w io.Writer) error { return c.writePage(ctx, conn, w, sections) })
		},
		func() error {
			return add("records.json", func(w io.Writer) error { return c.writeJSON(ctx, conn, w, sections) })
		},
		func() error { return c.writeFiles(ctx, conn, add) },
		packed.Close,
	)
}

// section is the rows under one heading.
type section struct {
	Kind    class.Kind
	Heading string
	Count   int
	tables  []holding.Table
}

func (c Contents) sections(ctx context.Context, conn db.Conn) (sections []section, err error) {
	concerned := map[string][]string{}
	for _, table := range holding.Tables {
		for _, link := range table.Concerns {
			ids, err := table.Linked(ctx, conn, link, c.Found.IDs(link.Table, holding.Own))
			if err != nil {
				return nil, err
			}
			concerned[table.Name] = append(concerned[table.Name], ids...)
		}
	}
	for table, ids := range concerned {
		for _, id := range ids {
			c.Found.Add(table, id, holding.Own)
		}
	}
	for _, kind := range class.Kinds {
		next := section{Kind: kind, Heading: headings[kind].In(c.Language)}
		for _, table := range holding.Tables {
			if count := len(c.Found[table.Name]); table.Kind == kind && count > 0 {
				next.Count, next.tables = next.Count+count, append(next.tables, table)
			}
		}
		if next.Count > 0 {
			sections = append(sections, next)
		}
	}
	return sections, nil
}

func (c Contents) writePage(ctx context.Context, conn db.Conn, w io.Writer, sections []section) error {
	lead := phrase.New("This is what Tenure held on %s about: %s. Records by or about this person are given whole. Of any other, only the passages that name them are given.",
		c.At.UTC().Format(timeLayout), strings.Join(c.About, ", "))
	if len(sections) == 0 {
		lead = phrase.New("Tenure held nothing on %s about: %s.", c.At.UTC().Format(timeLayout), strings.Join(c.About, ", "))
	}
	err := page.ExecuteTemplate(w, "head", map[string]any{
		"Language": strings.ToLower(string(c.Language)), "Title": phrase.New("Personal data").In(c.Language), "Lead": lead.In(c.Language), "Sections": sections,
	})
	for _, next := range sections {
		if err == nil {
			err = page.ExecuteTemplate(w, "section", next)
		}
		if err == nil {
			err = c.eachRecord(ctx, conn, next.tables, func(read record) error { return page.ExecuteTemplate(w, "record", read.shown(c.Language)) })
		}
	}
	return err
}

func (c Contents) writeJSON(ctx context.Context, conn db.Conn, w io.Writer, sections []section) error {
	tables := slices.Concat(db.Map(sections, func(next section) []holding.Table { return next.tables })...)
	if _, err := io.WriteString(w, "["); err != nil {
		return err
	}
	separator := "\n"
	err := c.eachRecord(ctx, conn, tables, func(read record) error {
		encoded, err := json.Marshal(read)
		if err == nil {
			_, err = io.WriteString(w, separator+string(encoded))
		}
		separator = ",\n"
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "\n]\n")
	}
	return err
}

// writeFiles adds the files of the person's own tasks and comments. Any other may be about many people.
func (c Contents) writeFiles(ctx context.Context, conn db.Conn, add func(string, func(io.Writer) error) error) error {
	for _, id := range c.Found.IDs(entfile.Table, holding.Own) {
		stored, err := db.OrNil(conn.File.Get(ctx, id))
		if err != nil {
			return err
		}
		if stored == nil {
			continue
		}
		data, err := file.Bytes(ctx, conn, id)
		if err != nil {
			return err
		}
		err = add(pathOf(id, stored.Name), func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// pathOf gives a name that every system can unpack.
func pathOf(id, name string) string {
	return "files/" + id + "-" + strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|#%`, r) {
			return '_'
		}
		return r
	}, name)
}

var headings = map[class.Kind]phrase.Text{
	class.Account:   phrase.New("Account"),
	class.Tasks:     phrase.New("Tasks"),
	class.Comments:  phrase.New("Comments"),
	class.Files:     phrase.New("Files"),
	class.Messages:  phrase.New("Messages"),
	class.Actions:   phrase.New("Approvals and actions"),
	class.Histories: phrase.New("Work histories"),
	class.Learning:  phrase.New("Decisions about work"),
	class.Lessons:   phrase.New("Lessons and examples"),
	class.Notes:     phrase.New("Notes"),
	class.Knowledge: phrase.New("Knowledge and instructions"),
	class.Watches:   phrase.New("Watches and findings"),
	class.Notices:   phrase.New("Notices and webhooks"),
	class.Log:       phrase.New("Audit log"),
	class.Settings:  phrase.New("Settings"),
}
