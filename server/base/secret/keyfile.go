package secret

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tenure/server/base/durable"
)

// KeyFromFolder reads the secret key in a data folder, making it first if there is none. Processes
// that start together end up with the same key.
func KeyFromFolder(folder string) (string, error) {
	key, err := ReadKey(KeyFile(folder))
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	// A link replaces nothing, so the first one wins.
	if err := writeKey(KeyFile(folder), NewKey(), os.Link); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return ReadKey(KeyFile(folder))
}

func writeKey(path, key string, place func(draft, path string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return durable.Write(path, place, func(draft *os.File) error {
		_, err := draft.WriteString(key + "\n")
		return err
	})
}
