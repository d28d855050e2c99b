// Package rules is the catalogue of every rule.
package rules

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/rules/loading"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/safety"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/scripts"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/structure"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/suppression"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/triggers"
)

// All lists every rule, family by family.
var All = slices.Concat(
	loading.Rules, triggers.Rules, registry.Rules, safety.Rules,
	structure.Rules, scripts.Rules, reviewer.Rules, suppression.Rules,
)
