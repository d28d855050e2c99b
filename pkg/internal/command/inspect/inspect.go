// Package inspect shows what triggerlint sees in a skill.
package inspect

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Inspection is what triggerlint sees in one definition. It judges nothing.
type Inspection struct {
	Name           string      `json:"name"`
	Path           string      `json:"path"`
	Kind           skill.Kind  `json:"kind"`
	Description    string      `json:"description"`
	Language       string      `json:"language"`
	ModelInvocable bool        `json:"model_invocable"`
	Hosts          []hosts.ID  `json:"hosts"`
	Plugin         string      `json:"plugin"`
	Copies         []string    `json:"copies"`
	Metadata       []Field     `json:"metadata"`
	Triggers       []Phrase    `json:"triggers"`
	Exclusions     []Phrase    `json:"exclusions"`
	Sizes          Sizes       `json:"sizes"`
	Files          []Bundled   `json:"files"`
	Links          []Link      `json:"links"`
	Operations     []Operation `json:"operations"`
	Gates          []Quotation `json:"gates"`
	// Unread says what could not be read, so that an empty list above is not taken for an absence.
	Unread []message.Text `json:"-"`
}

// Field is one front-matter key. A key within a mapping is "outer.key".
type Field struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Phrase is a trigger or an exclusion.
type Phrase struct {
	Text string `json:"text"`
	Line int    `json:"line"`
	// Origin is description, front-matter or body.
	Origin string `json:"origin"`
}

// Sizes measures a definition. A Chinese character counts as a word.
type Sizes struct {
	DescriptionCharacters int   `json:"description_characters"`
	BodyCharacters        int   `json:"body_characters"`
	BodyWords             int   `json:"body_words"`
	BodyLines             int   `json:"body_lines"`
	Files                 int   `json:"files"`
	Bytes                 int64 `json:"bytes"`
}

// Bundled is one of a skill's files.
type Bundled struct {
	Path  string `json:"path"`
	Bytes int64  `json:"bytes"`
	// Type is entry, markdown, script or other.
	Type string `json:"type"`
	// Reached says that the entry file leads to it, and External that it lies outside the skill's folder.
	Reached  bool `json:"reached"`
	External bool `json:"external"`
}

// Link is a Markdown link in the entry file.
type Link struct {
	Target string `json:"target"`
	Line   int    `json:"line"`
	// State is found, missing, url, anchor or unknown.
	State string `json:"state"`
}

// Quotation is some text and its place.
type Quotation struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Operation is a risky operation, and what becomes of it.
type Operation struct {
	Quotation
	Kind  string     `json:"kind"`
	State risk.State `json:"state"`
	// Status is State, but "held" whether or not it is released, and "recipe" for what the rule risky-recipe is about.
	Status string `json:"status"`
	// Reason names the test that decided the state, and Because says it in English.
	Reason  string     `json:"reason"`
	Because string     `json:"because"`
	Gate    *Quotation `json:"gate"`

	because message.Text
}

var (
	errNoSkill    = message.Fixed("there is no skill or slash command to look at", "没有可查看的技能或斜杠命令")
	unreadFile    = message.New("{0} could not be read: {1}", "无法读取 {0}：{1}")
	invalidYAML   = message.New("The front matter is not valid YAML, so its keys are a best reading: {0}", "front matter 不是有效的 YAML，所列的键只是尽力解读的结果：{0}")
	otherLanguage = message.Fixed("The text is in neither English nor Chinese, so triggers, exclusions and gates are UNKNOWN.", "文本既非英文也非中文，因此触发条件、排除项和确认关卡为 UNKNOWN。")
	noFolder      = message.Fixed("There is no folder, so other files are UNKNOWN.", "没有文件夹，因此其他文件为 UNKNOWN。")
)

// Run prints what is seen in each definition at some paths.
func Run(env *command.Env, o *command.Options, paths []string) error {
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		if len(w.Scope.Checked) == 0 {
			return errNoSkill.Err()
		}
		all := inspections(parallel.Map(w.Scope.Checked, func(d registry.Checked) *Inspection { return Of(w, d) }))
		if err := errors.Join(w.Err(), markReleased(w, all)); err != nil {
			return err
		}
		return command.PrintPage(env, o, all.document, all.layOut)
	})
}

var bySigner = message.Fixed("a signed release covers it", "有签名放行覆盖它")

// markReleased tells the held operations that a signed release covers from the others.
func markReleased(w *workspace.Workspace, all []*Inspection) error {
	if w.Head.Resolve(skill.StateDir+"/releases").Kind == snapshot.Missing {
		return nil
	}
	result, err := engine.Check(w, rule.With(rules.All, rule.Mandatory), engine.Options{Unfiltered: true, ReportOnly: true})
	if err != nil {
		return err
	}
	type place struct {
		skill, path, kind string
		line              int
	}
	released := map[place]bool{}
	for _, f := range result.Findings {
		for _, at := range append([]finding.Related{{Location: f.Location}}, f.Related...) {
			released[place{f.Skill, at.Path, f.Kind, at.Start.Line}] = f.Released
		}
	}
	for _, in := range all {
		for i := range in.Operations {
			if op := &in.Operations[i]; op.State == risk.Held && released[place{in.Path, op.Path, op.Kind, op.Line}] {
				op.State, op.Reason, op.Because, op.because = risk.Released, "signed-release", bySigner.String(), bySigner
			}
		}
	}
	return nil
}

