package document

import (
	"archive/zip"
	"bytes"
	"path"
	"strings"
)

const (
	maxParts    = 10_000
	maxUnpacked = 300 << 20
	// Office files shrink 5 to 30 times. Beyond smallUnpacked, one that shrank maxRatio times is a bomb.
	maxRatio      = 200
	smallUnpacked = 16 << 20
)

// office is an xlsx or docx file: a zip archive of XML parts, keyed here by their names in lower case.
type office map[string]*zip.File

// link leads from a part to another part, or to a web address.
type link struct{ id, kind, target string }

func readOffice(data []byte) (Content, error) {
	parts, err := openOffice(data)
	if err != nil {
		return Content{}, err
	}
	links, err := parts.linksOf("")
	if err != nil {
		return Content{}, err
	}
	main := targetOf(links, "officeDocument")
	if links, err = parts.linksOf(main); err != nil {
		return Content{}, err
	}
	switch {
	case strings.HasPrefix(main, "word/"):
		return readDOCX(parts, main, links)
	case strings.HasPrefix(main, "xl/") && path.Ext(main) == ".xml":
		return readXLSX(data, parts, main, links)
	}
	return Content{}, Unsupported
}

// openOffice can trust the declared sizes, since archive/zip refuses to unpack beyond them.
func openOffice(data []byte) (office, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, Damaged
	}
	if len(archive.File) > maxParts {
		return nil, TooComplex
	}
	parts, room := office{}, min(maxUnpacked, max(smallUnpacked, maxRatio*uint64(len(data))))
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, TooComplex
		}
		room -= file.UncompressedSize64
		parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	return parts, nil
}

// linksOf gives the links of a part, or for an empty name those of the whole file.
func (o office) linksOf(part string) (links []link, err error) {
	folder, name := path.Split(part)
	list := folder + "_rels/" + name + ".rels"
	if o[list] == nil {
		return nil, nil
	}
	for entry, err := range o.elements(list, "Relationships") {
		if err != nil {
			return nil, err
		}
		target := entry.attribute("Target")
		if entry.attribute("TargetMode") != "External" {
			if !path.IsAbs(target) {
				target = path.Join(folder, target)
			}
			target = strings.ToLower(strings.TrimPrefix(target, "/"))
		}
		links = append(links, link{id: entry.attribute("Id"), kind: path.Base(entry.attribute("Type")), target: target})
	}
	return links, nil
}

func targetOf(links []link, kind string) string {
	for _, link := range links {
		if link.kind == kind {
			return link.target
		}
	}
	return ""
}

func targetsByID(links []link) map[string]string {
	targets := make(map[string]string, len(links))
	for _, link := range links {
		targets[link.id] = link.target
	}
	return targets
}

// check reads an optional part through, to learn whether it is whole and within the limits.
func (o office) check(part, container string) error {
	if o[part] == nil {
		return nil
	}
	for _, err := range o.elements(part, container) {
		if err != nil {
			return err
		}
	}
	return nil
}

func isOn(value string) bool { return value == "1" || value == "true" || value == "on" }
