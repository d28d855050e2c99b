// Package rules is the catalogue of every rule.
package rules

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/rules/collision"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/loading"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/naming"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/routing"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/safety"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/scripts"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/structure"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/suppression"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/triggers"
)

// All lists every rule, family by family.
var All = slices.Concat(
	loading.Rules, triggers.Rules, naming.Rules, collision.Rules, routing.Rules, safety.Rules,
	structure.Rules, scripts.Rules, reviewer.Rules, suppression.Rules,
)
