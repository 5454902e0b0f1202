// Package assistant_test tells the stories of an assistant that works with a person's mail.
package assistant_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
