package api_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph"
)

func TestEveryNameInTheSchemaHasADescription(t *testing.T) {
	t.Parallel()
	for _, definition := range graph.Schema().Types {
		if definition.BuiltIn {
			continue
		}
		assert.NotEmpty(t, definition.Description, definition.Name)
		for _, value := range definition.EnumValues {
			assert.NotEmpty(t, value.Description, "%s.%s", definition.Name, value.Name)
		}
		for _, field := range definition.Fields {
			if strings.HasPrefix(field.Name, "__") {
				continue
			}
			assert.NotEmpty(t, field.Description, "%s.%s", definition.Name, field.Name)
			for _, argument := range field.Arguments {
				assert.NotEmpty(t, argument.Description, "%s.%s(%s)", definition.Name, field.Name, argument.Name)
			}
		}
	}
}

// The executor writes a Go value as it is, so nothing else notices a constant that the schema lacks.
func TestGoConstantsAndSchemaEnumsAgree(t *testing.T) {
	t.Parallel()
	alsoFrom := map[string][]string{"MemberStatus": constants(t, "ent/member", "Standing"), "SearchProvider": {"AUTO"}}
	keptInternal := map[string][]string{"UseCase": {"TEST", "SEARCH", "HIRING_TEST", "REHEARSAL", "RUNTIME"}, "EffectType": {"READ"}}
	untyped := map[string][]string{
		"MailSecurity":   literals(t, "server/wire/smtp/smtp.go", `(?m)^\t\w+ += "[A-Z_]+"$`),
		"PreviewKind":    literals(t, "server/guard/preview/preview.go", `(?m)^\t\w+ += "[A-Z_]+"$`),
		"ParameterPlace": literals(t, "server/wire/httpop/form.go", `\{.*\}, p\.In\)`),
		"ParameterType":  literals(t, "server/wire/httpop/parameters.go", `\{.*\}, p\.Type\)`),
		"ActorKind":      literals(t, "server/admin/auditlog/auditlog.go", `(?m)^\t\w+ += "[A-Z_]+"$`),
	}
	bindings := source(t, "gqlgen.yml")

	for name, definition := range graph.Schema().Types {
		if definition.Kind != ast.Enum || definition.BuiltIn {
			continue
		}
		if regexp.MustCompile(`\n  ` + name + `:\n.*\n +enum_values:`).MatchString(bindings) {
			continue // Bound value by value, which the generator checks.
		}
		if name == "BookedUseCase" { // Every use case can turn up in a brand's cost, but the operator's test.
			for _, useCase := range constants(t, "server/guard/model", "UseCase") {
				assert.Equal(t, useCase != "TEST", definition.EnumValues.ForName(useCase) != nil, "%s in %s", useCase, name)
			}
			continue
		}
		inGo := untyped[name]
		if inGo == nil {
			bound := regexp.MustCompile(`\n  ` + name + `: \{ model: tenure/(\S+)\.(\w+) \}`).FindStringSubmatch(bindings)
			require.NotNil(t, bound, "gqlgen.yml binds no Go type to %s", name)
			inGo = constants(t, bound[1], bound[2])
		}
		inSchema := slices.Clone(keptInternal[name])
		for _, value := range definition.EnumValues {
			inSchema = append(inSchema, value.Name)
		}
		assert.ElementsMatch(t, inSchema, append(inGo, alsoFrom[name]...), name)
	}
}

func constants(t *testing.T, folder, goType string) (values []string) {
	declaration := regexp.MustCompile(`(?m)^(?:const |\t)\w+ +` + goType + ` += "(\w+)"`)
	for _, match := range declaration.FindAllStringSubmatch(source(t, folder+"/*.go"), -1) {
		values = append(values, match[1])
	}
	return values
}

// literals lists the quoted words in those parts of a file that match a pattern.
func literals(t *testing.T, file, pattern string) (values []string) {
	parts := strings.Join(regexp.MustCompile(pattern).FindAllString(source(t, file), -1), " ")
	for _, match := range regexp.MustCompile(`"(\w+)"`).FindAllStringSubmatch(parts, -1) {
		values = append(values, match[1])
	}
	return values
}

func source(t *testing.T, pattern string) string {
	paths, err := filepath.Glob("../../" + pattern)
	require.NoError(t, err)
	var all strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		all.Write(text)
	}
	return all.String()
}
