// Command record runs the real hosts on a folder of fixtures and writes down what they loaded.
// .ci/conformance installs the hosts and starts it.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/test/conformance"
)

func main() {
	log.SetFlags(0)
	modules := flag.String("modules", "", "the node_modules `folder` that holds the hosts")
	all := flag.Bool("all", false, "run unchanged fixtures too")
	flag.Parse()
	fixtures, err := conformance.Read(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	for _, id := range conformance.Hosts {
		own := slices.DeleteFunc(slices.Clone(fixtures), func(f *conformance.Fixture) bool { return f.Host != id })
		if err := update(host{id, *modules}, flag.Arg(0), own, *all); err != nil {
			log.Fatalf("%s: %v", id, err)
		}
	}
}

// update brings one host's record up to date.
func update(h host, dir string, fixtures []*conformance.Fixture, all bool) error {
	old, err := conformance.ReadRecord(dir, h.id)
	if err != nil {
		return err
	}
	r := &conformance.Record{Host: h.id, BuiltIn: old.BuiltIn, Outcomes: map[string]conformance.Outcome{}}
	if r.Version, err = h.version(); err != nil {
		return err
	}
	if all = all || r.Version != old.Version; all {
		if r.BuiltIn, err = builtIn(h); err != nil {
			return err
		}
	}
	var changed []*conformance.Fixture
	for _, f := range fixtures {
		if known := old.Outcomes[f.Name]; !all && known.Digest == f.Digest() {
			r.Outcomes[f.Name] = known
		} else {
			changed = append(changed, f)
		}
	}
	batches := pack(changed)
	log.Printf("%s %s: %d of %d fixtures to record, in %d runs", h.id, r.Version, len(changed), len(fixtures), len(batches))
	for _, batch := range batches {
		if err := record(h, batch, r); err != nil {
			return fmt.Errorf("fixture %s: %w", batch[0].Name, err)
		}
	}
	return r.Write(dir)
}

// builtIn lists the host's own names. It also shows that the host works, lest a silent failure be recorded as a refusal.
func builtIn(h host) ([]string, error) {
	control := conformance.Folders[h.id]["SKILLS"] + "/control/SKILL.md"
	seen, err := h.observe(&conformance.Fixture{Files: map[string]string{control: "---\nname: control\ndescription: Totals a ledger.\n---\nRead it.\n"}})
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range seen.entries {
		if e.BuiltIn {
			names = append(append(names, e.Name), e.Aliases...)
		}
	}
	if !slices.ContainsFunc(seen.entries, func(e entry) bool { return e.Name == "control" }) {
		return nil, fmt.Errorf("a valid skill was not listed, only %v", names)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// record runs a host once on some fixtures, merged into one project.
func record(h host, batch []*conformance.Fixture, r *conformance.Record) error {
	merged := &conformance.Fixture{Files: map[string]string{}, Links: map[string]string{}}
	owners := map[string]string{}
	for _, f := range batch {
		maps.Copy(merged.Files, f.Files)
		maps.Copy(merged.Links, f.Links)
		for _, name := range names(f) {
			owners[name] = f.Name
		}
	}
	seen, err := h.observe(merged)
	if err != nil {
		return err
	}
	loaded := map[string][]conformance.Loaded{}
	for _, e := range slices.DeleteFunc(seen.entries, func(e entry) bool { return e.BuiltIn }) {
		owner := batch[0].Name
		if len(batch) > 1 {
			clues := slices.Concat(segments(e.Path), e.Aliases, segments(e.Name))
			at := slices.IndexFunc(clues, func(name string) bool { return owners[name] != "" })
			if at < 0 {
				return fmt.Errorf("no fixture accounts for %+v", e)
			}
			owner = owners[clues[at]]
		}
		loaded[owner] = append(loaded[owner], conformance.Loaded{Name: e.Name, Description: e.Description})
	}
	for _, f := range batch {
		slices.SortFunc(loaded[f.Name], func(a, b conformance.Loaded) int {
			return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Description, b.Description))
		})
		r.Outcomes[f.Name] = conformance.Outcome{Fixture: f.Name, Digest: f.Digest(), Loaded: loaded[f.Name], Invalid: seen.invalid}
	}
	return nil
}

// pack groups the fixtures that cannot affect each other, since hosts are slow to start.
func pack(fixtures []*conformance.Fixture) [][]*conformance.Fixture {
	var alone, shared [][]*conformance.Fixture
	var taken [][]string
	for _, f := range fixtures {
		if !mayShare(f) {
			alone = append(alone, []*conformance.Fixture{f})
			continue
		}
		own := names(f)
		at := slices.IndexFunc(taken, func(used []string) bool {
			return !slices.ContainsFunc(own, func(name string) bool { return slices.Contains(used, name) })
		})
		if at < 0 {
			at, shared, taken = len(shared), append(shared, nil), append(taken, nil)
		}
		shared[at], taken[at] = append(shared[at], f), append(taken[at], own...)
	}
	return append(shared, alone...)
}

// mayShare reports whether a fixture has only definitions that stand side by side in a host's folders.
// One bad command or subagent can stop opencode altogether.
func mayShare(f *conformance.Fixture) bool {
	return !slices.ContainsFunc(f.Paths(), func(file string) bool {
		parts := strings.Split(file, "/")
		return len(parts) < 3 || parts[0][0] != '.' || parts[2] == "SKILL.md" || path.Ext(file) == ".json" || f.Host == hosts.OpenCode && parts[1] != "skills"
	})
}

var declaredName = regexp.MustCompile(`\bname\W+([^"'\r\n]+)`)

// names returns every name that a host may list one of a fixture's definitions under.
func names(f *conformance.Fixture) []string {
	var all []string
	for _, file := range f.Paths() {
		all = append(all, segments(file)...)
		for _, match := range declaredName.FindAllStringSubmatch(f.Files[file], -1) {
			all = append(all, strings.ToLower(strings.TrimSpace(match[1])))
		}
	}
	return all
}

// segments splits a path or a name, leaving out the host's folders and what every skill's path has.
func segments(text string) []string {
	parts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '/' || r == ':' })
	if len(parts) > 2 && parts[0][0] == '.' {
		parts = parts[2:]
	}
	for i, part := range parts {
		parts[i] = strings.TrimSuffix(strings.TrimSuffix(part, ".md"), ".toml")
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "skill" })
}
