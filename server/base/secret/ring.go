package secret

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ringFolder, in a data folder, has its keys from before and after each change, under their fingerprints.
const ringFolder = "keys"

// NewKey makes a secret key.
func NewKey() string { return rand.Text() + rand.Text() }

// Fingerprint names a key without giving it away.
func (b *Box) Fingerprint() string { return b.Token("fingerprint")[:8] }

// KeyFile is where a data folder has its present key.
func KeyFile(folder string) string { return filepath.Join(folder, "secret.key") }

// ReadKey reads a key from a file, however an editor has saved it.
func ReadKey(path string) (string, error) {
	key, err := os.ReadFile(path)
	return strings.TrimSpace(strings.TrimPrefix(string(key), "\uFEFF")), err
}

// KeysInFolder reads a data folder's present key, which is empty if it has none, and those that it has had.
func KeysInFolder(folder string) (present string, others []string, err error) {
	if present, err = ReadKey(KeyFile(folder)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, err
	}
	files, err := os.ReadDir(filepath.Join(folder, ringFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, err
	}
	for _, file := range files {
		key, err := ReadKey(filepath.Join(folder, ringFolder, file.Name()))
		if err != nil {
			return "", nil, err
		}
		others = append(others, key)
	}
	return present, others, nil
}

// RememberKey adds a key to those that KeysInFolder finds.
func RememberKey(folder, key string) error {
	box, err := NewBox(key)
	if err != nil {
		return err
	}
	return writeKey(filepath.Join(folder, ringFolder, box.Fingerprint()+".key"), key, os.Rename)
}

// ReplaceKey makes next a data folder's key, and remembers the one that it had.
func ReplaceKey(folder, next string) error {
	if present, _ := ReadKey(KeyFile(folder)); len(present) >= minKeyLength {
		if err := RememberKey(folder, present); err != nil {
			return err
		}
	}
	return writeKey(KeyFile(folder), next, os.Rename)
}
