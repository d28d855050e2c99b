package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// Every skill follows one runbook, which runs a chain of 100 scripts. The time should hardly grow with the skills.
func BenchmarkSharedFiles(b *testing.B) {
	for _, size := range []int{1, 60} {
		files := registryOf(size)
		for name := range files {
			files[name] += "\nFollow [the runbook](../../docs/runbook.md).\n"
		}
		files["docs/runbook.md"] = "Run `bash tools/step0.sh`.\n"
		for i := range 100 {
			files[fmt.Sprintf("tools/step%d.sh", i)] = fmt.Sprintf("bash \"$HERE/step%d.sh\"\n", i+1) +
				strings.Repeat("sort -u \"$WORK/rows.csv\" > \"$WORK/sorted.csv\" && rm -f \"$WORK/rows.csv\" # See docs/format.md\n", 200)
		}
		b.Run(fmt.Sprint(size, " skills"), func(b *testing.B) {
			for b.Loop() {
				if _, err := engine.Check(ruletest.Case{Files: files}.Open(b, rules.All...), rules.All, engine.Options{ReportOnly: true}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
