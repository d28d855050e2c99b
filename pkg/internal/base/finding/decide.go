package finding

// Decide sets the verdicts of the run and of each skill, and whether the run fails, from the open findings.
func (r *Result) Decide() {
	var overall Severity
	worst := map[string]Severity{}
	for _, f := range r.Findings {
		if f.Open() {
			worst[f.Skill], overall = max(worst[f.Skill], f.Severity), max(overall, f.Severity)
		}
	}
	r.Verdict, r.Failed = VerdictOf(overall), overall >= r.FailOn
	for i := range r.Skills {
		r.Skills[i].Verdict = VerdictOf(worst[r.Skills[i].Path])
	}
}
