package config

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// RuleSpec is what the config needs to know of a rule.
type RuleSpec struct {
	ID      string
	Codes   []string
	Options []Option
}

// OptionType is the type of an option's value.
type OptionType uint8

// The types.
const (
	IntOption OptionType = iota
	BoolOption
	TextOption
	ListOption
)

// Option is a setting of one rule.
type Option struct {
	Name    string
	Type    OptionType
	Default Value
	// Choices are the only values that a TextOption takes, if it has any.
	Choices []string
	Doc     message.Text
}

// Value is an option's value, in the field for its type.
type Value struct {
	Int  int
	Bool bool
	Text string
	List []string
}

// RuleSetting is the config's entry for one rule.
type RuleSetting struct {
	// Severity is 0 when only options are set.
	Severity finding.Severity
	Options  map[string]Value
}

// Rules are the config's entries, by rule id.
type Rules map[string]RuleSetting

var (
	errRule   = message.New("unknown rule \"{0}\"", "未知的规则“{0}”")
	errOption = message.New("the rule {0} has no option \"{1}\"", "规则 {0} 没有选项“{1}”")
	errChoice = message.New("unknown value \"{0}\"", "未知的取值“{0}”")
	errHold   = message.Fixed("only the safety rules can be holds: use blocker", "只有安全规则可以是挂起级别：请使用 blocker")
)

// Lookup returns the rule with an id, or all the rules that carry a code such as FM-03.
func Lookup(catalogue []RuleSpec, name string) ([]RuleSpec, error) {
	var found []RuleSpec
	var known []string
	for _, spec := range catalogue {
		if strings.EqualFold(spec.ID, name) || slices.Contains(spec.Codes, strings.ToUpper(name)) {
			found = append(found, spec)
		}
		known = append(known, spec.ID)
	}
	if len(found) == 0 {
		return nil, words.Suggest(errRule.With(name), name, known).Err()
	}
	return found, nil
}

func (r *Rules) decode(d *decoder, node *yamltree.Node) error {
	if node.Kind != yamltree.Map {
		return d.expected(node, wantMap)
	}
	*r = Rules{}
	for _, pair := range node.Pairs {
		specs, err := Lookup(d.catalogue, pair.Key.Value)
		if err != nil {
			return d.at(pair.Key, err)
		}
		setting, err := d.ruleSetting(pair, specs)
		if err != nil {
			return err
		}
		for _, spec := range specs {
			if _, set := (*r)[spec.ID]; !set || spec.ID == pair.Key.Value { // An id outranks a code.
				(*r)[spec.ID] = setting
			}
		}
	}
	return nil
}

func (d *decoder) ruleSetting(entry yamltree.Pair, specs []RuleSpec) (setting RuleSetting, err error) {
	if entry.Value.Kind != yamltree.Map {
		setting.Severity, err = d.severity(entry.Value)
		return setting, err
	}
	names, options := []string{"severity"}, map[string]Option{}
	for _, spec := range specs {
		for _, option := range spec.Options {
			names, options[option.Name] = append(names, option.Name), option
		}
	}
	setting.Options = map[string]Value{}
	for _, pair := range entry.Value.Pairs {
		name := pair.Key.Value
		if option, known := options[name]; known {
			setting.Options[name], err = d.option(option, pair.Value)
		} else if name == "severity" {
			setting.Severity, err = d.severity(pair.Value)
		} else {
			err = d.fail(pair.Key.Span, words.Suggest(errOption.With(entry.Key.Value, name), name, names))
		}
		if err != nil {
			break
		}
	}
	return setting, err
}

func (d *decoder) severity(node *yamltree.Node) (finding.Severity, error) {
	if on, ok := node.Truth(); ok && !on {
		return finding.Off, nil
	}
	severity, err := finding.ParseSeverity(node.Text())
	if severity == finding.Hold {
		err = errHold.Err()
	}
	return severity, d.at(node, err)
}

func (d *decoder) option(option Option, node *yamltree.Node) (value Value, err error) {
	switch option.Type {
	case IntOption:
		err = decodeInto(d, node, &value.Int)
	case BoolOption:
		err = decodeInto(d, node, &value.Bool)
	case ListOption:
		err = decodeInto(d, node, &value.List)
	case TextOption:
		if err = decodeInto(d, node, &value.Text); err == nil && option.Choices != nil && !slices.Contains(option.Choices, value.Text) {
			err = d.fail(node.Span, words.Suggest(errChoice.With(value.Text), value.Text, option.Choices))
		}
	}
	return value, err
}
