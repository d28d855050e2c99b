package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
)

// Record is what one host did with a folder of fixtures. Its file has this on the first line, and then an outcome a line.
type Record struct {
	Host    hosts.ID `json:"host"`
	Version string   `json:"version"`
	// BuiltIn are the names that the host lists in an empty project.
	BuiltIn  []string           `json:"built_in"`
	Outcomes map[string]Outcome `json:"-"`
}

// Outcome is what a host did with one fixture.
type Outcome struct {
	Fixture string   `json:"fixture"`
	Digest  string   `json:"digest"`
	Loaded  []Loaded `json:"loaded,omitempty"`
	// Invalid says that the host's own validator refused a manifest.
	Invalid bool `json:"invalid,omitempty"`
}

// Loaded is one definition as a host listed it.
type Loaded struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

func recordPath(dir string, host hosts.ID) string {
	return filepath.Join(dir, "record", string(host)+".jsonl")
}

// ReadRecord returns a host's record, which is empty if it was never made.
func ReadRecord(dir string, host hosts.ID) (*Record, error) {
	r := &Record{Host: host, Outcomes: map[string]Outcome{}}
	data, err := os.ReadFile(recordPath(dir, host))
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return nil, err
	}
	lines := json.NewDecoder(bytes.NewReader(data))
	for err = lines.Decode(r); err == nil && lines.More(); {
		var o Outcome
		err = lines.Decode(&o)
		r.Outcomes[o.Fixture] = o
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", recordPath(dir, host), err)
	}
	return r, nil
}

// Write saves the record beside the fixtures.
func (r *Record) Write(dir string) error {
	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	lines.SetEscapeHTML(false)
	err := lines.Encode(r)
	for _, name := range slices.Sorted(maps.Keys(r.Outcomes)) {
		err = errors.Join(err, lines.Encode(r.Outcomes[name]))
	}
	file := recordPath(dir, r.Host)
	return errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o750), os.WriteFile(file, text.Bytes(), 0o600))
}

// firstWord finds the first word of a description without parsing, since many fixtures do not parse.
var firstWord = regexp.MustCompile(`[^\w-]description(?:[^\w\n-](?:[ \t]*!\S+ )?[^\pL\n]*?(?:\n[\t\pZ]+[^\pL\n]*|[>|]\n)?)(\pL+)`)

var offMenu = regexp.MustCompile(`(?m)^(paths|user-invocable):`)

// Loses reports whether the host left out one of the fixture's definitions, or listed one without its description.
func (o Outcome) Loses(f *Fixture) bool {
	definitions := f.Definitions()
	if f.Host == hosts.ClaudeCode { // Its list is the slash menu, which these keys keep a skill out of.
		definitions = slices.DeleteFunc(definitions, func(text string) bool { return len(o.Loaded) == 0 && offMenu.MatchString(text) })
	}
	return len(o.Loaded) < len(definitions) || slices.ContainsFunc(definitions, func(text string) bool {
		word := firstWord.FindStringSubmatch("\n" + text)
		return word != nil && !slices.ContainsFunc(o.Loaded, func(l Loaded) bool {
			return strings.Contains(l.Description, word[1]) && !strings.Contains(l.Description, word[0][1:]) // With its key, it was read as body text.
		})
	})
}
