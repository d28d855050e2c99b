// Package telemetry makes the one local record of a run that --telemetry asks for. It sends nothing anywhere.
package telemetry

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
)

// Record describes one run of triggerlint itself, in the fields that skill telemetry uses.
type Record struct {
	SkillName string `json:"skill_name"`
	Version   string `json:"version"`
	// TriggerPhrase is the command that was given, without its arguments, and SelectedReason what gave it.
	TriggerPhrase  string `json:"trigger_phrase"`
	SelectedReason string `json:"selected_reason"`
	LatencyMS      int64  `json:"latency_ms"`
	// TokenIn and TokenOut are 0, since no model is called.
	TokenIn  int `json:"token_in"`
	TokenOut int `json:"token_out"`
	// CommandsRun counts triggerlint's own commands. Nothing from the repository is ever run.
	CommandsRun           int  `json:"commands_run"`
	ArtifactsWritten      int  `json:"artifacts_written"`
	PostconditionPass     bool `json:"postcondition_pass"`
	HumanApprovalRequired bool `json:"human_approval_required"`
	// HoldCode is null when no hold stands.
	HoldCode *string `json:"hold_code"`

	observed bool
}

// Start opens the record of a run in some environment.
func Start(version string, getenv func(string) string) *Record {
	r := &Record{SkillName: "triggerlint", Version: version, SelectedReason: "command line"}
	if getenv("PRE_COMMIT") != "" {
		r.SelectedReason = "pre-commit"
	} else if event := getenv("GITHUB_EVENT_NAME"); event != "" {
		r.SelectedReason = "GitHub Actions: " + event
	}
	return r
}

// Observe notes whether a hold stands. Only the first check of a run counts: any later one is auxiliary.
func (r *Record) Observe(result *finding.Result) {
	if !r.observed && slices.ContainsFunc(result.Holds, func(t finding.Ticket) bool { return !t.Released }) {
		r.HumanApprovalRequired, r.HoldCode = true, new(finding.HoldCode)
	}
	r.observed = true
}

// Ran notes the command.
func (r *Record) Ran(command string) {
	r.TriggerPhrase, r.CommandsRun = command, r.CommandsRun+1
}

// Wrote counts files that the run left.
func (r *Record) Wrote(files ...string) { r.ArtifactsWritten += len(files) }

// Finish notes how long the run took and whether it exits with status 0, and returns the record as one line of JSON.
func (r *Record) Finish(took time.Duration, passed bool) []byte {
	r.LatencyMS, r.PostconditionPass = took.Milliseconds(), passed
	line, _ := json.Marshal(r) // It holds only text, whole numbers and booleans.
	return append(line, '\n')
}
