package route

import (
	"path"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Test is one prompt, and where it should go.
type Test struct {
	Prompt string
	// Owner is the skill that the test belongs to. It is nil for a shared test that names no skill of the repository.
	Owner *registry.Definition
	// Expected is the name of the skill that should be reached, and Target that skill, if the registry has it.
	// Without a name, the prompt should not reach the owner, or with no owner any skill.
	Expected string
	Target   *registry.Definition
	// Scenario marks a prompt that was written to test the skill's output, and says nothing of triggering.
	Scenario bool

	// File and Span are where the prompt is written.
	File *source.File
	Span source.Span
}

// Line returns the line that the prompt is on.
func (t *Test) Line() int { return t.File.Position(t.Span.Start).Line }

// ShouldTrigger reports whether the prompt is meant to reach a skill.
func (t *Test) ShouldTrigger() bool { return t.Expected != "" }

var (
	errSuite    = message.New("cannot read the trigger tests in {0}: {1}", "无法读取 {0} 中的触发测试：{1}")
	errNoPrompt = message.Fixed("the test has no query, prompt or question", "该测试缺少 query、prompt 或 question")
	errNotTruth = message.Fixed("should_trigger must be true or false", "should_trigger 必须为 true 或 false")
	errNotName  = message.Fixed("expected_skill must be one skill's name, or null", "expected_skill 必须是一个技能名称或 null")
)

// read parses one file. A file of another shape has no tests, and one that does not parse is an error only if it
// looks meant for them.
func (s *Suites) read(name string, owner *registry.Definition) ([]Test, error) {
	file, err := s.registry.Snapshot.Text(name)
	if err != nil {
		if isSuiteName(name) {
			return nil, errSuite.Wrap(err, name)
		}
		return nil, nil
	}
	if !looksMeant(file, owner != nil) {
		return nil, nil
	}
	root, fault := parseSuite(file)
	if fault != nil {
		return nil, suiteError(file, fault.Span, fault.Text)
	}
	if owner == nil {
		owner = s.ownerByName(name, first(root, "skill_name", "skill").Text())
	}
	var tests []Test
	for _, c := range cases(root, name) {
		test, problem := s.test(c, owner)
		if !problem.IsZero() {
			return nil, suiteError(file, c.node.Span, problem)
		}
		if test.File = file; test.Prompt != "" {
			tests = append(tests, test)
		}
	}
	return tests, nil
}

func looksMeant(file *source.File, inSkill bool) bool {
	hasTestKeys := source.Contains(file.Text, "should_trigger", "should_not_trigger", "shouldTrigger", "expected_skill")
	listsEvals := source.Contains(file.Text, `"evals"`, "evals:") && strings.Contains(file.Text, "prompt")
	return hasTestKeys || listsEvals || inSkill && isSuiteName(file.Path) && strings.TrimSpace(file.Text) != ""
}

// isSuiteName accepts the names that nothing but a list of test prompts has.
func isSuiteName(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.HasPrefix(base, "evals.") || strings.Contains(base, "trigger") && (source.Contains(base, "eval", "test") || isTestFolder(path.Base(path.Dir(name))))
}

func suiteError(file *source.File, at source.Span, why message.Text) error {
	return errSuite.Of(message.Raw(file.Path+":"+strconv.Itoa(file.Position(at.Start).Line)), why).Err()
}

func parseSuite(file *source.File) (*yamltree.Node, *yamltree.Error) {
	switch path.Ext(file.Path) {
	case ".json":
		return yamltree.ParseJSON(file)
	case ".jsonl":
		root := &yamltree.Node{Kind: yamltree.List}
		for span, line := range file.Lines(file.All()) {
			if strings.TrimSpace(line) == "" {
				continue
			}
			item, fault := yamltree.ParseJSON(source.New(file.Path, line))
			if fault != nil {
				fault.Span = span
				return nil, fault
			}
			item.Span = span
			for _, pair := range item.Pairs {
				pair.Value.Span = span
			}
			root.Items = append(root.Items, item)
		}
		return root, nil
	}
	return yamltree.Parse(file, file.All())
}

// testCase is one entry of a file, and what the list around it says of its entries.
type testCase struct {
	node *yamltree.Node
	// scenario says that a bare prompt is a test here. negative says that it should not trigger.
	scenario, stated, negative bool
}

func cases(root *yamltree.Node, name string) (found []testCase) {
	if root == nil {
		return nil
	}
	add := func(list *yamltree.Node, like testCase) {
		for _, item := range list.Items {
			like.node = item
			found = append(found, like)
		}
	}
	add(root, testCase{scenario: isSuiteName(name)})
	for _, pair := range root.Pairs {
		key := pair.Key.Value
		negative := key == "should_not_trigger"
		add(pair.Value, testCase{scenario: key == "evals", stated: negative || key == "should_trigger", negative: negative})
	}
	return found
}

func first(node *yamltree.Node, keys ...string) *yamltree.Node {
	for _, key := range keys {
		if value := node.Get(key); value != nil {
			return value
		}
	}
	return nil
}

// test reads one entry. An entry that is no trigger test gives one without a prompt.
func (s *Suites) test(c testCase, owner *registry.Definition) (Test, message.Text) {
	prompt, should, expected := first(c.node, "query", "prompt", "question"), first(c.node, "should_trigger", "shouldTrigger"), c.node.Get("expected_skill")
	if c.stated && c.node.Kind == yamltree.String {
		prompt = c.node
	}
	stated := c.stated || should != nil || expected != nil
	wanted, isTruth := should.Truth()
	switch {
	case stated && strings.TrimSpace(prompt.Text()) == "":
		return Test{}, errNoPrompt
	case should != nil && !isTruth:
		return Test{}, errNotTruth
	case expected != nil && expected.Kind != yamltree.String && expected.Kind != yamltree.Null:
		return Test{}, errNotName
	case prompt == nil, !stated && !c.scenario, owner == nil && expected == nil:
		return Test{}, message.Text{}
	}
	t := Test{Prompt: strings.TrimSpace(prompt.Text()), Owner: owner, Scenario: !stated, Span: prompt.Span}
	negative := c.negative || should != nil && !wanted
	switch name := expected.Text(); {
	case name != "" && (!negative || owner == nil || !strings.EqualFold(name, owner.Name)):
		t.Expected, t.Target = name, s.named(name, owner)
		if owner == nil && t.Target != nil && t.Target.Origin == "" {
			t.Owner = t.Target
		}
		if negative && owner == nil && t.Owner != nil {
			t.Expected, t.Target = "", nil
		}
	case expected == nil && !negative:
		t.Expected, t.Target = owner.Name, owner
	}
	return t, message.Text{}
}

// named returns the skill that a test names: its owner, else one of its owner's plugin, else the first.
func (s *Suites) named(name string, owner *registry.Definition) *registry.Definition {
	name = strings.TrimPrefix(name[strings.LastIndexByte(name, ':')+1:], "/")
	if owner != nil && (strings.EqualFold(name, owner.Name) || name == owner.Folder()) {
		return owner
	}
	all := s.registry.Named(name)
	for _, d := range all {
		if owner != nil && d.PluginDir == owner.PluginDir || owner == nil && d.Locale() == "" {
			return d
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all[0]
}

// ownerByName finds the skill of a file outside every skill: the one that it declares, or that it or its folder is named after.
func (s *Suites) ownerByName(file, declared string) *registry.Definition {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	for _, name := range []string{declared, path.Base(path.Dir(file)), stem} {
		if d := s.named(name, nil); name != "" && d != nil && d.Origin == "" && !isTestFolder(name) {
			return d
		}
	}
	return nil
}
