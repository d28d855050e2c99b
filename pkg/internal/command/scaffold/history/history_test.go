package history_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/scaffold/history"
)

var formats = map[string]string{
	"bash":     "#1700000000\nmake build\nls\ngo test \\\n  ./...\n",
	"listing":  "  11  make build\r\n  12  cd x\r\n  13  2026-01-02 10:00:00 go test \\\r\n  ./...\r\n",
	"zsh":      ": 1700000000:0;make build\n: 1700000001:2;go test \\\\\n  ./...\n",
	"fish":     "- cmd: make build\n  when: 1\n- cmd: go test \\\\\\n  ./...\n  when: 2\n  paths:\n    - ./...\n",
	"prompts":  "I will build it.\nme@box:~/x$ make build\nok done\n$ go test \\\n  ./...\nok pkg\n",
	"markdown": "Build it.\n```bash\nmake build\n```\n```text\nok done\n```\n● Bash(go test \\\n",
	"blocks": `{"type":"assistant","message":{"content":[{"type":"tool_use","name":"Bash","input":{"command":"make build"}}]}}
{"type":"user","message":{"content":[{"type":"tool_result","content":[{"command":"not run"}]}]},"toolUseResult":{"command":"not run"}}
not json, command
{"payload":{"type":"function_call","arguments":"{\"command\":[\"bash\",\"-lc\",\"go test \\\\\\n  ./...\"]}"}}`,
}

func TestRead(t *testing.T) {
	for name, text := range formats {
		want := "make build|go test \\\n  ./..."
		if name == "markdown" {
			text, want = strings.Replace(text, "go test \\", "go vet)", 1), "make build|go vet"
		}
		var got []string
		for _, c := range history.Read(name, []byte(text)).Commands {
			if got = append(got, c.Text); !strings.Contains(strings.Split(text, "\n")[c.Line-1], c.Text[:6]) {
				t.Errorf("%s: %q is not on line %d", name, c.Text, c.Line)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestScrub(t *testing.T) {
	for _, command := range []string{
		"export DB_PASSWORD=hunter2", `API_KEY="hunter2 hunter2" ./run`, "PGPASSWORD='hunter2' psql", "set -gx NPM_TOKEN hunter2", "export SECRET_KEY_BASE=hunter2",
		"tool --password hunter2 x", "tool --api-key=hunter2", "tool --client-secret 'a hunter2'", "mysql -uroot -phunter2 db", "sshpass -p hunter2 ssh box",
		"docker login -u me -p hunter2", "echo hunter2 | docker login --password-stdin", "redis-cli -a hunter2 ping", "curl -u me:hunter2 example.com",
		`curl -H "Authorization: Bearer hunter2" example.com`, "curl -H 'X-Api-Key: hunter2' example.com", `curl -H "Cookie: s=hunter2" example.com`,
		"git clone https://me:hunter2@example.com/r", "psql postgres://me:p@hunter2@example.com/db", "curl 'https://example.com/?a=1&access_token=hunter2&b=2'",
		`curl -d '{"password": "hunter2"}' example.com`, `curl -d "{\"token\":\"hunter2\"}" example.com`, "aws configure set aws_secret_access_key hunter2",
		"gh secret set X --body hunter2", "kubectl create secret generic s --from-literal=password=hunter2", `mysql -e "CREATE USER a IDENTIFIED BY 'hunter2'"`,
		"helm install a --set db.password=hunter2", `sqlcmd "Server=a;Pwd=hunter2;"`, "openssl rsa -passin pass:hunter2", "npm config set //example.com/:_authToken=hunter2",
		"deploy Xk9hunter2QmZ7LpR4vTw8YbN3cJd6HfG2sA", `export PASSWORD='$hunter2'`, "curl -u hunter2: example.com",
		"htpasswd -b users.txt ana hunter2", "smbclient //files.example/share -U ana%hunter2",
	} {
		if got := history.Scrub(command); strings.Contains(got, "hunter2") || !strings.Contains(got, history.Removed) {
			t.Errorf("%s became %s", command, got)
		}
	}
	for _, command := range []string{
		"mkdir -p out", "docker run -p 8080:80 -u 1000:1000 app", `curl -H "Authorization: Bearer $TOKEN" example.com`, "TOKEN=$(cat f) ./run", "PATH=/usr/bin make",
		"git checkout 0123456789abcdef0123456789abcdef01234567", "tool --password-stdin --verbose", "git clone git@example.com:a/b.git", "tool --author Ada",
	} {
		if got := history.Scrub(command); got != command {
			t.Errorf("%s became %s", command, got)
		}
	}
	if got := history.Scrub("cp /home/me/a /Users/me/b"); got != "cp $HOME/a $HOME/b" {
		t.Error(got)
	}
}

func routines(texts ...string) string {
	var logs []history.Log
	for i, text := range texts {
		logs = append(logs, history.Read(fmt.Sprint("f", i), []byte(strings.ReplaceAll(text, ",", "\n"))))
	}
	var all []string
	for _, r := range history.Routines(logs) {
		var steps []string
		for _, step := range r.Steps {
			steps = append(steps, step.Command)
		}
		all = append(all, fmt.Sprint(strings.Join(steps, ","), r.Steps[0].Sources))
	}
	return strings.Join(all, " ")
}

func TestRoutines(t *testing.T) {
	for want, texts := range map[string][]string{
		"":                                    {"a,b,c,a,a,a,c", "b"},
		"a,b,c[{f0 1} {f0 4} {f0 7} {f0 10}]": {"a,b,c,a,b,c,a,b,c,a,b,c"},
		"a,b[{f0 1} {f1 2}]":                  {"a,ls,b", "x,a,a,b"},
		"c,d,e[{f0 3} {f0 9}] a,b[{f0 1} {f0 6}]": {"a,b,c,d,e,a,b,x,c,d,e"},
		"tag <value>,push 80[{f0 1} {f0 3}]":      {"tag v1.2,push 80,tag v1.3,push 80"},
	} {
		if got := routines(texts...); got != want {
			t.Errorf("%q: got %q, want %q", texts, got, want)
		}
	}
	if got := routines("x,a", "b,y,a", "b"); got != "" {
		t.Errorf("a routine spans two files: %s", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range formats {
		f.Add(text + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range history.Routines([]history.Log{history.Read("f", []byte(text))}) {
			if len(r.Steps) < 2 || r.Times < 2 || r.Steps[0].Sources[r.Times-1].Line > strings.Count(text, "\n")+1 {
				t.Errorf("got %+v", r)
			}
		}
	})
}

func BenchmarkHistory(b *testing.B) {
	var text strings.Builder
	for i := range 25_000 {
		fmt.Fprintf(&text, "git pull\nmake t%d\ngit commit -m \"change %d\"\ngit push\n", i%97, i)
	}
	for b.Loop() {
		history.Routines([]history.Log{history.Read("f", []byte(text.String()))})
	}
}
