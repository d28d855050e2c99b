package reference

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// ListRules prints every rule with its severity in a profile.
func ListRules(env *command.Env, o *command.Options, profile config.Profile) error {
	return command.Print(env, o, func(lang message.Lang) Catalogue { return document(rules.All, profile, false, lang) },
		func(p *text.Printer) { p.Line(List(rules.All, profile, p.Lang)) })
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
	return command.Print(env, o, func(lang message.Lang) Catalogue { return document(named, config.Standard, true, lang) }, func(p *text.Printer) {
		texts := jsonreport.Map(named, func(r *rule.Rule) string { return Explain(r, p.Lang) })
		p.Line(strings.TrimSuffix(strings.Join(texts, ""), "\n\n"))
	})
}

// PrintSchema prints the JSON Schema of the config.
func PrintSchema(env *command.Env) error {
	return command.EmitJSON(env, "", config.NewSchema(rule.Specs(rules.All)))
}
