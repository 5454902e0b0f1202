package phrase

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	moduleRoot    = "../../.."
	phrasePackage = "tenure/server/base/phrase"
	faultPackage  = "tenure/server/base/fault"
)

// formatArgument is where each constructor takes its sentence.
var formatArgument = map[string]int{
	phrasePackage + ".New":            0,
	faultPackage + ".Unauthenticated": 0,
	faultPackage + ".Forbidden":       0,
	faultPackage + ".Invalid":         1,
	faultPackage + ".Conflict":        0,
	faultPackage + ".RateLimited":     0,
}

// survey is what the sources hand to the constructors.
type survey struct {
	// sentences maps each format to a place that uses it.
	sentences map[string]string
	// unreadable lists the places whose sentence cannot be told from the source.
	unreadable []string
}

func surveyModule(t *testing.T) survey {
	t.Helper()
	found := survey{sentences: map[string]string{}}
	require.NoError(t, filepath.WalkDir(moduleRoot, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == moduleRoot:
			return err
		case entry.IsDir() && (entry.Name() == "frontend" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err == nil {
			found.add(files, file, path.Join("tenure", strings.TrimPrefix(filepath.Dir(name), moduleRoot)))
		}
		return err
	}))
	return found
}

func (s *survey) add(files *token.FileSet, file *ast.File, ownPackage string) {
	imports := importsOf(file)
	place := func(node ast.Node) string {
		return strings.TrimPrefix(files.Position(node.Pos()).String(), moduleRoot+"/")
	}
	called := map[ast.Expr]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			// A constructor only passes on the format that its callers wrote.
			_, isConstructor := formatArgument[ownPackage+"."+node.Name.Name]
			return !isConstructor
		case *ast.CallExpr:
			index, isConstructor := formatArgument[fullName(node.Fun, ownPackage, imports)]
			if !isConstructor {
				break
			}
			called[node.Fun] = true
			if sentence, ok := literalAt(node.Args, index); ok {
				s.sentences[sentence] = place(node)
			} else {
				s.unreadable = append(s.unreadable, place(node))
			}
		case *ast.SelectorExpr:
			// A constructor used as a value would be called out of this test's sight.
			if _, isConstructor := formatArgument[fullName(node, ownPackage, imports)]; isConstructor && !called[node] {
				s.unreadable = append(s.unreadable, place(node))
			}
		}
		return true
	})
}

func importsOf(file *ast.File) map[string]string {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		name := path.Base(imported)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		imports[name] = imported
	}
	return imports
}

func fullName(function ast.Expr, ownPackage string, imports map[string]string) string {
	switch function := function.(type) {
	case *ast.Ident:
		return ownPackage + "." + function.Name
	case *ast.SelectorExpr:
		if qualifier, ok := function.X.(*ast.Ident); ok {
			return imports[qualifier.Name] + "." + function.Sel.Name
		}
	}
	return ""
}

func literalAt(args []ast.Expr, index int) (string, bool) {
	if index >= len(args) {
		return "", false
	}
	literal, ok := args[index].(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

func TestTheSurveyReadsLiteralsAndNamesEveryOtherUse(t *testing.T) {
	t.Parallel()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "sample.go", `package sample
import ("errors"; words "tenure/server/base/phrase"; "tenure/server/base/fault")
var _ = fault.Invalid("field", "Outer %s", words.New("Inner"))
var _ = errors.New("not a sentence")
var _ = fault.Conflict("Two " + "halves")
var _ = words.New(variable)
var _ = fault.Forbidden
`, parser.SkipObjectResolution)
	require.NoError(t, err)

	found := survey{sentences: map[string]string{}}
	found.add(files, file, "tenure/sample")

	require.Equal(t, map[string]string{"Outer %s": "sample.go:3:9", "Inner": "sample.go:3:44"}, found.sentences)
	require.Equal(t, []string{"sample.go:5:9", "sample.go:6:9", "sample.go:7:9"}, found.unreadable)
}
