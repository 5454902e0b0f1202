package floors_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// imports lists what each package of the module imports.
type imports map[string][]string

// readImports covers every system and build tag. It leaves out tests, which may start the whole app.
func readImports(module fs.FS) (imports, error) {
	code := imports{}
	err := fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && holdsNoCode(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(module, file)
		if err != nil {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Join("tenure", path.Dir(file))
		targets := code[pkg]
		for _, spec := range parsed.Imports {
			targets = append(targets, strings.Trim(spec.Path.Value, "\"`"))
		}
		slices.Sort(targets)
		code[pkg] = slices.Compact(targets)
		return nil
	})
	return code, err
}

func holdsNoCode(folder string) bool {
	return strings.HasPrefix(folder, ".") || folder == "node_modules" || folder == "testdata"
}

// leadsTo says whether start, or anything that it reaches through the module's packages, matches.
func (code imports) leadsTo(start string, matches func(string) bool) bool {
	reached := []string{start}
	for i := 0; i < len(reached); i++ {
		for _, next := range code[reached[i]] {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.ContainsFunc(reached, matches)
}
