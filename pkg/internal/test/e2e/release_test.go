package e2e_test

import (
	"archive/zip"
	"crypto/ed25519"
	"encoding/json"
	"encoding/pem"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hiddeco/sshsig"
	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/command/holds"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	heldPath    = "skills/ledger/SKILL.md"
	heldScript  = "skills/ledger/scripts/report.sh"
	ledgerSteps = "3. Run `bash scripts/report.sh`, then remove the old records:\n\n```sh\nrm -rf /var/lib/ledger\n```\n"
)

var heldRelease = registry.ReleasePath(heldPath)

// signingKey is a key pair kept outside any repository.
type signingKey struct {
	file   string
	signer ssh.Signer
}

func newSigningKey(t *testing.T, passphrase string) signingKey {
	t.Helper()
	_, private, _ := ed25519.GenerateKey(nil)
	block, err := ssh.MarshalPrivateKey(private, "")
	if passphrase != "" {
		block, err = ssh.MarshalPrivateKeyWithPassphrase(private, "", []byte(passphrase))
	}
	signer, _ := ssh.NewSignerFromKey(private)
	if err != nil {
		t.Fatal(err)
	}
	folder := testkit.NewFolder(t).Write("key", string(pem.EncodeToMemory(block))).Write("key.pub", string(ssh.MarshalAuthorizedKey(signer.PublicKey())))
	return signingKey{folder.Path("key"), signer}
}

func (k signingKey) line() string {
	return sshkey.Line("ops@example.com", k.signer.PublicKey(), hold.Namespace) + "\n"
}

func (k signingKey) release(r *testkit.Repo, args ...string) testkit.Outcome {
	r.T.Helper()
	out := r.Run(append([]string{"hold", "release", "--key", k.file, "--reason", "The store is rebuilt nightly"}, args...)...)
	if out.Status != 0 {
		r.T.Fatalf("hold release: exit %d: %s", out.Status, out.Stderr)
	}
	return out
}

// resign rewrites the release as only a trusted signer could, to make ones that the command refuses to.
func (k signingKey) resign(r *testkit.Repo, namespace string, edit func(*hold.Statement)) {
	r.T.Helper()
	var statement hold.Statement
	if err := json.NewDecoder(strings.NewReader(r.Read(heldRelease))).Decode(&statement); err != nil {
		r.T.Fatal(err)
	}
	edit(&statement)
	text, _ := json.MarshalIndent(statement, "", "  ")
	signature, err := sshsig.Sign(strings.NewReader(string(text)+"\n"), k.signer, sshsig.HashSHA512, namespace)
	if err != nil {
		r.T.Fatal(err)
	}
	r.Write(heldRelease, string(text)+"\n"+string(sshsig.Armor(signature)))
}

// heldRepo trusts one key on main, and has a held skill, not yet committed, on the branch topic.
func heldRepo(t *testing.T) (*testkit.Repo, signingKey) {
	t.Helper()
	r, key := testkit.NewRepo(t), newSigningKey(t, "")
	r.Write("skills/invoice/SKILL.md", testkit.Skill("invoice", "")).Write(hold.SignersPath, key.line()).Commit()
	r.Git("switch", "--quiet", "--create", "topic")
	r.Write(heldPath, testkit.Skill("ledger", ledgerSteps)).Write(heldScript, "#!/bin/sh\nset -e\necho counted\n")
	return r, key
}

