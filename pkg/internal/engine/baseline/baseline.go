// Package baseline records the findings that a repository already had, so that only new ones fail.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Path is where the baseline is kept.
const Path = skill.StateDir + "/baseline.json"

// formatVersion is the newest format of the baseline.
const formatVersion = 1

// identities counts the ways in which releases have told findings apart. Raise it when a rule's keys, evidence or
// grouping change: the entries of older baselines then also match by what they quote.
const identities = 2

// Baseline is the content of the file.
type Baseline struct {
	Version int `json:"version"`
	// Identities is left out by the first release.
	Identities int `json:"identities"`
	// Skills are sorted by path.
	Skills []Skill `json:"skills"`
}

// Skill holds the entries of one definition, or with an empty path those that belong to none.
type Skill struct {
	Path string `json:"path"`
	// Name and Description, which is a hash, find the definition again after it has moved.
	Name        string  `json:"name,omitempty"`
	Description string  `json:"description,omitempty"`
	Entries     []Entry `json:"findings"`
}

// Entry stands for one finding.
type Entry struct {
	Rule string `json:"rule"`
	// ID is the finding's identity.
	ID       string `json:"id"`
	Severity string `json:"severity"`
	// Other is the second definition of a finding about a pair.
	Other string `json:"other,omitempty"`
	// Evidence is the start of the quoted text.
	Evidence string `json:"evidence,omitempty"`
	// Places has a hash of the text at each place, for a finding that gathers several.
	Places string `json:"places,omitempty"`
	// Reason marks a finding that was rejected: it is not a fault, and is not waiting to be fixed.
	Reason string `json:"reason,omitempty"`

	// place hashes the text at the finding's own place, and from is the finding. Neither is stored.
	place string
	from  *finding.Finding
}

var (
	errRead    = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")
	errVersion = message.New("it has format version {0}, and this triggerlint reads version {1}", "其格式版本为 {0}，而此 triggerlint 只能读取版本 {1}")
	errInvalid = message.New("it is not valid JSON, perhaps after a merge conflict ({0})", "它不是有效的 JSON，可能是合并冲突所致（{0}）")
)

// Load reads a snapshot's baseline. Without one it returns an empty baseline.
func Load(snap *snapshot.Snapshot) (*Baseline, error) {
	if snap.Resolve(Path).Kind == snapshot.Missing {
		return &Baseline{}, nil
	}
	data, err := snap.Read(Path, snapshot.MaxFileSize)
	if err != nil {
		return nil, errRead.Wrap(err, Path)
	}
	var b Baseline
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &b); err != nil {
		return nil, errRead.Wrap(errInvalid.Wrap(err), Path)
	}
	if b.Version != formatVersion {
		return nil, errRead.Wrap(errVersion.Of(message.Int(b.Version), message.Int(formatVersion)).Err(), Path)
	}
	return &b, nil
}

// Marshal returns the file's content.
func (b *Baseline) Marshal() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(Baseline{formatVersion, identities, append([]Skill{}, b.Skills...)})
	return out.Bytes(), err
}

func (e *Entry) places() []string { return strings.Split(cmp.Or(e.Places, e.place), " ") }

// severity is zero for an unknown one, which covers nothing.
func (e *Entry) severity() finding.Severity {
	severity, _ := finding.ParseSeverity(e.Severity)
	return severity
}
