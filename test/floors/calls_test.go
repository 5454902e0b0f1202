package floors_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// changesRights stands for any write to the tables of permissions and roles.
const changesRights = "a change of rights"

var (
	rightsTables = []string{"Permit", "Role", "Membership"}
	entWrite     = regexp.MustCompile(`^(Create|MapCreate|Update|Delete)`)
	sqlWrite     = regexp.MustCompile(`(?i)(into|update|delete from)\s+"?(permits|roles|memberships)\b`)
)

// mentions lists the names that each declaration uses, such as "server/work/note.Write". It knows no
// types, so using an exported method counts as using all of that name: it can only find too much.
type mentions map[string][]string

func readMentions(module fs.FS, roots ...string) (mentions, error) {
	code := mentions{}
	for _, root := range roots {
		err := fs.WalkDir(module, root, func(file string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.HasSuffix(file, ".generated.go") {
				return err
			}
			source, err := fs.ReadFile(module, file)
			if err != nil {
				return err
			}
			parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
			if err == nil {
				code.add(path.Dir(file), parsed)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return code, nil
}

func (code mentions) add(pkg string, file *ast.File) {
	imported := map[string]string{}
	for _, spec := range file.Imports {
		target := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "tenure/")
		if spec.Name != nil {
			imported[spec.Name.Name] = target
		} else {
			imported[path.Base(target)] = target
		}
	}
	declare := func(name string, body ast.Node) { code[name] = append(code[name], namesIn(body, pkg, imported)...) }
	ast.Inspect(file, func(node ast.Node) bool {
		switch declared := node.(type) {
		case *ast.FuncDecl:
			name := pkg + "." + declared.Name.Name
			if declared.Recv != nil {
				name = pkg + ".()" + declared.Name.Name
				code[method(pkg, declared.Name)] = append(code[method(pkg, declared.Name)], name)
			}
			declare(name, declared)
		case *ast.ValueSpec:
			for _, name := range declared.Names {
				declare(pkg+"."+name.Name, declared)
			}
		default:
			return true
		}
		return false
	})
}

func method(pkg string, name *ast.Ident) string {
	if name.IsExported() {
		return "any method " + name.Name
	}
	return "any method " + name.Name + " in " + pkg
}

func namesIn(body ast.Node, pkg string, imported map[string]string) (names []string) {
	ast.Inspect(body, func(node ast.Node) bool {
		switch used := node.(type) {
		case *ast.Ident:
			names = append(names, pkg+"."+used.Name)
		case *ast.BasicLit:
			if sqlWrite.MatchString(used.Value) {
				names = append(names, changesRights)
			}
		case *ast.SelectorExpr:
			if from, ok := used.X.(*ast.Ident); ok && imported[from.Name] != "" {
				names = append(names, imported[from.Name]+"."+used.Sel.Name)
			}
			if table, ok := used.X.(*ast.SelectorExpr); ok && slices.Contains(rightsTables, table.Sel.Name) && entWrite.MatchString(used.Sel.Name) {
				names = append(names, changesRights)
			}
			names = append(append(names, method(pkg, used.Sel)), namesIn(used.X, pkg, imported)...)
			return false
		}
		return true
	})
	return names
}

// route is a chain of mentions from one of the packages to the goal, or nil.
func (code mentions) route(goal string, from ...string) []string {
	cameFrom := map[string]string{}
	var reached []string
	for name := range code {
		if pkg, _, _ := strings.Cut(name, "."); within(pkg, from...) {
			reached, cameFrom[name] = append(reached, name), ""
		}
	}
	for i := 0; i < len(reached); i++ {
		for _, next := range code[reached[i]] {
			if _, seen := cameFrom[next]; !seen {
				reached, cameFrom[next] = append(reached, next), reached[i]
			}
		}
	}
	var chain []string
	for name := goal; cameFrom[goal] != "" && name != ""; name = cameFrom[name] {
		chain = slices.Insert(chain, 0, name)
	}
	return chain
}
