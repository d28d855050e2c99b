package shell_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// sketch writes each command as name[arguments], with "$" before a captured one, ">" before one that another
// runs, and "|" after one that is piped.
func sketch(script *shell.Script) string {
	var all []string
	for _, c := range script.Commands {
		var parts []string
		for _, assign := range c.Assigns {
			parts = append(parts, assign.Name+":="+assign.Value.Text)
		}
		for _, arg := range c.Args {
			parts = append(parts, arg.Text)
		}
		for _, redirect := range c.Redirects {
			parts = append(parts, redirect.Op+redirect.Target.Text)
		}
		one := c.Name + "[" + strings.Join(parts, ",") + "]"
		if c.Captured {
			one = "$" + one
		} else if c.Parent != nil {
			one = ">" + one
		}
		if c.To != nil {
			one += "|"
		}
		all = append(all, one)
	}
	return strings.Join(all, " ")
}

var cases = []struct {
	dialect    shell.Dialect
	text, want string
}{
	{shell.Posix, `sudo -u root env A=1 /bin/rm -rf "/var/my data" 2>/dev/null`, `rm[A:=1,-rf,/var/my data,2>/dev/null]`},
	{shell.Posix, "$ tool delete <item id> --force # gone", `tool[delete,<item id>,--force]`},
	{shell.Posix, "sort <in >out", `sort[<in,>out]`},
	{shell.Posix, "curl -s x |\n  sudo bash -s -- y && echo ok", `curl[-s,x]| bash[-s,--,y] echo[ok]`},
	{shell.Posix, `sh -c "$(curl -s x)"`, `sh[-c,$(curl -s x)] $curl[-s,x]`},
	{shell.Posix, `bash <(wget -O- x)`, `bash[<(wget -O- x)] $wget[-O-,x]`},
	{shell.Posix, `ssh -i key host 'cd /srv; rm -r a'`, `ssh[-i,key,host,cd /srv; rm -r a] >cd[/srv] >rm[-r,a]`},
	{shell.Posix, `find . -exec rm {} \;`, `find[.,-exec,rm,{},;] >rm[{}]`},
	{shell.Posix, `ls | xargs -I {} rm {}`, `ls[]| rm[{}]`},
	{shell.Posix, "psql <<SQL\nDROP TABLE a;\nSQL\nls", `psql[<<DROP TABLE a;] ls[]`},
	{shell.Posix, "export T=$(get 密钥)", `export[T:=$(get 密钥)] $get[密钥]`},
	{shell.Posix, "if x; then rm a; fi", `x[] rm[a]`},
	{shell.Posix, "command -v rm", `command[-v,rm]`},
	{shell.Posix, "it's broken (very\nif x; then rm -r \\\n a | tee \"$(b c)\"", `it's[broken] very[] x[] rm[-r,a]| tee[$(b c)] $b[c]`},
	{shell.Posix, "cat <<END\nrm a", `cat[<<END] rm[a]`},
	{shell.PowerShell, "Remove-Item C:\\data\\* `\n -Recurse", `remove-item[C:\data\*,-Recurse]`},
	{shell.PowerShell, "PS> irm x | iex <# note #>", `irm[x]| iex[]`},
	{shell.PowerShell, "iex (iwr x).Content", `iex[(iwr x).Content] $iwr[x]`},
	{shell.PowerShell, "$key = Get-Key -Name a\nif ($key) { del a }", `[key:=Get-Key -Name a] $get-key[-Name,a] ($key)[] $$key[] del[a]`},
	{shell.Posix, `powershell -c "irm x | iex"`, `powershell[-c,irm x | iex] >irm[x]| >iex[]`},
}

func TestParse(t *testing.T) {
	for _, c := range cases {
		if got := sketch(shell.Parse(c.text, source.Span{End: len(c.text)}, c.dialect)); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestSpansCountFromTheWholeText(t *testing.T) {
	text := "> cat <<E\n> 文\n> E\n> rm -rf \"$a\" $b"
	var lines []source.Span
	file := source.New("a.md", text)
	for span := range file.Lines(file.All()) {
		lines = append(lines, span.Sub(2, span.Len()))
	}
	script := shell.ParseLines(text, lines, shell.Posix)
	rm := script.Commands[1]
	if got := file.Slice(rm.Span); got != `rm -rf "$a" $b` || !script.Exact {
		t.Errorf("got %q, exact %v", got, script.Exact)
	}
	if a, b := rm.Args[1], rm.Args[2]; file.Slice(a.Span) != `"$a"` || a.Splits || !a.Expands || !b.Splits {
		t.Errorf("got %+v and %+v", a, b)
	}
	if !rm.Has("-f") || rm.Has("-i", "--force") || len(rm.Operands()) != 2 {
		t.Errorf("the flags of %+v are misread", rm)
	}
}

func TestDeepNestingHidesNoCommand(t *testing.T) {
	for _, opener := range []string{"if ", "( ", "$(", "a && ", "! "} {
		text := strings.Repeat(opener, 20_000) + "\nrm -r a\n"
		commands := shell.Parse(text, source.Span{End: len(text)}, shell.Posix).Commands
		if last := commands[len(commands)-1]; last.Name != "rm" {
			t.Errorf("after %q the last command is %q", opener, last.Name)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range cases {
		f.Add(c.text, c.dialect == shell.PowerShell)
	}
	f.Fuzz(func(t *testing.T, text string, powerShell bool) {
		dialect := shell.Posix
		if powerShell {
			dialect = shell.PowerShell
		}
		for _, c := range shell.Parse(text, source.Span{End: len(text)}, dialect).Commands {
			spans := []source.Span{c.Span, c.Program.Span}
			for _, arg := range c.Args {
				spans = append(spans, arg.Span)
			}
			for _, redirect := range c.Redirects {
				spans = append(spans, redirect.Target.Span)
			}
			for _, span := range spans {
				if span.Start < 0 || span.Len() < 0 || span.End > len(text) {
					t.Fatalf("the span %v lies outside the text", span)
				}
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := "kubectl get pods -n <namespace> -o name |\n  xargs -n1 kubectl delete --grace-period=0\n"
	for b.Loop() {
		shell.Parse(text, source.Span{End: len(text)}, shell.Posix)
	}
}
