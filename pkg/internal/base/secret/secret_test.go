package secret_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// drawn returns seeded random letters and digits, so that the repository holds nothing that looks like a key.
func drawn(length int) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	random, out := rand.New(rand.NewPCG(uint64(length), 7)), make([]byte, length)
	for i := range out {
		out[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(out)
}

func pem(body string) string {
	return "-----BEGIN RSA PRIVATE" + " KEY-----\n" + body + "\n-----END RSA PRIVATE KEY-----\n"
}

var keyBody = drawn(200)[:64] + "\n" + drawn(200)[64:128] + "\nq9Zk7w=="

var real = []string{
	"ghp_" + drawn(36), "AKIA" + strings.ToUpper(drawn(16)), "sk-ant-api03-" + drawn(95), "sk_live_" + drawn(24), "xoxb-12-" + drawn(44),
	`aws_secret_access_key = "` + drawn(40), "https://hooks.slack.com/services/T1/B2/" + drawn(38), pem(keyBody),
	pem("Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0F3A9C1D7B2E4A6C8D5F1E0B9A7C3D2E\n\n" + keyBody), pem("\" +\n  \"" + strings.ReplaceAll(keyBody, "\n", "\\n\" +\n  \"")),
}

func TestFind(t *testing.T) {
	for _, text := range real {
		if found := secret.Find("密钥：" + text + "\"\r\n"); len(found) != 1 {
			t.Errorf("%s: got %v", text, found)
		}
	}
	for _, text := range []string{
		"AKIAIOSFODNN7EXAMPLE", "ghp_" + strings.Repeat("x", 36), "ghp_1234567890abcdefghijklmnopqrstuvwxyz", "ghp_" + drawn(35), "ghp_" + drawn(37),
		"sk_test_" + drawn(24), "task-" + drawn(32), "sk-ant-your-key-goes-here-and-it-is-quite-a-long-one", "sk-a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6",
		"sk-ab12cd34ef56gh78ij90kl12mn34op56",
		pem("..."), pem(drawn(64) + "..."), pem("<contents>"), "grep 'BEGIN PRIVATE KEY' file", "AWS_SECRET_ACCESS_KEY=$KEY",
		`["pem", "-----BEGIN RSA PRIVATE` + ` KEY-----"],` + "\n" + `["request id", "` + drawn(40) + `"], ["trace id", "` + drawn(41) + `"],`,
	} {
		if found := secret.Find(text); len(found) > 0 {
			t.Errorf("%s: got %v", text, found)
		}
	}
}

func TestMaskKeepsLengthAndJSON(t *testing.T) {
	for _, text := range real {
		encoded, err := json.MarshalIndent(map[string]string{"a": "<\n" + text, "a_rather_long_name": "kept"}, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		masked := secret.Mask(string(encoded))
		var decoded map[string]string
		if err := json.Unmarshal([]byte(masked), &decoded); err != nil || len(masked) != len(encoded) || decoded["a_rather_long_name"] != "kept" {
			t.Errorf("%s: %v", masked, err)
		}
		if !strings.Contains(masked, "********") || len(secret.Find(decoded["a"])) > 0 {
			t.Errorf("%s is not masked", masked)
		}
	}
}

func TestPasswordsAreMaskedWhereTheyStand(t *testing.T) {
	for _, form := range []string{
		"psql postgres://admin:%s@db.test/shop", "redis://:%s@cache:6379", "mysql -uroot -p%s shop", "mysql -p'%s'", "PGPASSWORD=%s psql", `tool --password "%s" run`,
		"tool --db-password=%s", "curl -su admin:%s https://a.test", "sshpass -p %s ssh a", "docker login -u me -p %s", "redis-cli -a %s", "openssl rsa -passin pass:%s",
		"ALTER USER a WITH PASSWORD '%s';", "Server=a;Password=%s;", `password = "%s"`, "https://admin:%s…",
		"curl -uadmin:%s a.test", `echo "%s" | docker login --password-stdin a.test`, "echo -n %s | sudo -S ls", "htpasswd -bc users me %s", "smbclient -U me%%%s",
		"lftp -u me,%s a.test", "ConvertTo-SecureString '%s' -AsPlainText", "DB_PW=%s", "sqlplus me/%s@db",
		`{"password": "%s"}`, "db_password: %s", "setx DB_PASSWORD %s", "tool config set db_pass %s", "redis-cli -n 1 AUTH %s", `echo "me:%s" | sudo chpasswd`,
		`get(url, auth=("me", "%s"))`, `auth=HTTPBasicAuth(user, '%s')`, "net use Z: /user:me %s", "rabbitmqctl add_user me %s", "me:%s@tcp(db:3306)/shop", "security unlock-keychain -p %s", "mc alias set a https://a.test me %s",
	} {
		for _, password := range []string{"hunter", "supersecretpassword", "p@ss/w0rd!", "Grüße-42"} {
			text, want := fmt.Sprintf(form, password), fmt.Sprintf(form, strings.Repeat("*", len(password)))
			encoded, _ := json.Marshal(text + "\nnext")
			var decoded string
			if err := json.Unmarshal([]byte(secret.Mask(string(encoded))), &decoded); err != nil || decoded != want+"\nnext" || secret.Mask(text) != want {
				t.Errorf("%s: got %s, and in JSON %q (%v)", text, secret.Mask(text), decoded, err)
			}
		}
	}
	for _, text := range []string{
		"https://a.test:8080/users/@me", "git@a.test:b/c", "postgres://user:${PASSWORD}@db", "postgres://user:password@db", "--password <password>", "--password YOUR_DB_PASSWORD", "mkdir -p build", "mysql -p shop",
		"the --password flag", "docker login --password-stdin a.test", "token=get_token()", "--secret db-main", "password = read()", `{"pass": 12, "evidence": "--password=", "why": "x"}`,
		"docker run -u 1000:1000 a", "--bypass rules", "docker run -u 1000 -p 8080:80 a", `echo "$TOKEN" | docker login --password-stdin`, "echo done | sort -S 1G",
		"htpasswd -b users admin <password>", "password: ask the user", "password: string", "journalctl -u nginx -p warning", "mysql -u root -p inventory",
		"set DB_PASSWORD first", "the db_password setting", "%s:%s@tcp(%s)/shop", "redis-cli ping\nthen AUTH fails", "cat users | chpasswd",
	} {
		if got := secret.Mask(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestWhatWasReadIsMaskedInAnyShape(t *testing.T) {
	token, password := drawn(18)+"-"+drawn(21), drawn(14)
	secret.Remember("Use glpat-" + token + " with `mysql -p" + password + "` or PGPASSWORD=Terraform2024, token: getAccessTokenFromStore.\n" + pem(keyBody) + pem(drawn(64)+"\nseverity"))
	for _, part := range []string{strings.ToLower(token[19:]), token[:9], password[3:], keyBody[65:129], "q9Zk7w", "terraform2024"} {
		if got := secret.Mask(`"a\n` + part + `…"`); got != `"a\n`+strings.Repeat("*", len(part))+`…"` {
			t.Errorf("%s became %s", part, got)
		}
	}
	if text := "terraform destroy, mysql, glpat, severity, terraform2, form2024, AccessToken, " + strings.Repeat("0f3a9c1d", 8); secret.Mask(text) != text {
		t.Errorf("got %s", secret.Mask(text))
	}
}

func TestATokenOfNoKnownIssuerIsMaskedAsAnyOperand(t *testing.T) {
	for i, form := range []string{"vault login %s", "setx SHOP_KEY %s", "https://chat.test/api/webhooks/12/%s", "tool sign-in app %s", "%s"} {
		for _, token := range []string{drawn(22 + i), drawn(70 + i), "9f3c0a7e41d85b26c7e9013fa4d6b85" + string(rune('a'+i))} {
			text := fmt.Sprintf(form, token)
			if secret.Remember(text); secret.Mask(text) != fmt.Sprintf(form, strings.Repeat("*", len(token))) {
				t.Errorf("got %s", secret.Mask(text))
			}
		}
	}
	asset := "assets/" + drawn(19) + ".png"
	secret.RememberPath(asset)
	text := "deleteS3BucketV2Now getOAuth2AccessTokenV2 20240101T120000Z 9f3c0a7e41d85b26c7e9013fa4d6b85a0c7d21e4 0x9f3C0a7e41D85b26c7E9013fa4d6B85a0c7d21e4 " + asset
	if secret.Remember(text); secret.Mask(text) != text {
		t.Errorf("got %s", secret.Mask(text))
	}
}

func TestATypedPasswordIsMaskedApartFromItsContext(t *testing.T) {
	secret.Remember("postgres://app:marmot@db.test, tool --password walnuts, PGPASSWORD=purplemonkeydish and mysql -pa#b/c_d; tool -u me -p letmeinnow; mysql -pbadger; +mysql -postgres")
	for text, want := range map[string]string{
		`"marmot@db.test"`: `"******@db.test"`, "password walnuts": "password *******", "PurpleMonkeyDish": "****************", "`-pa#b/c_d`": "`-p*******`",
		"me -p letmeinnow": "me -p **********", `"pbadger"`: `"*******"`, `"postgres"`: `"postgres"`, "a marmot eats walnuts": "a marmot eats walnuts",
	} {
		if got := secret.Mask(text); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestAWriterMasksACredentialThatSpansTwoWrites(t *testing.T) {
	var got strings.Builder
	w, text := secret.NewWriter(&got), "one\n"+real[0]+"\ntwo "+real[0]
	for piece := range slices.Chunk([]byte(text), 7) {
		_, _ = w.Write(piece)
	}
	if err := w.Flush(); err != nil || got.String() != strings.ReplaceAll(text, real[0][4:], strings.Repeat("*", 36)) {
		t.Errorf("got %q, %v", got.String(), err)
	}
}

func FuzzMask(f *testing.F) {
	for _, text := range real {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		secret.Find(text)
		encoded, _ := json.Marshal([]string{text, text})
		if masked := secret.Mask(string(encoded)); len(masked) != len(encoded) || !json.Valid([]byte(masked)) {
			t.Errorf("%s became %s", encoded, masked)
		}
	})
}

func BenchmarkMask(b *testing.B) {
	text := strings.Repeat(`{"rule": "link-broken", "path": "skills/task-list/SKILL.md", "message": "the link leads nowhere"},`+"\n", 10_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		secret.Mask(text)
	}
}

func BenchmarkRemember(b *testing.B) {
	text := strings.Repeat("- Read the user's notes: see https://a.test/task-list, then run `tool --mode=fast -v` and report what it prints.\n", 10_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		secret.Remember(text)
	}
}

func TestPasswordsOfOddShapesAreMasked(t *testing.T) {
	const table = "| User | Password |\n|---|---|\n| ann | lantern-ox |\n| bob | `your-password` |\n"
	secret.RememberFile("table.md", table)
	for text, hidden := range map[string]string{
		"mysql -p'$tr0ngbox'": "tr0ngbox", "curl -u k7Qm2Zx9Lp4Vb8Nw: a.test": "k7Qm2Zx9Lp4Vb8Nw", "+| ann | lantern-ox |": "lantern-ox",
	} {
		if got := secret.Mask(text); strings.Contains(got, hidden) {
			t.Errorf("%s", got)
		}
	}
	for _, text := range []string{"mysql -p$db_pass2", "curl -u ann: a.test", "| bob | `your-password` |", "auth=(user, password)"} {
		if got := secret.Mask(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}
