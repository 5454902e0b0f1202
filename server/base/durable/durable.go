// Package durable writes files that are whole or absent, even after a power cut.
package durable

import (
	"errors"
	"os"
	"path/filepath"
)

// DraftPrefix begins the name of a file that is not finished. Only a killed process leaves one behind.
const DraftPrefix = ".tenure-draft-"

// Write fills a draft that only its owner can read, and then has place give it its name: os.Rename
// replaces a file, and os.Link refuses to.
func Write(path string, place func(draft, path string) error, fill func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), DraftPrefix+"*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := place(draft.Name(), path); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	_ = folder.Sync() // Some network shares cannot.
	return folder.Close()
}

// Probe finds out whether files can be written in a folder.
func Probe(folder string) error {
	draft, err := os.CreateTemp(folder, DraftPrefix+"*")
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}
