package reference

import (
	"io"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// ListRules prints every rule with its severity in a profile.
func ListRules(env *command.Env, o *command.Options, profile config.Profile) error {
	return env.Emit(o.Output, func(to io.Writer) error {
		if o.Format == command.JSON {
			return WriteJSON(to, rules.All, profile, false, env.Lang)
		}
		_, err := io.WriteString(to, List(rules.All, profile, env.Lang))
		return err
	})
}

// ExplainRule prints the explanation of the rules that an id or a review code stands for.
func ExplainRule(env *command.Env, o *command.Options, id string) error {
	specs, err := config.Lookup(rule.Specs(rules.All), id)
	if err != nil {
		return err
	}
	named := slices.DeleteFunc(slices.Clone(rules.All), func(r *rule.Rule) bool {
		return !slices.ContainsFunc(specs, func(spec config.RuleSpec) bool { return spec.ID == r.ID })
	})
	return env.Emit(o.Output, func(to io.Writer) error {
		if o.Format == command.JSON {
			return WriteJSON(to, named, config.Standard, true, env.Lang)
		}
		texts := jsonreport.Map(named, func(r *rule.Rule) string { return Explain(r, env.Lang) })
		_, err := io.WriteString(to, strings.TrimSuffix(strings.Join(texts, ""), "\n"))
		return err
	})
}

// PrintSchema prints the JSON Schema of the config.
func PrintSchema(env *command.Env) error {
	return env.Emit("", func(to io.Writer) error { return jsonreport.Encode(to, config.NewSchema(rule.Specs(rules.All))) })
}
