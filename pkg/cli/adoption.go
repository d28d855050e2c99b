package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/reference"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutRules   = message.Fixed("List the rules", "列出所有规则")
	aboutExplain = message.Fixed("Give a rule's reason, a bad and a good example, and its source", "说明规则的原因、反例、正例和来源")
	aboutSchema  = message.Fixed("Print the JSON Schema of the config", "输出配置文件的 JSON Schema")
)

func (a *app) adoptionCommands() []*cobra.Command {
	return []*cobra.Command{a.initCommand(), a.baselineCommand(), a.fixCommand(), a.rulesCommand(), a.explainCommand(), a.schemaCommand()}
}

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rules", Short: a.say(aboutRules), Args: a.between(0, 0)}
	out, profile := a.outputFlags(cmd, "text", "json"), config.Standard
	cmd.Flags().Var(parsed(profile.Set), "profile", a.say(helpProfile))
	cmd.RunE = func(*cobra.Command, []string) error {
		return a.emit(out.file, func(to io.Writer) error {
			if out.format == "json" {
				return reference.WriteJSON(to, rules.All, profile, false, a.lang)
			}
			_, err := io.WriteString(to, reference.List(rules.All, profile, a.lang))
			return err
		})
	}
	return cmd
}

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "explain RULE", Short: a.say(aboutExplain), Args: a.between(1, 1)}
	for _, r := range rules.All {
		cmd.ValidArgs = append(cmd.ValidArgs, r.ID)
	}
	out := a.outputFlags(cmd, "text", "json")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		specs, err := config.Lookup(rule.Specs(rules.All), args[0])
		if err != nil {
			return err
		}
		named := slices.DeleteFunc(slices.Clone(rules.All), func(r *rule.Rule) bool {
			return !slices.ContainsFunc(specs, func(spec config.RuleSpec) bool { return spec.ID == r.ID })
		})
		return a.emit(out.file, func(to io.Writer) error {
			if out.format == "json" {
				return reference.WriteJSON(to, named, config.Standard, true, a.lang)
			}
			texts := jsonreport.Map(named, func(r *rule.Rule) string { return reference.Explain(r, a.lang) })
			_, err := io.WriteString(to, strings.TrimSuffix(strings.Join(texts, ""), "\n"))
			return err
		})
	}
	return cmd
}

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{Use: "schema", Short: a.say(aboutSchema), Args: a.between(0, 0), RunE: func(*cobra.Command, []string) error {
		return a.emit("", func(to io.Writer) error { return jsonreport.Encode(to, config.NewSchema(rule.Specs(rules.All))) })
	}}
}