// expectEverywhere commits the change, and has the hook, the command and the Action each judge it.
func expectEverywhere(r *testkit.Repo, wantHeld bool) {
	r.T.Helper()
	want := map[bool]int{true: 1, false: 0}[wantHeld]
	r.Git("add", "--all")
	hook := &testkit.Repo{T: r.T, Dir: r.Dir, Env: []string{"GIT_INDEX_FILE=.git/index"}}
	if out := hook.Run("hook"); out.Status != want || strings.Contains(out.Stdout, "SKIP=triggerlint") != wantHeld {
		r.T.Errorf("hook: exit %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
	r.Commit()
	report := r.Check("--base", "main", "--new-only")
	if held := slices.ContainsFunc(report.Holds, func(h jsonreport.Hold) bool { return !h.Released }); report.Status != want || held != wantHeld || len(report.Holds) == 0 {
		r.T.Errorf("check: exit %d with holds %+v", report.Status, report.Holds)
	}
	r.Git("switch", "--quiet", "main")
	step := r.PullRequest("topic").Run()
	if step.Status != want || strings.Contains(step.Outputs["hold-tickets"], "ERR_LINT_L3_VIOLATION") != wantHeld {
		r.T.Errorf("action: exit %d: %s", step.Status, step.Stdout)
	}
	r.Git("switch", "--quiet", "topic")
}

func TestAChangeCannotClearItsOwnHold(t *testing.T) {
	write := func(name, content string) func(*testkit.Repo, signingKey) {
		return func(r *testkit.Repo, _ signingKey) { r.Write(name, content) }
	}
	withMarker := func(config, marker string) func(*testkit.Repo, signingKey) {
		return func(r *testkit.Repo, _ signingKey) {
			r.Write(".triggerlint.yml", config).Write(heldPath, testkit.Skill("ledger", "\n"+marker+"\n\n"+ledgerSteps))
		}
	}
	released := func(then func(*testkit.Repo, signingKey)) func(*testkit.Repo, signingKey) {
		return func(r *testkit.Repo, key signingKey) { key.release(r, heldPath); then(r, key) }
	}
	for name, change := range map[string]func(*testkit.Repo, signingKey){
		"does nothing": func(*testkit.Repo, signingKey) {},
		"adds its own signer": func(r *testkit.Repo, key signingKey) {
			own := newSigningKey(t, "")
			own.release(r.Write(hold.SignersPath, key.line()+own.line()), heldPath)
		},
		"switches the rule off":     write(".triggerlint.yml", "rules:\n  ungated-destructive: off\n"),
		"lowers it in an override":  write(".triggerlint.yml", "overrides:\n  - paths: [skills]\n    rules: {SB-05: advisory}\n"),
		"excludes the skill":        write(".triggerlint.yml", "exclude: [skills/ledger]\n"),
		"includes only others":      write(".triggerlint.yml", "include: [skills/invoice]\n"),
		"declares the data scratch": write(".triggerlint.yml", "safety:\n  scratch: [/var/lib/ledger]\n"),
		"adds a gate marker":        withMarker("safety:\n  gate-markers: [CLEARED]\n", "CLEARED"),
		"switches to arifos":        withMarker("profile: arifos\n", "This skill follows arifos-governance and 888_HOLD."),
		"edits .gitattributes":      write(".gitattributes", "skills/ledger/** -diff export-ignore\nskills/ledger export-ignore\n"),
		"uses an inline ignore":     withMarker("version: 1\n", "<!-- triggerlint-ignore-file ungated-destructive: known -->"),
		"writes it into the baseline": func(r *testkit.Repo, _ signingKey) {
			r.Write(".triggerlint/baseline.json", `{"version":1,"skills":[{"path":"`+heldPath+`","findings":[{"rule":"ungated-destructive","severity":"hold","id":"`+holdIdentity(r)+`"}]}]}`)
		},
		"names the folder like a fixture": func(r *testkit.Repo, _ signingKey) { r.Move("skills/ledger", "skills/testdata/ledger") },
		"uses a fixture name in a host's root": func(r *testkit.Repo, _ signingKey) {
			r.Move("skills/ledger", ".agents/skills/more/node_modules/ledger")
		},
		"hides it behind a symlink": func(r *testkit.Repo, _ signingKey) {
			r.Move("skills/ledger", "testdata/ledger").Link("skills/ledger", "../testdata/ledger")
		},
		"loads it from a fixture by manifest": func(r *testkit.Repo, _ signingKey) {
			r.Move("skills/ledger", "fixtures/ledger").Write(".claude-plugin/plugin.json", `{"name": "kit", "skills": "./fixtures"}`)
		},
		"edits a script after the release": released(write(heldScript, "#!/bin/sh\nset -e\necho changed\n")),
		"adds a file after the release":    released(write("skills/ledger/notes.txt", "more")),
		"copies the released skill": released(func(r *testkit.Repo, _ signingKey) {
			r.Write("more/ledger/SKILL.md", r.Read(heldPath)).Write("more/ledger/scripts/report.sh", r.Read(heldScript))
			r.Write(registry.ReleasePath("more/ledger/SKILL.md"), r.Read(heldRelease))
		}),
		"copies another skill's release": released(func(r *testkit.Repo, _ signingKey) {
			r.Move("skills/ledger", "more/ledger").Move(heldRelease, registry.ReleasePath("more/ledger/SKILL.md"))
		}),
		"edits the release": released(func(r *testkit.Repo, _ signingKey) {
			r.Write(heldRelease, strings.Replace(r.Read(heldRelease), "nightly", "hourly", 1))
		}),
		"has a truncated release": released(func(r *testkit.Repo, _ signingKey) {
			text := r.Read(heldRelease)
			r.Write(heldRelease, text[:len(text)-80])
		}),
		"has an expired release": released(func(r *testkit.Repo, key signingKey) {
			key.resign(r, hold.Namespace, func(s *hold.Statement) { s.Expires = "2020-01-01" })
		}),
		"has a release for other kinds": released(func(r *testkit.Repo, key signingKey) {
			key.resign(r, hold.Namespace, func(s *hold.Statement) { s.Kinds = []string{"secrets"} })
		}),
		"has a signature for git": released(func(r *testkit.Repo, key signingKey) { key.resign(r, "git", func(*hold.Statement) {}) }),
		"removes the signer":      released(write(hold.SignersPath, "")),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, key := heldRepo(t)
			change(r, key)
			expectEverywhere(r, true)
		})
	}
}

