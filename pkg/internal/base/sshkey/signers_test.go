package sshkey_test

import (
	"crypto/ed25519"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
)

var key, _ = ssh.NewPublicKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public())

func withKey(text string) *source.File {
	return source.New("signers", strings.ReplaceAll(text, "KEY", strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))))
}

func TestWhoMaySign(t *testing.T) {
	now := time.Date(2030, time.June, 1, 12, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"a@x KEY": "a@x", "\uFEFF# note\r\n\r\n\"the ops team\"\tKEY laptop\r\n": "the ops team", "nonsense\na@x KEY": "a@x",
		`a@x namespaces="git,release" KEY`: "a@x", `a@x namespaces="rel*" KEY`: "a@x", `a@x namespaces="git" KEY`: "",
		`a@x namespaces="*,!release" KEY`: "", `a@x valid-after="20300101",valid-before="203006011300Z" KEY`: "a@x",
		`a@x valid-before="20300101" KEY`: "", `a@x valid-after="20310101" KEY`: "", "a@x cert-authority KEY": "",
		`a@x valid-before="soon" KEY`: "", "a@x mystery KEY": "", "# a@x KEY": "", "KEY a@x": "",
	} {
		if got, _ := sshkey.ParseSigners(withKey(text)).Find(key, "release", now); got.Principals != want {
			t.Errorf("%q gives %q, want %q", text, got.Principals, want)
		}
	}
}

func FuzzParseSigners(f *testing.F) {
	f.Add(withKey("\"a b\" namespaces=\"x\",valid-after=\"20200101\" KEY\n\u00A0\n\"").Text)
	f.Fuzz(func(t *testing.T, text string) {
		for _, signer := range sshkey.ParseSigners(source.New("signers", text)).List {
			if signer.Key == nil {
				t.Error("a signer has no key")
			}
		}
	})
}
