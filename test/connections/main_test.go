// Package connections_test tells the stories of companies that connect their own systems, and of members that use them.
package connections_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
