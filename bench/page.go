package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"tenure/test/binary"
)

const pageScales = "frontend/scripts/weigh-first-page.js"

// page has a browser with an empty cache open the installation, as a stranger and as its owner.
func (b *bench) page(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	command := exec.CommandContext(ctx, "node", pageScales, b.url, binary.Email, binary.Password) //nolint:gosec // The address is the bench's own server's.
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		return fmt.Errorf("open the first page in a browser: %w", err)
	}
	var bytes struct{ SignIn, Home, HomeWithGzip float64 }
	if err := json.Unmarshal(printed, &bytes); err != nil {
		return err
	}
	judge("Compressed script of the first page", "≤ 300 KB", max(bytes.SignIn, bytes.Home) <= 300_000,
		"%.0f KB for Home, %.0f KB for signing in", bytes.Home/1000, bytes.SignIn/1000)
	report("… for Home without Brotli, as over plain HTTP from another machine", "%.0f KB", bytes.HomeWithGzip/1000)
	return nil
}
