package scaffold

import (
	"bufio"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// Answers are what the author says about a new skill.
type Answers struct {
	Name, Description           string
	Triggers, Exclusions, Steps []string
	// Keys are further front matter, each as "key=value" or "outer.key=value".
	Keys []string
}

var (
	errName = message.New("\"{0}\" cannot be a skill's name: use at most 64 lowercase letters, digits and single inner hyphens",
		"“{0}”不能用作技能名称：请使用不超过 64 个小写字母、数字和位于中间的单个连字符")
	errAnswers      = message.New("the new skill needs {0}", "新技能还需要 {0}")
	errControl      = message.New("\"{0}\" has a control or invisible character", "“{0}”含有控制字符或不可见字符")
	errKey          = message.New("--key takes key=value or outer.key=value, once for each key other than name and description, not \"{0}\"", "--key 的格式为 key=value 或 outer.key=value，每个键只能出现一次且不能是 name 或 description，“{0}”不符合")
	needDescription = message.Fixed("--description", "--description（描述）")
	needMore        = message.New("{0} more {1}", "{0} 个 {1}")

	askDescription = message.Fixed("What does the skill produce, and from what? ", "这个技能根据什么产出什么？")
	askTrigger     = message.New("Trigger {0}. Use when the user asks to ... ", "触发条件 {0}：当用户要求……")
	askExclusion   = message.New("Exclusion {0}. Do not use for ... ", "排除项 {0}：不要用于……")
	askOptional    = message.New("{0}(Enter to finish) ", "{0}（直接回车结束）")
)

// checkName fails if hosts would refuse a name, or it could not be a folder's.
func checkName(name string) error {
	if len(name) > 64 || !regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(name) {
		return errName.Err(name)
	}
	return nil
}

// fewest returns how many triggers, and how many exclusions, a profile asks for.
func fewest(profile config.Profile) [2]int {
	if profile == config.Architect {
		return [2]int{3, 0}
	}
	if profile == config.Portable || profile == config.Reviewer {
		return [2]int{1, 1}
	}
	return [2]int{3, 3}
}

// Ask fills in what the flags left out. It stops at the end of the input.
func (a *Answers) Ask(profile config.Profile, in *bufio.Scanner, show func(message.Text)) {
	ask := func(question message.Text, optional bool) string {
		if optional {
			question = askOptional.Of(question)
		}
		for show(question); in.Scan(); show(question) {
			if answer := strings.TrimSpace(in.Text()); answer != "" || optional {
				return answer
			}
		}
		return ""
	}
	if a.Description == "" {
		if a.Description = ask(askDescription, false); a.Description == "" {
			return
		}
	}
	for i, list := range []*[]string{&a.Triggers, &a.Exclusions} {
		const most = 7
		for more := len(*list) < fewest(profile)[i]; more && len(*list) < most; {
			answer := ask([]*message.Template{askTrigger, askExclusion}[i].Of(message.Int(len(*list)+1)), len(*list) >= fewest(profile)[i])
			if more = answer != ""; more {
				*list = append(*list, answer)
			}
		}
	}
}

// tidy puts each answer on one line and drops empty and repeated ones. The reviewer profile has no dashes.
func (a *Answers) tidy(profile config.Profile) error {
	var err error
	clean := func(text string) string {
		if text = source.OneLine(text); !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			err = errControl.Err(text)
		}
		if profile == config.Reviewer {
			text = regexp.MustCompile(`(\d) ?– ?(\d)`).ReplaceAllString(text, "$1-$2")
			text = strings.NewReplacer("——", "，", " — ", ", ", " – ", ", ", "—", ", ", "–", "-").Replace(text)
		}
		return text
	}
	a.Description = clean(a.Description)
	for _, list := range []*[]string{&a.Triggers, &a.Exclusions, &a.Steps, &a.Keys} {
		var kept []string
		for _, text := range *list {
			if text = clean(text); strings.Trim(text, stops) != "" && (list == &a.Steps || !slices.Contains(kept, text)) {
				kept = append(kept, text)
			}
		}
		*list = kept
	}
	return err
}

// complete names the flags that are still needed.
func (a *Answers) complete(profile config.Profile) error {
	var needs []message.Text
	if a.Description == "" {
		needs = append(needs, needDescription)
	}
	for i, list := range [][]string{a.Triggers, a.Exclusions} {
		if short := fewest(profile)[i] - len(list); short > 0 {
			needs = append(needs, needMore.Of(message.Int(short), message.Raw([]string{"--trigger", "--exclusion"}[i])))
		}
	}
	if len(needs) > 0 {
		return errAnswers.Of(message.List(needs...)).Err()
	}
	return nil
}

// lang returns the language that the answers are in, or without any the user's.
func (a *Answers) lang(user message.Lang) message.Lang {
	han, letters := 0, 0
	for _, r := range a.Description + strings.Join(a.Triggers, "") {
		if unicode.Is(unicode.Han, r) {
			han++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	switch {
	case han+letters == 0:
		return user
	case han*4 >= letters:
		return message.Chinese
	}
	return message.English
}
