package document

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// startPDFium gives Chrome's PDF engine, as WebAssembly without access to files or the network.
// Compiling it takes seconds, so the result is kept on disk where that is possible.
func startPDFium(cacheDir string) (pdfium.Pdfium, error) {
	config := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	if cacheDir != "" {
		dir := filepath.Join(cacheDir, "tenure", "pdfium")
		if cache, err := wazero.NewCompilationCacheWithDir(dir); err == nil {
			if engine, err := instantiatePDFium(config.WithCompilationCache(cache)); err == nil {
				return engine, nil
			}
			_ = os.RemoveAll(dir) // the next child replaces a broken cache
		}
	}
	return instantiatePDFium(config)
}

func instantiatePDFium(config wazero.RuntimeConfig) (pdfium.Pdfium, error) {
	pool, err := webassembly.Init(webassembly.Config{
		MaxTotal:      1,
		RuntimeConfig: config,
		FSConfig:      wazero.NewFSConfig(), // the default mounts the whole disk
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
	if err != nil {
		return nil, err
	}
	return pool.GetInstanceWithContext(context.Background())
}
