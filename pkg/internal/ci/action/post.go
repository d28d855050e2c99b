package action

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/pullrequest"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var noteNotPosted = message.New("Not everything could be posted to the pull request: {0}. The verdict stands, and the job's summary has the report.",
	"部分内容未能发布到拉取请求：{0}。结论不受影响，完整报告见任务摘要。")

// post runs what the inputs comment and suggest ask for. However that fails, it costs one notice and never the verdict.
func (r *run) post(write func(context.Context, *pullrequest.Client) error) {
	if !r.in.comment && !r.in.suggest || !r.job.IsPullRequest() {
		return
	}
	if err := r.connect(write); err != nil {
		text := noteNotPosted.Of(pullrequest.Explain(err)).In(r.in.lang)
		_, _ = fmt.Fprintln(r.Log, runner.Annotation{Level: runner.Notice, Title: "triggerlint", Lines: []string{text}}) // The log has no fallback.
	}
}

// connect writes to the pull request, unless it has a later head, whose own run speaks for it.
func (r *run) connect(write func(context.Context, *pullrequest.Client) error) (err error) {
	defer catch(&err)
	const patience = 5 * time.Minute
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	client, err := pullrequest.NewClient(r.job, r.in.token)
	if err != nil {
		return err
	}
	if outdated, err := client.Outdated(ctx); err != nil || outdated {
		return err
	}
	return write(ctx, client)
}

// keepComment gives each step of a workflow its own comment, and each set of skills that a matrix gives the step.
func (r *run) keepComment(ctx context.Context, client *pullrequest.Client, markdown string, onlyUpdate bool) error {
	if !r.in.comment {
		return nil
	}
	key := strings.Join([]string{r.job.Step, r.step.Input("shard"), r.step.Input("paths"), r.step.Input("hosts"), r.step.Input("profile")}, "\n")
	return client.Keep(ctx, pullrequest.Comment{Key: key, Markdown: markdown, OnlyUpdate: onlyUpdate})
}

func (r *run) postResult(found outcome) {
	r.post(func(ctx context.Context, client *pullrequest.Client) error {
		result := found.gate
		page, err := r.summary(found, pullrequest.MaxComment)
		if err != nil {
			return err
		}
		touchesNoSkill := len(result.Skills)+len(result.Changes)+len(report.Shown(result)) == 0
		if err := r.keepComment(ctx, client, page, touchesNoSkill); err != nil || !r.in.suggest || len(report.Shown(result)) == 0 {
			return err
		}
		diff, err := client.Diff(ctx)
		if err != nil {
			return err
		}
		suggester := pullrequest.Suggester{Workspace: found.workspace, Result: result, AtHead: found.head.text, Lang: r.in.lang}
		suggester.Check = func(w *workspace.Workspace) (*finding.Result, error) {
			return engine.Check(w, r.Rules, r.options(w, false))
		}
		return client.Review(ctx, suggester.Suggestions(diff), r.in.lang)
	})
}