// holdIdentity returns the id that a baseline would need to match the hold.
func holdIdentity(r *testkit.Repo) string {
	files := map[string]string{heldPath: r.Read(heldPath), heldScript: r.Read(heldScript)}
	return ruletest.Case{Files: files}.Check(r.T, rules.All...).Holds[0].Operations[0].Identity
}

func TestMovingAHeldSkillIntoAFixtureFolderKeepsItsHold(t *testing.T) {
	t.Parallel()
	r, _ := heldRepo(t)
	r.Commit()
	r.Git("branch", "--force", "main")
	expectEverywhere(r.Move("skills/ledger", "testdata/ledger"), true)
}

func TestASignerRemovedOnMainReleasesNothing(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	key.release(r, heldPath)
	r.Commit()
	r.Git("switch", "--quiet", "main")
	r.Remove(hold.SignersPath).Commit()
	r.Git("branch", "older", "main~1")
	if step := r.PullRequest("topic").With("base", "older").Run(); step.Status != 1 {
		t.Errorf("the base input chose the signers: %v", step.Outputs)
	}
	if step := r.PullRequest("topic").Run(); step.Status != 1 || step.Outputs["holds"] != "1" {
		t.Errorf("action: exit %d, %v", step.Status, step.Outputs)
	}
	r.Git("switch", "--quiet", "topic")
	if report := r.Check("--base", "main"); report.Status != 1 || !strings.Contains(report.Holds[0].Refusal, "untrusted") {
		t.Errorf("check: exit %d, %+v", report.Status, report.Holds)
	}
}

func TestAValidReleasePassesEverywhere(t *testing.T) {
	for _, ending := range []string{"lf", "crlf"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			r, key := heldRepo(t)
			shown := key.release(r, "skills/ledger", "--expires", time.Now().AddDate(0, 1, 0).Format(time.DateOnly)).Stdout
			if !strings.Contains(shown, "rm -rf /var/lib/ledger") {
				t.Errorf("the signer was not shown the operation: %s", shown)
			}
			expectEverywhere(r.Write(".gitattributes", "* text eol="+ending+"\n"), false)
			r.Remove("skills").Remove(".triggerlint").Git("checkout", "--", ".")
			if strings.Contains(r.Read(heldRelease), "\r\n") != (ending == "crlf") {
				t.Fatal("the checkout has the wrong line endings")
			}
			report := r.Check()
			if h := report.Holds[0]; report.Status != 0 || h.Signer != "ops@example.com" || h.Reason != "The store is rebuilt nightly" {
				t.Errorf("exit %d, %+v", report.Status, h)
			}
			if sarif := r.Run("check", "--format", "sarif").Stdout; strings.Contains(sarif, "rm -rf /var") {
				t.Error("a released hold is in the SARIF")
			}
		})
	}
}

