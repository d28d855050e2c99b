package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
)

// AreaID is the letters that a group of codes starts with, or one of the two below.
type AreaID string

// The areas that have no codes.
const (
	// Own holds the user's patterns.
	Own AreaID = "OWN"
	// Other holds the findings of the rest of the catalogue. It is no part of the coverage.
	Other AreaID = "OTHER"
)

type area struct {
	id    AreaID
	codes int
	name  message.Text
}

var (
	areas = []area{
		{"LD", 4, message.Fixed("Loading", "加载")}, {"FM", 9, message.Fixed("Front matter", "元数据（front matter）")},
		{"TR", 5, message.Fixed("Triggers", "触发条件")}, {"SK", 7, message.Fixed("Skeleton", "结构")},
		{"CN", 8, message.Fixed("Capability-neutral wording", "能力中立的措辞")}, {"SB", 10, message.Fixed("Safety boundaries", "安全边界")},
		{"LN", 3, message.Fixed("Length", "长度")}, {"ST", 6, message.Fixed("Style", "文风")}, {"PL", 5, message.Fixed("Packaging", "打包")},
	}
	ownName   = message.Fixed("Your own rules", "自定义规则")
	otherName = message.Fixed("Other checks", "其他检查")
)

// Name returns what people call the area.
func (id AreaID) Name() message.Text {
	if i := slices.IndexFunc(areas, func(a area) bool { return a.id == id }); i >= 0 {
		return areas[i].name
	} else if id == Own {
		return ownName
	}
	return otherName
}

func (a area) list() []string {
	codes := make([]string, a.codes)
	for i := range codes {
		codes[i] = fmt.Sprintf("%s-%02d", a.id, i+1)
	}
	return codes
}

// Codes lists the review rule numbers.
func Codes() (codes []string) {
	for _, a := range areas {
		codes = append(codes, a.list()...)
	}
	return codes
}

// placed gives a finding its area and codes.
func (m *maker) placed(f *finding.Finding, state State) Finding {
	out := Finding{Finding: f, State: state, Area: Other, Codes: m.rules[f.Rule].Codes}
	if len(out.Codes) > 0 {
		out.Area = AreaID(out.Codes[0][:2])
	} else if f.Rule == reviewer.CustomPattern.ID {
		id, _, _ := strings.Cut(f.Key, "\x00")
		out.Area, out.Codes = Own, []string{id}
	}
	return out
}

const wholeText = rule.Description | rule.Body

// What must have been seen before a rule can pass or fail, whatever it declares: by code, else by area, else by family.
var (
	inputsOfCode = map[string]rule.Need{
		"LD-01": rule.Folder, "LD-02": rule.FrontMatter | rule.Siblings, "LD-03": rule.FrontMatter, "LD-04": wholeText,
		"FM-01": rule.FrontMatter | rule.Opening, "FM-04": rule.FrontMatter | rule.Folder, "FM-06": rule.Description,
		"TR-03": rule.Description | rule.Siblings, "TR-05": wholeText | rule.Siblings,
		"SK-04": wholeText | rule.Siblings, "SK-05": rule.Body | rule.Folder, "SK-06": rule.Body | rule.Folder,
		"CN-01": wholeText, "CN-02": wholeText, "CN-03": wholeText, "CN-04": wholeText,
		"SB-08": wholeText, "SB-09": wholeText, "SB-10": rule.FrontMatter,
		"FM": rule.FrontMatter, "TR": rule.Description, "SK": rule.Body, "CN": rule.Body, "SB": rule.Body, "LN": rule.Body, "ST": wholeText, "PL": rule.Folder,
	}
	inputsOfFamily = map[rule.Family]rule.Need{
		rule.Loading: rule.FrontMatter, rule.Triggers: wholeText, rule.Registry: rule.FrontMatter, rule.Safety: rule.Body,
		rule.Structure: rule.Body, rule.Scripts: rule.Body | rule.Folder, rule.Suppression: wholeText,
	}
)

// inputsOf returns all that a rule reads.
func inputsOf(r *rule.Rule) rule.Need {
	if len(r.Codes) == 0 {
		return r.Needs | inputsOfFamily[r.Family]
	}
	inputs, own := inputsOfCode[r.Codes[0]]
	if !own {
		inputs = inputsOfCode[r.Codes[0][:2]]
	}
	if inputs == rule.Description { // A description that is given alone is all of the front matter that such a rule reads.
		return inputs | r.Needs&^(rule.FrontMatter|rule.Opening)
	}
	return inputs | r.Needs
}

// onSight reports whether what a rule finds in part of a file is a fault whatever the rest says.
func onSight(r *rule.Rule) bool {
	return reviewer.OnSight(r) || slices.Contains([]string{"file-unreadable", "secret-committed", "secret-exfiltration", "hidden-text", EmbeddedRule}, r.ID)
}

var notGiven = []struct {
	need   rule.Need
	reason message.Text
}{
	{rule.Folder, message.Fixed("the skill's folder and its listing were not given", "未提供技能的文件夹及其文件清单")},
	{rule.Siblings, message.Fixed("there are no sibling skills to compare with", "没有可供比较的其他技能")},
	{rule.Description, message.Fixed("the description was not given", "未提供描述")},
	{rule.FrontMatter, message.Fixed("the whole front matter was not given", "未提供完整的 front matter")},
	{rule.Body, message.Fixed("the whole body was not given", "未提供完整的正文")},
	{rule.Opening, message.Fixed("the start of the file was not given", "未提供文件的开头部分")},
}

// reasonFor names one of some missing inputs. It is empty if there are none.
func reasonFor(missing rule.Need) message.Text {
	for _, input := range notGiven {
		if missing&input.need != 0 {
			return input.reason
		}
	}
	return message.Text{}
}

// patternIDs lists the user's own rules, in the config's order.
func patternIDs(patterns []config.Pattern) (ids []string) {
	for _, pattern := range patterns {
		if !slices.Contains(ids, pattern.ID) {
			ids = append(ids, pattern.ID)
		}
	}
	return ids
}
