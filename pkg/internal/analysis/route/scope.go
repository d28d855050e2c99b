package route

import (
	"cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

var errNoTests = message.Fixed(`no trigger tests found: add evals/triggers.json to a skill, as [{"query": "...", "should_trigger": true}]`,
	`未找到触发测试：请在技能中添加 evals/triggers.json，形如 [{"query": "...", "should_trigger": true}]`)

// RunSkill reads and runs one skill's tests. The error is that of the first file that could not be read; the others still run.
func (r *Router) RunSkill(suites *Suites, d *registry.Definition) ([]Outcome, error) {
	suite := suites.Of(d)
	outcomes := make([]Outcome, len(suite.Tests))
	for i, t := range suite.Tests {
		outcomes[i] = r.Run(t)
	}
	return outcomes, cmp.Or(suite.Errors...)
}

// RunScope runs the tests of every skill in a scope, and for the whole repository those of no skill too.
// It fails if any file cannot be read, or if there is no test at all.
func RunScope(reg *registry.Registry, scope *registry.Scope) ([]Outcome, error) {
	suites := FindSuites(reg)
	loose := suites.Of(nil)
	var tests []Test
	for _, c := range scope.Checked {
		suite := suites.Of(c.Definition)
		if tests = append(tests, suite.Tests...); len(suite.Errors) > 0 {
			return nil, suite.Errors[0]
		}
	}
	if scope.IsWhole() {
		tests = append(tests, loose.Tests...)
	}
	if len(loose.Errors) > 0 || len(tests) == 0 {
		return nil, cmp.Or(append(loose.Errors, errNoTests.Err())...)
	}
	return New(reg).RunAll(tests), nil
}