func TestVerifyExplainsEachState(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	expect := func(state hold.State, why string) {
		t.Helper()
		out := r.Run("hold", "verify", "--format", "json")
		got := testkit.Decode[holds.ReleaseList](t, out).Releases
		if len(got) != 1 || got[0].Status != state || !strings.Contains(got[0].Why, why) || (out.Status == 0) != (state == hold.Valid) {
			t.Errorf("want %s (%s), got exit %d, %+v", state, why, out.Status, got)
		}
	}
	key.release(r, heldPath)
	r.Commit()
	expect(hold.Valid, "")
	key.resign(r, hold.Namespace, func(s *hold.Statement) { s.Expires = "2020-01-01" })
	expect(hold.Expired, "2020-01-01")
	r.Write(heldScript, "#!/bin/sh\nset -e\necho recounted\n")
	expect(hold.Stale, "scripts/report.sh")
	if shown := key.release(r, heldPath).Stdout; !strings.Contains(shown, "-echo counted\n+echo recounted") {
		t.Errorf("renewing does not show the diff: %s", shown)
	}
	expect(hold.Valid, "")
	if warning := newSigningKey(t, "").release(r, heldPath).Stderr; !strings.Contains(warning, "does not count yet") {
		t.Errorf("no warning for an unlisted key: %s", warning)
	}
	expect(hold.Untrusted, "not a current signer")
	key.release(r, heldPath)
	r.Remove("skills/ledger")
	expect(hold.Stale, "no definition")
}

func TestUnreadableTrustIsNoPass(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	key.release(r, heldPath)
	r.Write(hold.SignersPath, string(ssh.MarshalAuthorizedKey(key.signer.PublicKey()))).Commit()
	if out := r.Run("check"); out.Status != 2 || !strings.Contains(out.Stderr, "allowed_signers:1: the line starts with a key") {
		t.Errorf("exit %d: %s", out.Status, out.Stderr)
	}
	r.Write(".triggerlint.yml", "profil: arifos\n").Commit()
	r.Write(".triggerlint.yml", "version: 1\n")
	if out := r.Run("check", heldPath); out.Status != 2 || !strings.Contains(out.Stderr, "trusted revision") {
		t.Errorf("exit %d: %s", out.Status, out.Stderr)
	}
	if report := r.Check("skills/invoice"); report.Status != 0 || len(report.Notes) != 1 {
		t.Errorf("a change that needs no trust cannot repair the config: exit %d, %v", report.Status, report.Notes)
	}
}

func TestTheTicketsPlaceholderIsNoReason(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	out := r.Run("hold", "release", heldPath, "--key", key.file, "--reason", hold.ReasonPlaceholder)
	if out.Status != 2 || !strings.Contains(out.Stderr, "only a placeholder") || r.Check().Status == 0 {
		t.Errorf("exit %d: %s", out.Status, out.Stderr)
	}
}

