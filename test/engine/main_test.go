// Package engine_test tells the stories of members at work.
package engine_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
