package review

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Read is what a review was made from.
type Read struct {
	// Folder is "" when there is none, and Part when the whole file was given.
	Folder string
	Part   Part
	// FrontMatter, Body and Description count characters. Each is nil if that part was not given whole.
	FrontMatter, Body, Description *int
	Headings                       []Heading
	References                     []Reference
	Profile                        config.Profile
	// Deviations are the user's changes to the profile, and Patterns the ids of their own rules.
	Deviations []message.Text
	Patterns   []string
}

// Heading is one heading of the body.
type Heading struct {
	Level int    `json:"level"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
}

// Reference is a file of the skill's own that its text points to.
type Reference struct {
	Path string `json:"path"`
	// Exists is nil without a folder to look in.
	Exists *bool `json:"exists"`
}

func (m *maker) read(s *skill.Skill, d registry.Checked, settings config.Settings) Read {
	partial := m.options.Partial
	read := Read{Part: partial.Part, Profile: settings.Profile, Deviations: m.deviations(settings), Patterns: patternIDs(m.w.Config.Patterns)}
	if !d.At.Detached {
		read.Folder = s.Dir()
	}
	count := func(part rule.Need, text string) *int {
		if partial.lacks&part != 0 || s.Err != nil {
			return nil
		}
		return new(utf8.RuneCountInString(strings.TrimSpace(text)))
	}
	read.FrontMatter, read.Body = count(rule.FrontMatter, s.File.Slice(s.Front.Content)), count(rule.Body, s.File.Slice(s.Body))
	read.Description = count(rule.Description, s.Description())
	doc := s.Markdown()
	for _, h := range doc.Headings {
		b := &doc.Blocks[h]
		read.Headings = append(read.Headings, Heading{b.Level, s.File.Position(b.Span.Start).Line, strings.Clone(source.Clip(doc.Text(h), 100))})
	}
	read.References = references(s)
	return read
}

// references lists the local links, the paths under references/, and whatever else the text names that is in the folder.
func references(s *skill.Skill) (listed []Reference) {
	doc, seen := s.Markdown(), map[string]bool{}
	for _, ref := range s.Entry.References() {
		written, block := s.File.Slice(ref.Span), doc.BlockAt(ref.Span.Start)
		if ref.Link {
			written = skill.LinkPath(written)
		}
		file := s.Resource(ref.Found.Path)
		inCode := block != markdown.None && doc.Blocks[block].Kind == markdown.Code || ref.Link && doc.InCode(ref.Span.Start)
		example := inCode || strings.HasSuffix(written, "/") || strings.ContainsAny(written, "{}$<>")
		isPromised := !example && (ref.Link || source.HasPrefix(written, "references/", "./references/"))
		if file == s.Entry || file == nil && !isPromised {
			continue
		}
		entry := Reference{Path: strings.Clone(strings.TrimPrefix(written, "./"))}
		if !s.Detached {
			entry.Exists = new(ref.Found.Path != "")
		}
		if file != nil && !file.External {
			entry.Path = snapshot.Relative(file.Path, s.Dir())
		}
		if !seen[entry.Path] {
			seen[entry.Path], listed = true, append(listed, entry)
		}
	}
	return listed
}

var (
	severityChanged = message.New("{0} is {1}, and {2} in the profile", "{0} 设为{1}，配置档中为{2}")
	optionChanged   = message.New("{0} has {1}: {2}", "{0} 的 {1} 设为 {2}")
	strictOn        = message.Fixed("advisories count as minor (strict)", "建议按次要问题计（strict）")
	hostsSet        = message.New("the hosts are {0}", "宿主为 {0}")
)

func (m *maker) deviations(settings config.Settings) (changes []message.Text) {
	for _, r := range m.catalogue {
		if !settings.Mentions(r.ID) {
			continue
		}
		name := r.ID
		if len(r.Codes) > 0 {
			name = strings.Join(r.Codes, ", ") + " (" + r.ID + ")"
		}
		if usual, now := r.Under(config.Settings{Profile: settings.Profile, Strict: settings.Strict}), r.Under(settings); usual != now {
			changes = append(changes, severityChanged.Of(message.Raw(name), now.Label(), usual.Label()))
		}
		for _, option := range r.Options {
			if value, set := settings.Option(r.ID, option.Name); set && r.Under(settings) != finding.Off {
				changes = append(changes, optionChanged.With(name, option.Name, show(option, value)))
			}
		}
	}
	if settings.Strict {
		changes = append(changes, strictOn)
	}
	if len(settings.Hosts) > 0 {
		changes = append(changes, hostsSet.Of(message.Names(settings.Hosts)))
	}
	return changes
}

func show(option config.Option, value config.Value) string {
	switch option.Type {
	case config.IntOption:
		return strconv.Itoa(value.Int)
	case config.BoolOption:
		return strconv.FormatBool(value.Bool)
	case config.ListOption:
		return source.Clip(strings.Join(value.List, ", "), 200)
	default:
		return value.Text
	}
}
