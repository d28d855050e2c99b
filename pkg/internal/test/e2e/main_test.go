// Package e2e_test drives the binary over real git repositories.
package e2e_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
