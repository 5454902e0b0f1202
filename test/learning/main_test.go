// Package learning_test tells the stories of lessons, notes, knowledge and instructions.
package learning_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
