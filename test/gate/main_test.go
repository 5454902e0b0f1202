// Package gate_test tells the stories of members who reach beyond their tasks.
package gate_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
