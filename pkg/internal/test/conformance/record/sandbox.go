package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/test/conformance"
)

// host is one installed host.
type host struct {
	id      hosts.ID
	modules string
}

// programs give each host's npm package, and its program below node_modules. Calling that needs no install script.
var programs = map[hosts.ID]struct{ pkg, file string }{
	hosts.ClaudeCode: {"@anthropic-ai/claude-code", "@anthropic-ai/claude-code-linux-x64/claude"},
	hosts.Codex:      {"@openai/codex", "@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex"},
	hosts.GeminiCLI:  {"@google/gemini-cli", "@google/gemini-cli/bundle/gemini.js"},
	hosts.CopilotCLI: {"@github/copilot", "@github/copilot-linux-x64/copilot"},
	hosts.OpenCode:   {"opencode-ai", "opencode-linux-x64/bin/opencode"},
}

func (h host) version() (string, error) {
	data, err := os.ReadFile(filepath.Join(h.modules, programs[h.id].pkg, "package.json"))
	if err != nil {
		return "", err
	}
	var pkg struct{ Version string }
	err = json.Unmarshal(data, &pkg)
	return pkg.Version, err
}

// sandbox is a fixture on disk, with a home folder that holds nothing but the settings below.
type sandbox struct {
	host
	fixture            *conformance.Fixture
	top, home, project string
}

// settings switch off telemetry and updates where no variable does.
var settings = map[string]string{
	".codex/config.toml":    "check_for_update_on_startup = false\n[analytics]\nenabled = false\n",
	".gemini/settings.json": `{"privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false}, "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}}`,
}

var environment = strings.Fields(`LANG=C.UTF-8 NO_COLOR=1 DO_NOT_TRACK=1 DISABLE_TELEMETRY=1 DISABLE_AUTOUPDATER=1 DISABLE_ERROR_REPORTING=1
	CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 GEMINI_CLI_TRUST_WORKSPACE=true COPILOT_AUTO_UPDATE=false COPILOT_OFFLINE=true
	OPENCODE_DISABLE_AUTOUPDATE=1 OPENCODE_DISABLE_MODELS_FETCH=1 OPENCODE_DISABLE_DEFAULT_PLUGINS=1`)

// observe shows a fixture to the host.
func (h host) observe(f *conformance.Fixture) (seen observation, err error) {
	top, err := os.MkdirTemp("", "conformance")
	if err != nil {
		return seen, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(top)) }()
	s := &sandbox{h, f, top, filepath.Join(top, "home"), filepath.Join(top, "work", "project")}
	if err := errors.Join(write(s.home, settings, nil), write(s.project, f.Files, f.Links)); err != nil {
		return seen, err
	}
	if _, err := s.run("git", "init", "--quiet"); err != nil {
		return seen, err
	}
	seen, err = listers[h.id](s)
	for i := range seen.entries {
		seen.entries[i].Path = strings.TrimPrefix(seen.entries[i].Path, s.project+"/")
	}
	return seen, err
}

func write(dir string, files, links map[string]string) error {
	err := os.MkdirAll(dir, 0o750)
	for name, text := range files {
		file := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o750), os.WriteFile(file, []byte(text), 0o600))
	}
	for name, target := range links {
		file := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o750), os.Symlink(target, file))
	}
	return err
}

func (s *sandbox) program() string { return filepath.Join(s.modules, programs[s.id].file) }

// command prepares to run a program in a network namespace of its own, which has no way out.
func (s *sandbox) command(ctx context.Context, words ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "unshare", append([]string{"--map-root-user", "--net", "nice"}, words...)...) //nolint:gosec // Running the hosts is the point.
	// Copilot CLI unpacks itself into the cache, which is worth keeping between runs.
	cache := filepath.Join(s.modules, ".cache")
	cmd.Dir, cmd.Env = s.project, slices.Concat(environment, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "XDG_CACHE_HOME=" + cache})
	return cmd
}

const timeout = 3 * time.Minute

// errRefused marks a program that ran to its end and reported a failure.
var errRefused = errors.New("exit status 1")

// run returns what a program prints. That goes through a file, since some hosts exit before a pipe has drained.
func (s *sandbox) run(words ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	out, err := os.CreateTemp(s.top, "out")
	if err != nil {
		return nil, err
	}
	var complaints bytes.Buffer
	cmd := s.command(ctx, words...)
	cmd.Stdout, cmd.Stderr = out, &complaints
	if err = cmd.Run(); cmd.ProcessState.ExitCode() == 1 {
		err = errRefused
	}
	if err = errors.Join(err, out.Close()); err != nil {
		return nil, fmt.Errorf("%v: %w: %s", words, err, &complaints)
	}
	return os.ReadFile(out.Name())
}

// accepts runs the host, and reports whether it succeeded.
func (s *sandbox) accepts(args ...string) (bool, error) {
	_, err := s.run(append([]string{s.program()}, args...)...)
	if errors.Is(err, errRefused) {
		return false, nil
	}
	return err == nil, err
}

// decode runs a program that prints JSON.
func decode[T any](s *sandbox, words ...string) (T, error) {
	var value T
	out, err := s.run(words...)
	if err == nil {
		err = json.Unmarshal(out, &value)
	}
	return value, err
}

// ask sends requests to a host that serves JSON lines, and decodes the first line that holds a mark.
func ask[T any](s *sandbox, requests, mark string, args ...string) (T, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var reply T
	var complaints bytes.Buffer
	cmd := s.command(ctx, append([]string{s.program()}, args...)...)
	cmd.Stderr = &complaints
	in, errIn := cmd.StdinPipe()
	out, errOut := cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, cmd.Start()); err != nil {
		return reply, err
	}
	var line []byte
	_, err := io.WriteString(in, requests)
	for lines := bufio.NewReader(out); err == nil && !bytes.Contains(line, []byte(mark)); {
		line, err = lines.ReadBytes('\n')
	}
	cancel()
	_ = cmd.Wait() // It was killed, having answered or failed to.
	if err != nil {
		return reply, fmt.Errorf("no reply: %w: %s", err, &complaints)
	}
	err = json.Unmarshal(line, &reply)
	return reply, err
}
