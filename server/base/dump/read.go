package dump

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

const maxManifest = 4 << 20

// File is a dump that is open for reading.
type File struct {
	Manifest
	Path    string
	Size    int
	archive *zip.ReadCloser
}

// Open reads a dump's manifest.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	archive, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrPermission) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a backup of Tenure, or was cut off while it was copied", path)
	}
	file := &File{Path: path, Size: int(info.Size()), archive: archive}
	if err := file.readManifest(); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return file, nil
}

func (f *File) readManifest() error {
	encoded, err := f.archive.Open(manifestName)
	if err == nil {
		defer encoded.Close()
		err = json.NewDecoder(io.LimitReader(encoded, maxManifest)).Decode(&f.Manifest)
	}
	switch {
	case err != nil || f.Format == 0:
		return fmt.Errorf("%s is not a backup of Tenure, or is damaged", f.Path)
	case f.Format != format:
		return fmt.Errorf("%s was made by a newer Tenure (%s); restore it with that version", f.Path, f.Version)
	}
	return nil
}

// Verify reads the whole file against its checksums.
func (f *File) Verify() error {
	for _, part := range f.archive.File {
		content, err := part.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, content)
			err = errors.Join(err, content.Close())
		}
		if err != nil {
			return fmt.Errorf("%s is damaged in %s: %w", f.Path, part.Name, err)
		}
	}
	return nil
}

// Close ends the reading.
func (f *File) Close() error { return f.archive.Close() }
