// Package holds is the hold command: it lists holds, signs releases, and verifies them.
package holds

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var noteUnread = message.New("{0} may hide a hold: {1}", "{0} 中可能隐藏着挂起项：{1}")

// The reports of list and of verify.
type (
	tickets  []finding.Ticket
	releases []hold.Judgment
)

// withHolds runs only the rules that guard against damage.
func withHolds(env *command.Env, req workspace.Request, paths []string, use func(*workspace.Workspace, *finding.Result) error) error {
	req.FromHere = true
	return env.With(req, paths, func(w *workspace.Workspace) error {
		result, err := engine.Check(w, rule.With(rules.All, rule.Mandatory), engine.Options{Unfiltered: true})
		if err != nil {
			return err
		}
		return use(w, result)
	})
}

// List prints the held and released skills.
func List(env *command.Env, o *command.Options, paths []string) error {
	return withHolds(env, o.Request, paths, func(_ *workspace.Workspace, result *finding.Result) error {
		for _, f := range result.Findings {
			if f.Severity == finding.Blocker && f.Open() {
				env.Warn(noteUnread.Of(message.Raw(f.Path), f.Message))
			}
		}
		return command.Print(env, o, tickets(result.Holds).document, tickets(result.Holds).print)
	})
}

// Verify prints what each release is worth, and fails unless all are valid.
func Verify(env *command.Env, o *command.Options, paths []string) error {
	return withHolds(env, o.Request, paths, func(w *workspace.Workspace, result *finding.Result) error {
		judgments, err := hold.NewVerifier(w).Verify(slices.Concat(result.Holds, result.Unread))
		if err != nil {
			return err
		}
		invalid := slices.ContainsFunc(judgments, func(j hold.Judgment) bool { return j.State != hold.Valid })
		return command.FailIf(invalid, command.Print(env, o, releases(judgments).document, releases(judgments).print))
	})
}
