package secret_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// drawn returns seeded random letters and digits, so that the repository holds nothing that looks like a key.
func drawn(length int) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	random, out := rand.New(rand.NewPCG(uint64(length), 7)), make([]byte, length)
	for i := range out {
		out[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(out)
}

func pem(body string) string {
	return "-----BEGIN RSA PRIVATE" + " KEY-----\n" + body + "\n-----END RSA PRIVATE KEY-----\n"
}

var keyBody = drawn(200)[:64] + "\n" + drawn(200)[64:128] + "\nq9Zk7w=="

var real = []string{
	"ghp_" + drawn(36), "AKIA" + strings.ToUpper(drawn(16)), "sk-ant-api03-" + drawn(95), "sk_live_" + drawn(24), "xoxb-12-" + drawn(44),
	`aws_secret_access_key = "` + drawn(40), "https://hooks.slack.com/services/T1/B2/" + drawn(38), pem(keyBody),
}

func TestFind(t *testing.T) {
	for _, text := range real {
		if found := secret.Find("密钥：" + text + "\"\r\n"); len(found) != 1 {
			t.Errorf("%s: got %v", text, found)
		}
	}
	for _, text := range []string{
		"AKIAIOSFODNN7EXAMPLE", "ghp_" + strings.Repeat("x", 36), "ghp_1234567890abcdefghijklmnopqrstuvwxyz", "ghp_" + drawn(35), "ghp_" + drawn(37),
		"sk_test_" + drawn(24), "task-" + drawn(32), "sk-ant-your-key-goes-here-and-it-is-quite-a-long-one", "sk-a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6",
		pem("..."), pem(drawn(64) + "..."), pem("<contents>"), "grep 'BEGIN PRIVATE KEY' file", "AWS_SECRET_ACCESS_KEY=$KEY",
	} {
		if found := secret.Find(text); len(found) > 0 {
			t.Errorf("%s: got %v", text, found)
		}
	}
}

func TestRedactKeepsLengthAndJSON(t *testing.T) {
	for _, text := range real {
		encoded, err := json.MarshalIndent(map[string]string{"a": "<\n" + text, "a_rather_long_name": "kept"}, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		masked := secret.Redact(string(encoded))
		var decoded map[string]string
		if err := json.Unmarshal([]byte(masked), &decoded); err != nil || len(masked) != len(encoded) || decoded["a_rather_long_name"] != "kept" {
			t.Errorf("%s: %v", masked, err)
		}
		if !strings.Contains(masked, "********") || len(secret.Find(decoded["a"])) > 0 {
			t.Errorf("%s is not masked", masked)
		}
	}
}

func TestNoLineOfAPrivateKeyIsShown(t *testing.T) {
	whole := secret.Redact(strings.Repeat("text\n", 1000) + pem(keyBody))
	for i, line := range strings.Split(keyBody, "\n") {
		if strings.Contains(whole, line[:6]) || i < 2 && strings.Contains(secret.Redact("  "+line), line[:6]) {
			t.Errorf("line %d is shown", i)
		}
	}
	if digest := strings.Repeat("0f3a9c1d", 8); secret.Redact(digest) != digest {
		t.Error("a digest was masked")
	}
}

func FuzzRedact(f *testing.F) {
	for _, text := range real {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		secret.Find(text)
		encoded, _ := json.Marshal([]string{text, text})
		if masked := secret.Redact(string(encoded)); len(masked) != len(encoded) || !json.Valid([]byte(masked)) {
			t.Errorf("%s became %s", encoded, masked)
		}
	})
}

func BenchmarkRedact(b *testing.B) {
	text := strings.Repeat(`{"rule": "link-broken", "path": "skills/task-list/SKILL.md", "message": "the link leads nowhere"},`+"\n", 10_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		secret.Redact(text)
	}
}
