package action

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/pullrequest"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/github"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/sarif"
	"github.com/triggerlint/triggerlint/pkg/internal/report/summary"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

// publish writes the log, annotations, SARIF, summary and outputs. One that fails does not stop the others.
func (r *run) publish(found outcome) error {
	result, lang := found.gate, r.in.lang
	var log strings.Builder
	page, summarised := r.summary(found, runner.MaxSummary)
	rendered := cmp.Or(summarised, text.Write(&log, result, text.Options{Lang: lang, Hints: r.hints(found)}), github.Write(&log, result, lang))
	_, logged := io.WriteString(r.Log, log.String())
	sarifFile, saved := r.writeSARIF(found.alerts)
	return cmp.Or(rendered, logged, saved, r.step.AddSummary(page), r.step.SetOutputs(
		runner.Output{Name: "verdict", Value: string(result.Verdict)},
		runner.Output{Name: "blockers", Value: strconv.Itoa(result.Count(finding.Blocker))},
		runner.Output{Name: "holds", Value: strconv.Itoa(result.Count(finding.Hold))},
		runner.Output{Name: "skills-checked", Value: strconv.Itoa(len(result.Skills))},
		runner.Output{Name: "sarif-file", Value: sarifFile},
		runner.Output{Name: "hold-tickets", Value: ticketLine(result, lang)},
	))
}

// publishFailure tells later steps and the job's page that there is no verdict. It writes no SARIF, whose upload
// would close every alert. The run already fails for the cause, so a further error adds nothing.
func (r *run) publishFailure(cause error) {
	page := summary.Failure(message.FromError(cause), r.in.lang)
	_ = r.step.AddSummary(page)
	_ = r.step.SetOutputs(runner.Output{Name: "verdict", Value: "UNKNOWN"}, runner.Output{Name: "hold-tickets", Value: "[]"})
	if r.in.comment { // An earlier comment must not go on showing a verdict.
		r.post(func(ctx context.Context, client *pullrequest.Client) error {
			return r.keepComment(ctx, client, page, true)
		})
	}
}

func (r *run) hints(found outcome) report.Hints {
	if found.workspace == nil {
		return report.Hints{}
	}
	return report.HintsFor(found.workspace.Request, r.options(found.workspace, true))
}

// summary returns the report as Markdown of at most some size.
func (r *run) summary(found outcome, limit int) (string, error) {
	options := summary.Options{Lang: r.in.lang, Hints: r.hints(found), Limit: limit}
	if found.head != nil && strings.HasPrefix(r.job.RepositoryURL(), "http") {
		options.Links = found.head
	}
	var page strings.Builder
	err := summary.Write(&page, found.gate, options)
	return page.String(), err
}

// writeSARIF returns the file's path from the workspace, since a path within the container means nothing outside it.
func (r *run) writeSARIF(alerts *finding.Result) (string, error) {
	if alerts == nil {
		return "", nil
	}
	var log bytes.Buffer
	if err := sarif.Write(&log, alerts, sarif.Options{Lang: r.in.lang, Version: r.Version}); err != nil {
		return "", err
	}
	dir := r.in.request.Dir
	path := filepath.Clean(safeio.Absolute(dir, r.in.sarifFile))
	if err := safeio.WriteOutput(dir, path, []byte(secret.Mask(log.String()))); err != nil {
		return "", err
	}
	r.Wrote(r.in.sarifFile)
	if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
		return filepath.ToSlash(relative), nil
	}
	return path, nil
}

// ticketLine returns the open tickets as one line of JSON, with as many as a later step can take in one
// environment variable, which Linux limits to 128 KiB.
func ticketLine(result *finding.Result, lang message.Lang) string {
	const budget, mostOperations = 120 << 10, 50
	var tickets []string
	size := 0
	for _, t := range report.OpenTickets(result) {
		t.Operations = t.Operations[:min(len(t.Operations), mostOperations)]
		if line := jsonreport.Line(jsonreport.FromTicket(t, lang)); size+len(line) < budget {
			tickets, size = append(tickets, string(line)), size+len(line)+1
		}
	}
	return "[" + strings.Join(tickets, ",") + "]"
}
