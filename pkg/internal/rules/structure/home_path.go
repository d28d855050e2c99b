package structure

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var homePath = &rule.Rule{
	ID: "home-path", Codes: []string{"ST-06"}, Family: rule.Structure, Severity: finding.Minor,
	Summary: message.Fixed("A path leads into somebody's home directory", "路径指向某个人的主目录"),
	Why:     message.Fixed("The path exists on one machine only, and it publishes the author's account name.", "该路径只存在于一台机器上，还会公开作者的账户名。"),
	Details: message.Fixed("It looks for /Users/NAME/, /home/NAME/ and C:\\Users\\NAME in the skill's Markdown files and scripts, and reports each name once. "+
		"Placeholders, stock names such as user (and, outside SKILL.md, alice), service accounts such as runner or node, URLs and lines marked as examples are let through.",
		"在技能的 Markdown 文件和脚本中查找 /Users/NAME/、/home/NAME/ 和 C:\\Users\\NAME，每个名称报告一次。占位符、user（在 SKILL.md 之外还有 alice）这类惯用名称、runner 或 node 这类服务账户、URL 以及标明为示例的行不会触发。"),
	Bad:   example("Read the recipes in /Users/tkowalczyk/recipes.\n"),
	Good:  example("Read the recipes in /Users/<name>/recipes.\n"),
	Check: checkHomePaths,
}

var (
	msgHome     = message.New("the path leads into the home directory of {0}", "该路径指向 {0} 的主目录")
	msgFromHome = message.Fixed("Count from the skill's folder or the project, or from the user's own home:", "请从技能文件夹或项目算起，或从用户自己的主目录算起：")

	causeHome = message.New("paths lead into the home directory of {0}", "这些路径指向 {0} 的主目录")
	editHome  = message.Fixed("Replace that directory with ~, or count from the skill's folder or the project.", "请将该目录替换为 ~，或从技能文件夹或项目算起。")

	// stockPeople illustrate a point in a reference, but in SKILL.md the agent takes their paths as written.
	stockPeople = words.SetOf("alice bob carol dave eve john jane johndoe janedoe jdoe jsmith john.doe jane.doe")
	// anybody holds stock names, and the accounts that images, runners and services have on every machine.
	anybody = words.SetOf("user users username user1 user2 name me you myself someone somebody example demo test testuser dev developer admin administrator " +
		"foo bar xxx abc acme shared public default guest all " +
		"runner runneradmin ubuntu debian centos ec2-user azureuser opc core pi vagrant node app appuser nonroot deploy deployer jenkins circleci gitlab-runner travis git " +
		"docker vscode codespace coder gitpod linuxbrew jovyan claude agent sandbox oai site web www www-data ftp postgres oracle hadoop airflow spark glue_user sagemaker-user " +
		"cloudshell-user ssm-user dnanexus kali pptruser pwuser rstudio service bot worker builder build data project projects workspace work victim attacker logfiles")
)

func checkHomePaths(pass *rule.Pass) {
	seen := words.Set{}
	for _, r := range append(pass.Skill.Guides(), pass.Skill.Programs()...) {
		file, err := r.Text()
		if err != nil || isRecord(r) || strings.Contains(r.Path, "/site-packages/") {
			continue
		}
		for _, root := range []string{"Users", "/home/"} {
			for at := range source.Occurrences(file.Text, root) {
				if span, name := homeAt(file.Text, at, at+len(root)); name != "" && !seen[name] && !isIllustration(r, span) && !isCopied(pass.Skill, r) {
					seen[name] = true
					if !isServiceAccount(pass, file.Text, name) && (r == pass.Skill.Entry || !stockPeople[strings.ToLower(name)]) {
						pass.Report(describeHome(file, span, name))
					}
				}
			}
		}
	}
}

// homeAt returns the span and account of the home directory whose root folder stands from start to end, if it is somebody's.
func homeAt(text string, start, end int) (source.Span, string) {
	const reach = 200
	if text[start] == 'U' {
		if start == 0 || end == len(text) || text[start-1] != text[end] || text[end] != '/' && text[end] != '\\' {
			return source.Span{}, ""
		}
		start, end = len(strings.TrimRight(text[:start-1], `\`)), len(text)-len(strings.TrimLeft(text[end+1:], `\`))
	}
	line := window(text, start, reach)
	before := text[line.Start:start]
	switch drive := len(before) - len("C:"); {
	case drive >= 0 && source.IsLetter(before[drive]) && before[drive+1] == ':' && (drive == 0 || !source.IsLetter(before[drive-1])):
		start -= len("C:")
	case text[start] == '\\', before != "" && strings.IndexByte(" \t\"'`(=[,", before[len(before)-1]) < 0 && before[len(before)-1] < 0x80 && !strings.HasSuffix(before, "file://"):
		return source.Span{}, ""
	}
	rest := text[end:max(line.End, end)]
	length := strings.IndexFunc(rest, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-", r)
	})
	if length < 2 || rest[length] != '/' && rest[length] != '\\' || isAnybody(rest[:length]) {
		return source.Span{}, ""
	}
	return source.Span{Start: start, End: end + length}, rest[:length]
}

// isIllustration reports whether a path is ruled out, given as an example or leads to a stock name such as myproject.
func isIllustration(r *skill.Resource, home source.Span) bool {
	around := contextOf(r, home)
	file, _ := r.Text()
	before := strings.TrimLeft(file.Text[file.LineAt(home.Start).Start:home.Start], "*- ")
	if strings.HasSuffix(before, `File "`) || source.HasPrefix(before, "User:", "User**", `> "`) { // A traceback, or a sample request.
		return true
	}
	return around.mood.Mood&^prose.Quotation != 0 || source.Contains(strings.ToLower(around.sentence.Text()), "example", "e.g.", "myproject", "my-project", "myapp", "/project/", "/project-", "/some-")
}

// isServiceAccount reports whether an account is one that the text sets up, or is named after the skill's subject.
func isServiceAccount(pass *rule.Pass, text, name string) bool {
	return source.Contains(text, "useradd", "adduser", "USER "+name, "User="+name) || slices.Contains(strings.Split(pass.Def.Name, "-"), name)
}

func isAnybody(name string) bool {
	lower := strings.ToLower(name)
	return anybody[lower] || name == strings.ToUpper(name) && name != lower || source.HasPrefix(lower, "your", "my", ".") || source.Contains(lower, "user", "name", "用户")
}

func describeHome(file *source.File, home source.Span, name string) finding.Finding {
	span := home
	rest := file.Text[home.End:window(file.Text, home.End, 200).End]
	if end := strings.IndexAny(rest, " \t\"'`),;"); end >= 0 {
		rest = rest[:end]
	}
	rest = strings.TrimRight(strings.ToValidUTF8(rest, ""), ".")
	span.End += len(rest)
	f := finding.New(file, span, msgHome.With(name)).Advise(msgFromHome, "~"+rest)
	f.Key = strings.Clone(name)
	return f.CausedBy(name, causeHome.With(name), editHome)
}
