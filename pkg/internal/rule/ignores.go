package rule

import "github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"

// Ignores returns the inline ignores in the skill's files.
var Ignores = Fact(func(p *Pass) []suppress.Directive { return suppress.Read(p.Skill, p.Request.Catalogue) })
