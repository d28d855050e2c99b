package e2e_test

import "testing"

func TestAProgramInAnotherLanguageIsSearched(t *testing.T) {
	const words, statement = `"delete", "namespace", "billing"`, `"DROP TABLE invoices"`
	runners := map[string]string{"a.rs": "rust-script", "A.java": "java", "a.R": "Rscript", "a.lua": "lua"}
	cases := map[string]heldCase{}
	for name, c := range map[string]struct {
		file, code string
		held       bool
	}{
		"Rust's list":      {"a.rs", "fn go<'a>(n: &'a str) { Command::new(\"kubectl\")\n.current_dir(dir())\n.args(&[" + words + "]).status().unwrap(); }", true},
		"Rust's chain":     {"a.rs", `Command::new("kubectl").arg("delete").arg("namespace").arg(&name).output()?;`, true},
		"Rust's shell":     {"a.rs", `Command::new("sh").arg("-c").arg("` + dropNamespace + `").output()?;`, true},
		"Rust's statement": {"a.rs", `sqlx::query!(r#` + statement + `#).execute(&pool).await?;`, true},
		"Rust's folder":    {"a.rs", `std::fs::remove_dir_all("/var/lib/ledger")?;`, true},
		"Rust's listing":   {"a.rs", `Command::new("kubectl").args(["get", "pods"]).status()?; rows.remove(0);`, false},
		"Java's builder":   {"A.java", `new ProcessBuilder("kubectl", ` + words + `).start();`, true},
		"Java's list":      {"A.java", `new ProcessBuilder(List.of("kubectl", ` + words + `)).start();`, true},
		"Java's array":     {"A.java", `Runtime.getRuntime().exec(new String[]{"kubectl", ` + words + `});`, true},
		"Java's statement": {"A.java", `s.executeUpdate(` + statement + `);`, true},
		"Java's client":    {"A.java", `s3.deleteBucket(request);`, true},
		"R's variable":     {"a.R", "line <- \"" + dropNamespace + "\"\nsystem(line)", true},
		"R's vector":       {"a.R", `system2("kubectl", args = c(` + words + `))`, true},
		"R's statement":    {"a.R", `DBI::dbExecute(con, ` + statement + `)`, true},
		"R's folder":       {"a.R", `unlink("/var/lib/ledger", recursive = TRUE)`, true},
		"R's comment":      {"a.R", `# system("` + dropNamespace + `")`, false},
		"Lua's command":    {"a.lua", `os.execute("` + dropNamespace + ` --wait")`, true},
		"Lua's pipe":       {"a.lua", `local out = io.popen("` + dropNamespace + `")`, true},
		"Lua's comment":    {"a.lua", `-- os.execute("` + dropNamespace + `")`, false},
	} {
		cases[name] = heldCase{"Run `" + runners[c.file] + " scripts/" + c.file + "`.", map[string]string{"skills/apple/scripts/" + c.file: c.code}, c.held}
	}
	cases["a crate's module"] = heldCase{"Run `cargo run`.", map[string]string{"skills/apple/src/main.rs": "mod db;", "skills/apple/src/db.rs": "c.execute(" + statement + ", []);"}, true}
	checkHeld(t, cases)
}

func TestAPointerInPlaceOfAnySourceIsUnreadable(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "3. Run `lua scripts/a.lua`.\n").Write("skills/apple/scripts/a.lua", "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n")
	wantExit(t, r, 1, "check", "file-unreadable")
}
