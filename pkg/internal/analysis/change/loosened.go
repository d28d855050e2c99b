package change

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

var (
	raisesFailOn   = message.New("fail-on goes from {0} to {1}", "fail-on 从 {0} 改为 {1}")
	endsStrict     = message.Fixed("strict is switched off", "strict 被关闭")
	narrowsInclude = message.New("include is narrowed to {0}", "include 收窄为 {0}")
	gains          = message.New("{0} gains {1}", "{0} 新增了 {1}")
	loses          = message.New("{0} loses {1}", "{0} 移除了 {1}")
	lowers         = message.New("{0} {3|is|are} lowered from {1} to {2}", "{0} 从 {1} 降为 {2}{3||}")
	relaxes        = message.New("the option {0} of {1} goes from {2} to {3}", "{1} 的选项 {0} 从 {2} 改为 {3}")
	forSome        = message.New("{0}, for {1} of {2} definitions", "{0}（涉及 {2} 个定义中的 {1} 个）")
)

// Loosened lists the edits to the config that let more through. grade gives a rule's severity under some settings.
func Loosened(w *workspace.Workspace, grade func(rule string, settings config.Settings) finding.Severity) []message.Text {
	before, after := *w.BaseConfig, *w.Config
	before.Flags, after.Flags = config.Flags{}, config.Flags{} // An edit counts even where this run's flags outrank it.
	found := loosenedLists(&before, &after)
	if before.Threshold() < after.Threshold() {
		found = append(found, raisesFailOn.With(before.Threshold().String(), after.Threshold().String()))
	}
	if before.Strict && !after.Strict {
		found = append(found, endsStrict)
	}
	found = append(found, impliedHostsLost(w, &before, &after)...)
	before.Strict, after.Strict = false, false
	paths := []string{"."}
	if len(before.Overrides)+len(after.Overrides) > 0 && len(w.Registry.Locations) > 0 {
		paths = nil
		for _, loc := range w.Registry.Locations {
			paths = append(paths, loc.Path)
		}
	}
	counts, texts := map[string]int{}, map[string]message.Text{}
	for _, path := range paths {
		for _, text := range loosenedSettings(before.For(path), after.For(path), w.Request.Catalogue, grade) {
			counts[text.String()], texts[text.String()] = counts[text.String()]+1, text
		}
	}
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if counts[key] < len(paths) {
			texts[key] = forSome.Of(texts[key], message.Int(counts[key]), message.Int(len(paths)))
		}
		found = append(found, texts[key])
	}
	return found
}

// impliedHostsLost reports the hosts that followed from where skills live, and that a first list of hosts leaves out.
func impliedHostsLost(w *workspace.Workspace, before, after *config.Config) []message.Text {
	var lost []string
	for _, loc := range w.Registry.Locations {
		if now := after.For(loc.Path).Hosts; len(now) > 0 && len(before.For(loc.Path).Hosts) == 0 && loc.Root != nil {
			lost = append(lost, added(now, loc.Root.Implies, asText[hosts.ID])...)
		}
	}
	if slices.Sort(lost); len(lost) == 0 {
		return nil
	}
	return []message.Text{loses.Of(message.Raw("hosts"), message.Names(slices.Compact(lost)))}
}

func loosenedLists(before, after *config.Config) (found []message.Text) {
	note := func(verb *message.Template, key string, items []string) {
		if len(items) > 0 {
			found = append(found, verb.Of(message.Raw(key), message.Names(items)))
		}
	}
	note(gains, "exclude", added(before.Exclude, after.Exclude, asText))
	note(gains, "keys-allowed", added(before.KeysAllowed, after.KeysAllowed, asText))
	note(gains, "safety.gate-markers", added(before.Safety.GateMarkers, after.Safety.GateMarkers, asText))
	note(gains, "safety.gate-wordings", added(before.Safety.GateWordings, after.Safety.GateWordings, asText))
	note(gains, "safety.scratch", added(before.Safety.Scratch, after.Safety.Scratch, asText))
	note(loses, "safety.operations", added(after.Safety.Operations, before.Safety.Operations, func(o config.Operation) string { return o.Command }))
	note(gains, "collisions.accept", added(before.Collisions.Accept, after.Collisions.Accept, func(p config.AcceptedPair) string {
		return min(p.A, p.B) + " + " + max(p.A, p.B)
	}))
	var weakened []string
	for _, was := range before.Patterns {
		if !slices.ContainsFunc(after.Patterns, func(p config.Pattern) bool {
			return p.Require == was.Require && p.Forbid == was.Forbid && p.Section == was.Section && p.Severity >= was.Severity
		}) {
			weakened = append(weakened, was.ID)
		}
	}
	note(loses, "patterns", slices.Compact(weakened))
	if len(after.Include) > 0 && (len(before.Include) == 0 || len(added(after.Include, before.Include, asText)) > 0) {
		found = append(found, narrowsInclude.Of(message.Names(after.Include)))
	}
	return found
}

func loosenedSettings(before, after config.Settings, catalogue []config.RuleSpec, grade func(string, config.Settings) finding.Severity) (found []message.Text) {
	if dropped := added(after.Hosts, before.Hosts, asText[hosts.ID]); len(dropped) > 0 {
		found = append(found, loses.Of(message.Raw("hosts"), message.Names(dropped)))
	}
	lowered := map[[2]finding.Severity][]string{}
	for _, spec := range catalogue {
		if was, now := grade(spec.ID, before), grade(spec.ID, after); now < was {
			lowered[[2]finding.Severity{was, now}] = append(lowered[[2]finding.Severity{was, now}], spec.ID)
		}
		for _, option := range spec.Options {
			if was, now := valueOf(before, spec.ID, option), valueOf(after, spec.ID, option); mayRelax(option, was, now) {
				found = append(found, relaxes.With(option.Name, spec.ID, written(option, was), written(option, now)))
			}
		}
	}
	for step, ids := range lowered {
		found = append(found, lowers.Of(message.Names(ids), step[0].Label(), step[1].Label(), message.Int(len(ids))))
	}
	return found
}

func valueOf(settings config.Settings, rule string, option config.Option) config.Value {
	if value, set := settings.Option(rule, option.Name); set {
		return value
	}
	return option.Default
}

// mayRelax reports whether a least number goes down, another number goes up, or any other value changes.
func mayRelax(option config.Option, was, now config.Value) bool {
	switch {
	case option.Type != config.IntOption:
		return written(option, was) != written(option, now)
	case strings.HasPrefix(option.Name, "min"):
		return now.Int < was.Int
	}
	return now.Int > was.Int
}

func written(option config.Option, value config.Value) string {
	return [...]string{
		config.IntOption: strconv.Itoa(value.Int), config.BoolOption: strconv.FormatBool(value.Bool),
		config.TextOption: strconv.Quote(value.Text), config.ListOption: "[" + strings.Join(value.List, ", ") + "]",
	}[option.Type]
}

// added names the items that only the second list has.
func added[T any](before, after []T, name func(T) string) (names []string) {
	for _, item := range difference(before, after, name).Added {
		names = append(names, name(item))
	}
	return names
}

func asText[T ~string](item T) string { return string(item) }
