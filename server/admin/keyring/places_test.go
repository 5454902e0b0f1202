package keyring

import (
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	"tenure/ent/migrate"
	"tenure/server/base/setting"
)

// hashes are the Sensitive columns that no key opens.
var hashes = []string{"accounts.password_hash", "bridge_links.hash", "credentials.hash", "heads.key_hash", "invitations.hash", "loans.key_hash", "second_factors.recovery_hashes"}

// sealers are the files that seal something. Each keeps it in places or inSettings, unless it says otherwise.
var sealers = []string{
	"server/admin/keyring/keyring.go",
	"server/admin/privacy/ledger.go",
	"server/admin/privacy/person.go",
	"server/admin/signon/signon.go", // In a cookie that lasts for minutes.
	"server/base/secret/box.go",
	"server/base/setting/setting.go",
	"server/guard/model/draft.go",
	"server/org/auth/enrol.go",
	"server/org/login/consent.go", // In a link that lasts for minutes.
	"server/org/login/login.go",
	"server/org/sso/save.go",
	"server/work/bridge/bridge.go",
	"server/work/routine/secret.go",
	"server/work/web/settings.go",
	"server/work/webhook/webhook.go",
}

func TestEverySensitiveColumnIsResealedOrAHash(t *testing.T) {
	t.Parallel()
	known := slices.Clone(hashes)
	for _, at := range places {
		known = append(known, at.table+"."+at.column)
	}
	sensitive := []string{"installations.key_check"}
	for client := range reflect.TypeFor[ent.Client]().Fields() {
		get, isTable := client.Type.MethodByName("Get")
		if !isTable {
			continue
		}
		for field := range get.Type.Out(0).Elem().Fields() {
			// This tag is how ent marks a Sensitive field.
			if !field.Anonymous && (field.Tag.Get("json") == "-" || strings.HasPrefix(field.Name, "Sealed")) {
				sensitive = append(sensitive, columnOf(t, client.Name, field.Name))
			}
		}
	}
	require.ElementsMatch(t, sensitive, known, "add a new column to places if it is sealed, and to hashes if it is not")
}

func columnOf(t *testing.T, entity, field string) string {
	is := func(name, goName string) bool { return strings.EqualFold(strings.ReplaceAll(name, "_", ""), goName) }
	for _, table := range migrate.Tables {
		for _, column := range table.Columns {
			if (is(table.Name, entity+"s") || is(table.Name, entity+"es") || is(table.Name, strings.TrimSuffix(entity, "y")+"ies")) && is(column.Name, field) {
				return table.Name + "." + column.Name
			}
		}
	}
	t.Fatalf("found no column for %s.%s", entity, field)
	return ""
}

func TestEverySealedSettingIsResealed(t *testing.T) {
	t.Parallel()
	var settings setting.Settings
	for _, sealed := range inSettings(&settings) {
		*sealed = []byte("known")
	}
	var walk func(reflect.Value)
	walk = func(group reflect.Value) {
		for field, value := range group.Fields() {
			switch {
			case strings.HasPrefix(field.Name, "Sealed"):
				require.NotZero(t, value.Len(), "add %s to inSettings", field.Name)
			case value.Kind() == reflect.Struct:
				walk(value)
			case value.Kind() == reflect.Pointer && field.Type.Elem().Kind() == reflect.Struct && field.IsExported():
				walk(reflect.Zero(field.Type.Elem()))
			}
		}
	}
	walk(reflect.ValueOf(settings))
}

// This catches what is sealed into a column that does not say so, such as one of JSON.
func TestNothingElseSeals(t *testing.T) {
	t.Parallel()
	module, seals := os.DirFS("../../.."), regexp.MustCompile(`\.Seal\(`)
	var found []string
	for _, folder := range []string{"app", "graph", "jobs", "server"} {
		require.NoError(t, fs.WalkDir(module, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(module, path)
			if seals.Match(source) {
				found = append(found, path)
			}
			return err
		}))
	}
	require.ElementsMatch(t, sealers, found, "see that what a new file seals is in places, then add the file to sealers")
}
