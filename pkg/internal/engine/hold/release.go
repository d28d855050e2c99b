package hold

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"github.com/hiddeco/sshsig"
	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Namespace keeps a signature made for another purpose, such as a commit's, from counting as a release.
const Namespace = "triggerlint-release"

// Coverage is what a release is tied to.
type Coverage string

// The coverages.
const (
	// Files is every file of the skill.
	Files Coverage = "files"
	// Operations is each held operation, with the section or the script that it stands in.
	Operations Coverage = "operations"
)

// version returns the format version of a release with this coverage. A reader of version 1 must refuse one of
// operations, whose files it would take for all.
func (c Coverage) version() int {
	if c == Operations {
		return 2
	}
	return 1
}

// Statement is what a signer vouches for.
type Statement struct {
	Version int `json:"version"`
	// Covers is empty in a release from before a skill's files were followed to any depth.
	Covers Coverage `json:"covers,omitempty"`
	// Skill lists the entry file of each copy.
	Skill []string `json:"skill"`
	// Digest is that of all files, when the release covers them.
	Digest string   `json:"digest,omitempty"`
	Kinds  []string `json:"kinds"`
	Reason string   `json:"reason"`
	Signed string   `json:"signed"`
	// Expires is the last day, in UTC, on which it counts, or "".
	Expires string `json:"expires"`
	// Files maps each file's name to its hash. In a release of operations it has only their files, and only serves to
	// show a signer what changed. Operations serves a release of files likewise.
	Files      map[string]string `json:"files"`
	Operations []Operation       `json:"operations,omitempty"`
}

// Release is a statement with its signature. Its file is the statement as JSON, then the armoured SSH signature
// of exactly those bytes with LF line endings.
type Release struct {
	Statement
	signed    string
	signature *sshsig.Signature
}

const armourStart = "-----BEGIN SSH SIGNATURE-----"

var (
	errNoSignature = message.Fixed("its signature is missing or cut short", "其签名缺失或不完整")
	errStatement   = message.Fixed("its statement is damaged", "其声明已损坏")
	errNewer       = message.New("it has format version {0}, which this triggerlint cannot read", "其格式版本为 {0}，此 triggerlint 无法读取")
	errNamespace   = message.New("it was signed for \"{0}\", not for \"{1}\"", "它是为“{0}”而非“{1}”签署的")
	errAltered     = message.Fixed("it was altered after it was signed", "它在签署后被改动过")
	errSign        = message.New("cannot sign: {0}", "无法签名：{0}")
	errDate        = message.New("\"{0}\" is not a date in the form YYYY-MM-DD", "“{0}”不是 YYYY-MM-DD 格式的日期")
)

// Sign returns the content of a release file.
func Sign(statement Statement, key ssh.Signer) ([]byte, error) {
	statement.Version = statement.Covers.version()
	text, err := json.MarshalIndent(statement, "", "  ")
	if err != nil {
		return nil, err
	}
	text = append(text, '\n')
	signature, err := sshsig.Sign(bytes.NewReader(text), key, sshsig.HashSHA512, Namespace)
	if err != nil {
		return nil, errSign.Wrap(err)
	}
	return append(text, sshsig.Armor(signature)...), nil
}

// Parse reads a release file. It does not verify it.
func Parse(file *source.File) (*Release, error) {
	start := strings.Index(file.Text, "\n"+armourStart) + 1
	signature, err := sshsig.Unarmor([]byte(file.Text[start:]))
	if start == 0 || err != nil {
		return nil, errNoSignature.Err()
	}
	release := &Release{signed: file.Text[:start], signature: signature}
	if err := json.Unmarshal([]byte(release.signed), &release.Statement); err != nil {
		return nil, errStatement.Err()
	}
	if release.Version != release.Covers.version() {
		return nil, errNewer.Of(message.Int(release.Version)).Err()
	}
	return release, nil
}

// verify checks the signature against a key from the trusted list, never the one that the file brings.
func (r *Release) verify(trusted ssh.PublicKey) error {
	if r.signature.Namespace != Namespace {
		return errNamespace.Err(r.signature.Namespace, Namespace)
	}
	if sshsig.Verify(strings.NewReader(r.signed), r.signature, trusted, r.signature.HashAlgorithm, Namespace) != nil {
		return errAltered.Err()
	}
	return nil
}

// HasPassed reports whether a last day has passed. "" never does.
func HasPassed(lastDay string, now time.Time) (bool, error) {
	if lastDay == "" {
		return false, nil
	}
	day, err := time.Parse(time.DateOnly, lastDay)
	if err != nil {
		return true, errDate.Err(lastDay)
	}
	return !now.Before(day.AddDate(0, 0, 1)), nil
}
