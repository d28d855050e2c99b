package shell

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// expectSameAsFullParser reports whether the plain reader took a text.
func expectSameAsFullParser(t *testing.T, text string) bool {
	t.Helper()
	all := source.Span{End: len(text)}
	quick, full := &reader{text, mask(text), &Script{}}, &reader{text, mask(text), &Script{}}
	if tooDeep(text) || !quick.readPlain(all, nesting{}) {
		return false
	}
	if !full.readExactly(all, nesting{}) {
		t.Fatalf("%q is taken, and the full parser refuses it", text)
	}
	quick.script.sort()
	if full.script.sort(); !reflect.DeepEqual(quick.script, full.script) {
		t.Fatalf("%q is read differently", text)
	}
	return true
}

func TestPlainShellIsReadAsTheFullParserReadsIt(t *testing.T) {
	usual := []string{
		"rm", "-rf", "a/b", "sudo", "sh -c", "export", "A=b", `B="$c d"`, "'e f'", `"g \"h\" \$i \n"`, "$J", "${K}", `"$(l "m")"`, "$(n | o)", "|", "&&", "||", ";",
		"\n", "\\\n", "# note\n", "> p", ">>q", "2>&1", "2>/dev/null", "< r", "<your name>", "密钥", "--s=t", "{}", "*.u", "~/v",
	}
	odd := append(strings.Fields("\" ' ` \\ $ $( ( ) { } [ ] [[ ! # = += & &> >& >| << <<< <( 1 2 $1 $' ${ @ , : if fi in do time let local function"), "\r", "\t", "\xff", "\x00")
	random, taken := rand.New(rand.NewPCG(5, 6)), 0
	for range 60_000 {
		var text strings.Builder
		for range 1 + random.IntN(8) {
			from := usual
			if random.IntN(6) == 0 {
				from = odd
			}
			if text.WriteString(from[random.IntN(len(from))]); random.IntN(4) > 0 {
				text.WriteByte(' ')
			}
		}
		if expectSameAsFullParser(t, text.String()) {
			taken++
		}
	}
	if taken < 10_000 {
		t.Errorf("only %d texts were taken", taken)
	}
}

func FuzzPlain(f *testing.F) {
	f.Add("export A=\"$(b -c 'd' | e)\" # f\ng \\\n  --h \"i \\\" ${J}\" <k l> 2>&1 && m > n; o\n")
	f.Fuzz(func(t *testing.T, text string) { expectSameAsFullParser(t, text) })
}