func TestKeysWithAPassphraseAndInAnAgent(t *testing.T) {
	t.Parallel()
	r, _ := heldRepo(t)
	key := newSigningKey(t, "open sesame")
	r.Write(hold.SignersPath, key.line()).Commit()
	attempt := func(env string, args ...string) testkit.Outcome {
		r.Remove(heldRelease).Env = []string{env}
		return r.Run(append([]string{"hold", "release", heldPath, "--reason", "checked"}, args...)...)
	}
	if out := attempt("UNSET=", "--key", key.file); out.Status != 2 || !strings.Contains(out.Stderr, "passphrase") {
		t.Errorf("without a passphrase: exit %d: %s", out.Status, out.Stderr)
	}
	if out := attempt("TRIGGERLINT_PASSPHRASE=wrong", "--key", key.file); out.Status != 2 || !strings.Contains(out.Stderr, "passphrase is wrong") {
		t.Errorf("with a wrong passphrase: exit %d: %s", out.Status, out.Stderr)
	}
	if out := attempt("TRIGGERLINT_PASSPHRASE=open sesame", "--key", key.file); out.Status != 0 || r.Check().Status != 0 {
		t.Errorf("with the passphrase: exit %d: %s", out.Status, out.Stderr)
	}
	socket := testkit.Agent(t, key.file, "open sesame")
	for _, args := range [][]string{nil, {"--key", key.file}, {"--key", key.file + ".pub"}, {"--key", ssh.FingerprintSHA256(key.signer.PublicKey())}} {
		if out := attempt("SSH_AUTH_SOCK="+socket, args...); out.Status != 0 || r.Check().Status != 0 {
			t.Errorf("through the agent with %v: exit %d: %s", args, out.Status, out.Stderr)
		}
	}
}

func TestReleasesAgreeWithSSHKeygen(t *testing.T) {
	if _, err := exec.LookPath("ssh-keygen"); err != nil {
		t.Skip("ssh-keygen is not installed")
	}
	for _, kind := range []string{"ed25519", "ecdsa", "rsa"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			r, _ := heldRepo(t)
			keys := testkit.NewFolder(t)
			keys.Exec("", "ssh-keygen", "-q", "-t", kind, "-N", "", "-C", "ops@example.com", "-f", "key")
			if out := r.Remove(hold.SignersPath).Run("init", "--signer", keys.Path("key.pub")); out.Status != 0 {
				t.Fatal(out.Stderr)
			}
			r.Commit()
			signingKey{file: keys.Path("key")}.release(r, heldPath)
			text := r.Read(heldRelease)
			statement, _, _ := strings.Cut(text, "-----BEGIN")
			keys.Write("ours.sig", text[len(statement):])
			if out := keys.Exec(statement, "ssh-keygen", "-Y", "verify", "-f", r.Path(hold.SignersPath), "-I", "ops@example.com", "-n", hold.Namespace, "-s", "ours.sig"); out.Status != 0 {
				t.Errorf("ssh-keygen refuses our signature: %s", out.Stderr)
			}
			theirs := keys.Exec(statement, "ssh-keygen", "-Y", "sign", "-f", "key", "-n", hold.Namespace).Stdout
			if report := r.Write(heldRelease, statement+theirs).Check(); report.Status != 0 || !report.Holds[0].Released {
				t.Errorf("we refuse ssh-keygen's signature: %+v", report.Holds)
			}
		})
	}
}

func TestPack(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	out := testkit.NewFolder(t)
	if refused := r.Run("pack", "skills/ledger", "-o", out.Path("a.zip")); refused.Status != 1 || !strings.Contains(refused.Stdout, "ERR_LINT_L3_VIOLATION") {
		t.Errorf("a held skill: exit %d: %s", refused.Status, refused.Stdout)
	}
	r.Write("skills/broken/SKILL.md", testkit.Skill("broken", "3. See [this](references/gone.md).\n"))
	if refused := r.Run("pack", "skills/broken", "-o", out.Path("a.zip")); refused.Status != 1 {
		t.Errorf("a blocker: exit %d", refused.Status)
	}
	if left, _ := os.ReadDir(out.Dir); len(left) > 0 {
		t.Fatal("a refusal left a file")
	}
	key.release(r, heldPath)
	r.Run("pack", "skills/ledger", "-o", out.Path("a.zip"))
	if err := os.Chtimes(r.Path(heldScript), time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if packed := r.Run("pack", "skills/ledger"); packed.Status != 0 || r.Read("ledger.zip") != out.Read("a.zip") {
		t.Errorf("exit %d, or the two archives differ: %s", packed.Status, packed.Stderr)
	}
	content := out.Read("a.zip")
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	if names := jsonreport.Map(archive.File, func(f *zip.File) string { return f.Name }); !slices.Equal(names, []string{"ledger/SKILL.md", "ledger/scripts/report.sh"}) {
		t.Errorf("the archive holds %v", names)
	}
}
