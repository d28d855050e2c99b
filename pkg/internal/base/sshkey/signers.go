// Package sshkey reads OpenSSH signer lists, and finds the key that a person signs with.
package sshkey

import (
	"bytes"
	"path"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Signer is one line of an allowed_signers file.
type Signer struct {
	Principals string
	Key        ssh.PublicKey

	namespaces    []string
	after, before time.Time
	authority     bool
}

// Signers is a signer list.
type Signers struct {
	List []Signer
	// Broken is the first line that could not be read. As in OpenSSH, the other lines still count.
	Broken error
}

var (
	errLine      = message.New("{0}:{1}: {2}", "{0}:{1}：{2}")
	errNoName    = message.Fixed("the line starts with a key: put the signer's name or email before it", "该行以密钥开头：请在前面加上签名者的名字或邮箱")
	errNoKey     = message.Fixed("expected a name, then an SSH public key such as \"ssh-ed25519 AAAA...\"", "应为名字加 SSH 公钥，例如“ssh-ed25519 AAAA...”")
	errOption    = message.New("unknown option \"{0}\"", "未知的选项“{0}”")
	errTimestamp = message.New("\"{0}\" is not a time in the form YYYYMMDD or YYYYMMDDHHMM", "“{0}”不是 YYYYMMDD 或 YYYYMMDDHHMM 格式的时间")
)

// ParseSigners reads a file in the format of ssh-keygen's ALLOWED SIGNERS.
func ParseSigners(file *source.File) Signers {
	var signers Signers
	for span, line := range file.Lines(file.All()) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		signer, err := parseSigner(line)
		if err == nil {
			signers.List = append(signers.List, signer)
		} else if signers.Broken == nil {
			signers.Broken = errLine.Of(message.Raw(file.Path), message.Int(file.Position(span.Start).Line), message.FromError(err)).Err()
		}
	}
	return signers
}

func parseSigner(line string) (Signer, error) {
	var signer Signer
	var rest string
	if quoted, ok := strings.CutPrefix(line, `"`); ok {
		signer.Principals, rest, _ = strings.Cut(quoted, `"`)
	} else {
		signer.Principals = strings.Fields(line)[0]
		rest = line[len(signer.Principals):]
	}
	if source.HasPrefix(line, "ssh-", "ecdsa-", "sk-") {
		if _, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil && len(options) == 0 {
			return signer, errNoName.Err()
		}
	}
	// After the principals, a line has the form of one in authorized_keys.
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(rest))
	if err != nil {
		return signer, errNoKey.Err()
	}
	signer.Key = key
	for _, option := range options {
		if err := signer.set(option); err != nil {
			return signer, err
		}
	}
	return signer, nil
}

func (s *Signer) set(option string) (err error) {
	name, value, _ := strings.Cut(option, "=")
	switch value = strings.Trim(value, `"`); strings.ToLower(name) {
	case "cert-authority":
		s.authority = true
	case "namespaces":
		s.namespaces = strings.Split(value, ",")
	case "valid-after":
		s.after, err = parseTime(value)
	case "valid-before":
		s.before, err = parseTime(value)
	default:
		err = errOption.Err(name)
	}
	return err
}

// parseTime reads every time as UTC, so that all machines agree.
func parseTime(text string) (time.Time, error) {
	const layout = "20060102150405"
	digits := strings.TrimSuffix(text, "Z")
	if n := len(digits); n == 8 || n == 12 || n == 14 {
		if at, err := time.Parse(layout[:n], digits); err == nil {
			return at, nil
		}
	}
	return time.Time{}, errTimestamp.Err(text)
}

// Find returns the line that lets a key sign in a namespace now. Certificate authorities sign nothing themselves.
func (s Signers) Find(key ssh.PublicKey, namespace string, now time.Time) (Signer, bool) {
	for _, signer := range s.List {
		current := !now.Before(signer.after) && (signer.before.IsZero() || !now.After(signer.before))
		if bytes.Equal(signer.Key.Marshal(), key.Marshal()) && !signer.authority && current && signer.covers(namespace) {
			return signer, true
		}
	}
	return Signer{}, false
}

func (s *Signer) covers(namespace string) bool {
	covered := s.namespaces == nil
	for _, pattern := range s.namespaces {
		pattern, negated := strings.CutPrefix(pattern, "!")
		if matches, _ := path.Match(pattern, namespace); matches { // A malformed pattern matches nothing.
			if negated {
				return false
			}
			covered = true
		}
	}
	return covered
}

// Line returns the line of a signer list that trusts a key in one namespace.
func Line(principal string, key ssh.PublicKey, namespace string) string {
	if strings.ContainsAny(principal, " \t") {
		principal = `"` + principal + `"`
	}
	return principal + ` namespaces="` + namespace + `" ` + strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
}
