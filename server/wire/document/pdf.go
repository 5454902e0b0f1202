package document

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/responses"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const maxPages = 10_000

// readPDF runs in a child only, and leaves it to the child's end to release the engine.
func readPDF(data []byte, cacheDir string) (Content, error) {
	engine, err := startPDFium(cacheDir)
	if err != nil {
		return Content{}, fmt.Errorf("start the PDF engine: %w", err)
	}
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return Content{}, Encrypted
	} else if err != nil {
		return Content{}, Damaged
	}
	pages, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return Content{}, Damaged
	}
	if pages.PageCount > maxPages {
		return Content{}, TooComplex
	}

	var out output
	found, ifNotFound := false, NoText
	for i := 0; i < pages.PageCount && !out.cut; i++ {
		switch text, err := pageText(engine, opened.Document, i); {
		case err != nil:
			ifNotFound = Damaged
			out.write(fmt.Sprintf("[Page %d is damaged]\n\n", i+1))
		case text == "":
			out.write(fmt.Sprintf("[Page %d has no text; it may be a scan]\n\n", i+1))
		default:
			found = true
			out.write(fmt.Sprintf("[Page %d]\n%s\n\n", i+1, text))
		}
	}
	if !found {
		return Content{}, ifNotFound
	}
	return out.content(TypePDF)
}

func pageText(engine pdfium.Pdfium, file references.FPDF_DOCUMENT, index int) (string, error) {
	// What was typed into a form lies above the page. Flattening moves it in, as of the page's next load.
	loaded, err := engine.FPDF_LoadPage(&requests.FPDF_LoadPage{Document: file, Index: index})
	if err != nil {
		return "", err
	}
	flat, err := engine.FPDFPage_Flatten(&requests.FPDFPage_Flatten{Page: requests.Page{ByReference: &loaded.Page}})
	if err != nil {
		return "", err
	}
	page := requests.Page{ByReference: &loaded.Page}
	if flat.Result == responses.FPDFPage_FlattenResultSuccess {
		page = requests.Page{ByIndex: &requests.PageByIndex{Document: file, Index: index}}
	}
	read, err := engine.GetPageText(&requests.GetPageText{Page: page})
	if err != nil {
		return "", err
	}
	_, err = engine.FPDF_ClosePage(&requests.FPDF_ClosePage{Page: loaded.Page})
	// PDFium joins the halves of a word at a line's end, and marks the place of the hyphen.
	return strings.TrimSpace(clean(strings.NewReplacer("\x02", "-", "\uFFFE", "-").Replace(read.Text))), err
}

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