// Of inspects one definition.
func Of(w *workspace.Workspace, d registry.Checked) *Inspection {
	s := d.Open()
	read := func(c trigger.Phrase) Phrase {
		return Phrase{c.Text, s.File.Position(min(c.Span.Start, len(s.File.Text))).Line, [...]string{"description", "front-matter", "body"}[c.Origin]}
	}
	exclusions := trigger.LimitsOf(d.Definition, s.Document, w.Registry).Exclusions
	in := &Inspection{
		Name: d.Name, Path: d.At.Path, Kind: d.Kind, Description: d.Description, ModelInvocable: d.ModelInvocable, Hosts: jsonreport.List(d.At.Hosts),
		Language: [...]string{"en", "zh", "other"}[trigger.Of(d.Definition).Language], Copies: []string{}, Metadata: jsonreport.List(fields(s.File, s.Front.Fields, "")),
		Triggers: jsonreport.Map(trigger.Of(d.Definition).Triggers, read), Exclusions: jsonreport.Map(exclusions, read), Links: links(s),
	}
	if d.At.Plugin != nil {
		in.Plugin = d.At.Plugin.Name
	}
	for _, loc := range d.Locations {
		if loc.Path != d.At.Path {
			in.Copies = append(in.Copies, loc.Path)
		}
	}
	in.measure(s)
	in.readRisks(s, risk.Analyse(s, w.Safety(d.At.Path)))
	if s.Front.Err != nil {
		in.Unread = append(in.Unread, invalidYAML.Of(s.Front.Err.Text))
	}
	if trigger.Of(d.Definition).Language == trigger.Other {
		in.Unread = append(in.Unread, otherLanguage)
	}
	if s.Detached {
		in.Unread = append(in.Unread, noFolder)
	}
	return in
}

func fields(file *source.File, mapping *yamltree.Node, prefix string) (all []Field) {
	if mapping == nil {
		return nil
	}
	for _, pair := range mapping.Pairs {
		key, value := prefix+pair.Key.Value, strings.TrimSpace(pair.Value.Text())
		switch {
		case pair.Value.Kind == yamltree.Map && prefix == "":
			all = append(all, fields(file, pair.Value, key+".")...)
			continue
		case pair.Value.Kind == yamltree.Map || slices.ContainsFunc(pair.Value.Items, func(item *yamltree.Node) bool { return item.Text() == "" }):
			value = finding.Quote(file, pair.Value.Span)
		case pair.Value.Kind == yamltree.List:
			value = strings.Join(jsonreport.Map(pair.Value.Items, (*yamltree.Node).Text), ", ")
		}
		all = append(all, Field{strings.Clone(key), strings.Clone(value)})
	}
	return all
}

func links(s *skill.Skill) []Link {
	all := []Link{}
	for _, link := range s.Markdown().Links {
		out := Link{Target: link.Destination, Line: s.File.Position(link.Span.Start).Line, State: "missing"}
		switch ref := s.Entry.Resolve(link.Destination, true); {
		case strings.HasPrefix(link.Destination, "#"):
			out.State = "anchor"
		case skill.LinkPath(link.Destination) == "" && link.Destination != "":
			out.State = "url"
		case s.Detached || len(ref.Paths) == 0:
			out.State = "unknown"
		case ref.Found.Path != "":
			out.State = "found"
		}
		all = append(all, out)
	}
	return all
}

func (in *Inspection) measure(s *skill.Skill) {
	body := s.File.Slice(s.File.Trim(s.Body))
	in.Sizes = Sizes{DescriptionCharacters: utf8.RuneCountInString(in.Description), BodyCharacters: utf8.RuneCountInString(body), Files: len(s.Files())}
	if body != "" {
		in.Sizes.BodyLines = strings.Count(body, "\n") + 1
	}
	inWord := false
	for _, r := range body {
		han, letter := r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r), unicode.IsLetter(r) || unicode.IsDigit(r)
		if han || letter && !inWord {
			in.Sizes.BodyWords++
		}
		inWord = !han && (letter || inWord && !unicode.IsSpace(r))
	}
	for _, r := range s.Files() {
		file := Bundled{Path: r.Path, Type: "other", Reached: s.Reached(r), External: r.External}
		switch {
		case r == s.Entry:
			file.Type = "entry"
		case r.IsMarkdown():
			file.Type = "markdown"
		case r.IsScript():
			file.Type = "script"
		}
		if r.Target.Kind == snapshot.File {
			file.Bytes, _ = s.Snapshot.Size(r.Path) // A file that matters and cannot be read is in Unread.
		}
		in.Files, in.Sizes.Bytes = append(in.Files, file), in.Sizes.Bytes+file.Bytes
	}
}

func (in *Inspection) readRisks(s *skill.Skill, report *risk.Report) {
	quote := func(file *source.File, span source.Span) Quotation {
		return Quotation{file.Path, file.Position(span.Start).Line, finding.Quote(file, span)}
	}
	in.Operations = jsonreport.Map(report.Operations, func(op risk.Operation) Operation {
		out := Operation{Quotation: quote(op.File, op.Span), Kind: string(op.Kind()), State: op.State, Status: string(op.State)}
		out.Reason, out.Because, out.because = op.Reason.Name, op.Because().String(), op.Because()
		if op.IsRecipe() {
			out.Status = "recipe"
		}
		if op.Gate != nil {
			out.Gate = new(quote(op.Gate.File, op.Gate.Span))
		}
		return out
	})
	in.Gates = jsonreport.Map(report.Gates(), func(g *risk.Gate) Quotation { return quote(g.File, g.Span) })
	if _, err := s.Entry.Markdown(); err != nil {
		in.Unread = append(in.Unread, unreadFile.Of(message.Raw(s.Path), message.FromError(err)))
	}
	for _, unread := range report.Unread {
		if unread.Path != s.Path {
			in.Unread = append(in.Unread, unreadFile.Of(message.Raw(unread.Path), message.FromError(unread.Err)))
		}
	}
}
