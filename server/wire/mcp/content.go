package mcp

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"strings"
)

// shortestBinary keeps a few letters of base64 from matching an ordinary value.
const shortestBinary = 32

// render gives a result's structured content, or else its text. An error is told best by its text.
func render(answer object) string {
	blocks, _ := answer["content"].([]any)
	var parts []string
	binaries := map[string]string{}
	for _, each := range blocks {
		block, _ := each.(object)
		part, binary := describe(block)
		if part != "" {
			parts = append(parts, part)
		}
		if len(binary) >= shortestBinary {
			binaries[binary] = part
		}
	}
	structured := answer["structuredContent"]
	if structured == nil || (answer["isError"] == true && len(parts) > 0) {
		return strings.Join(parts, "\n")
	}
	// Servers repeat a picture's bytes in the structured content.
	return string(encode(rewrite(structured, func(text string) string { return cmp.Or(binaries[text], text) })))
}

// describe gives a block as text, and the base64 that this text stands for, if any.
func describe(block object) (text, binary string) {
	if resource, ok := block["resource"].(object); ok {
		block = resource
	}
	if binary = cmp.Or(textAt(block, "data"), textAt(block, "blob")); binary != "" {
		size := base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(binary, "=")))
		return fmt.Sprintf("[%s, %d bytes, not shown]", cmp.Or(textAt(block, "mimeType"), "binary data"), size), binary
	}
	if block["type"] == "resource_link" {
		return fmt.Sprintf("[link: %s]", oneLine(textAt(block, "name")+" "+textAt(block, "uri"))), ""
	}
	return textAt(block, "text"), ""
}
