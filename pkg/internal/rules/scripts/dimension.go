package scripts

var dimensions = map[string]int{
	"step-numbering": 0, "step-reference-dangling": 0, "count-mismatch": 0,
	"tool-unused": 1, "capability-undescribed": 1,
	"flag-undeclared": 2, "flag-required-missing": 2, "flag-value-mismatch": 2, "flag-undocumented": 2,
	"subcommand-unknown": 3, "script-syntax": 3,
	"timeout-missing": 4, "error-swallowed": 4, "shell-no-errexit": 4,
	"output-field-mismatch": 5, "side-effect-undocumented": 5,
}

// Dimension returns the audit dimension of a rule: 0 steps, 1 trigger, 2 parameters, 3 flow, 4 exceptions or
// 5 output. The data-flow rules (import-missing, config-unused), tool-unpinned and all other rules have none.
func Dimension(ruleID string) (int, bool) {
	dimension, ok := dimensions[ruleID]
	return dimension, ok
}
