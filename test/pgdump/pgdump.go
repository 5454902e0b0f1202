// Package pgdump reads a whole database as text, for tests that look for what must not be stored.
package pgdump

import (
	"context"
	"encoding/hex"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
)

var bytea = regexp.MustCompile(`\\\\x((?:[0-9a-f]{2})+)`)

// Text is what pg_dump writes of a database's data, with binary values as they are.
func Text(ctx context.Context, databaseURL string) (string, error) {
	dump, err := exec.CommandContext(ctx, "pg_dump", "--data-only", "--dbname", databaseURL).Output()
	if err != nil {
		return "", fmt.Errorf("pg_dump, which must be on the PATH: %w", err)
	}
	return bytea.ReplaceAllStringFunc(string(dump), func(value string) string {
		plain, _ := hex.DecodeString(value[len(`\\x`):]) // The pattern admits nothing else.
		return strings.NewReplacer("\n", " ", "\t", " ").Replace(string(plain))
	}), nil
}
