package script

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var surveyCases = []struct{ file, source, want string }{
	{"t.py", `import json, os, shutil, subprocess, sys
import requests as http
key = os.environ["SHOP_API_KEY"] + os.getenv("REGION")
# http.put(url)
try:
    rows = json.loads(http.get(url).text)
    http.delete(url)
    shutil.rmtree(library)
    shutil.rmtree(tmp_dir)
except Exception:
    pass
subprocess.run([sys.executable, "-m", "pip", "install", "rich", "lxml==5.0"])
open("/tmp/rows")
sys.exit(2)
`, "fails sys.exit@14; swallows except: pass@10; portability /tmp/rows@13; pinned lxml==5.0@12; unpinned rich@12; network requests.get@6 requests.delete@7; " +
		"effects requests.delete@7 shutil.rmtree@8; credentials SHOP_API_KEY@3; parses json.loads@6; files /tmp/rows@13"},
	{"t.sh", `#!/bin/bash
cd $1
echo "run: curl example.com"
curl -X PUT -H "Auth: $GH_TOKEN" "$url" || true
sed -i s/a/b/ "$2"
uvx ruff@0.6.1 check
[ -f x ] || exit 1
jq . < x
`, "fails exit@7; swallows || true@4; unchecked cd@2; portability sed -i@5; pinned ruff@0.6.1@6; unquoted 1@2; network curl@4; effects curl -X PUT@4; " +
		"credentials GH_TOKEN@4; parses jq@8; files x@8"},
	{"t.ts", "const r = await fetch(url, { method: 'DELETE', headers: { a: `Bearer ${process.env.TOKEN}` } });\n// fetch(x)\n" +
		"execSync(`npx tsx ${file}`);\nspawnSync('npx', ['-y', 'bun', file]);\nif (!r.ok) throw new Error(JSON.parse(s));\n",
		"fails throw@5; unpinned bun@4; network fetch@1; effects fetch@1; credentials TOKEN@1; parses JSON.parse@5"},
}

func TestSurveyFacts(t *testing.T) {
	for _, c := range surveyCases {
		p := Survey(open("", c.file, c.source)).Scripts[0]
		labels := strings.Fields("fails swallows unchecked portability pinned unpinned unquoted network effects credentials parses files")
		var parts []string
		for i, facts := range [][]Fact{p.FailsClosed, p.Swallows, p.Unchecked, p.Portability, p.Pinned, p.Unpinned, p.Unquoted, p.Network, p.Effects, p.Credentials, p.Parses, p.Files} {
			part := labels[i]
			for _, fact := range facts {
				part += fmt.Sprintf(" %s@%d", fact.Name, fact.Start.Line)
			}
			if len(facts) > 0 {
				parts = append(parts, part)
			}
		}
		if got := strings.Join(parts, "; "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.file, got, c.want)
		}
	}
}

func TestSurveyTestsAndUnverifiedCalls(t *testing.T) {
	o := Survey(open(fenced("ruby scripts/a.rb --x\npython scripts/b.py"),
		"scripts/a.rb", "puts 1\n", "scripts/b.py", "pass\n", "tests/test_b.py", "import b\n", "tests/fixtures/in.json", "{}"))
	if len(o.Tests) != 2 || !slices.Equal(o.Scripts[1].TestedBy, []string{"skills/demo/tests/test_b.py"}) || o.Scripts[0].Unread.IsZero() {
		t.Errorf("got %+v", o)
	}
	if o.Calls != 2 || len(o.Unverified) != 1 || o.Unverified[0].Start.Line != 5 || !strings.Contains(o.Unverified[0].Reason.String(), "not written in") {
		t.Errorf("got %d calls, and %+v", o.Calls, o.Unverified)
	}
}
