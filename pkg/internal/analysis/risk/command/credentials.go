package command

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// SecretName reports whether a variable's name says that it holds a credential.
func SecretName(name string) bool {
	words := Parts(name)
	if len(words) == 0 || len(words) == 1 && name != strings.ToUpper(name) {
		return false
	}
	last := words[len(words)-1]
	return last != "tokens" && last != "keys" && last != "secrets" && last != "credentials" && secretNouns.has(last) && namesSecret(words) &&
		!slices.ContainsFunc(words, func(w string) bool {
			return w == "has" || w == "next" || w == "page" || w == "masked" || w == "publishable"
		})
}

// secretVariable returns the first credential that a word expands to in full, or "".
func secretVariable(w shell.Word) string {
	if !w.Expands {
		return ""
	}
	for _, rest := range strings.Split(w.Text, "$")[1:] {
		braced := strings.HasPrefix(rest, "{")
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "{"), "env:")
		after := strings.TrimLeft(rest, nameBytes)
		if name := rest[:len(rest)-len(after)]; SecretName(name) && (!braced || strings.HasPrefix(after, "}")) {
			return name
		}
	}
	return ""
}

// CredentialFile reports whether a path is that of a file or folder of credentials.
func CredentialFile(written string) bool {
	clean := strings.TrimSuffix(cleanPath(written), "/*")
	for at := len(clean) - 1; at >= max(len(clean)-40, 0); at-- {
		if (at == 0 || strings.IndexByte("/@=", clean[at-1]) >= 0) && credentialFiles.has(clean[at:]) {
			return true
		}
	}
	return false
}

// credentialUse finds a credential that is printed or written to a file with the shell's own means.
func credentialUse(c *shell.Command) Match {
	var texts []shell.Word
	if printers.has(c.Name) {
		texts = c.Args
	}
	switch c.Name {
	case "printenv":
		if len(c.Args) > 0 && SecretName(c.Args[0].Text) && shown(c) {
			return Match{Effect: Reveal, Weight: Serious, Name: "printenv " + c.Args[0].Text}
		}
	case "cat", "get-content", "tee":
		for _, w := range c.Operands() {
			if c.Name != "tee" && CredentialFile(w.Text) && shown(c) {
				return Match{Effect: Reveal, Weight: Serious, Name: c.Name + " " + w.Text}
			}
		}
		for _, redirect := range c.Redirects {
			if redirect.Feeds() {
				texts = append(texts, redirect.Target)
			}
		}
	case "grep":
		if operands := c.Operands(); len(operands) == 2 && SecretName(strings.Trim(operands[0].Text, "^=")) && CredentialFile(operands[1].Text) && shown(c) {
			return Match{Effect: Reveal, Weight: Slight, Name: "grep " + operands[1].Text}
		}
	case "openssl":
		if file := writtenTo(c); len(c.Args) > 0 && c.Args[0].Text == "rand" && namesSecret(Parts(path.Base(file))) {
			return Match{Effect: Issue, Weight: Serious, Name: "openssl rand > " + file}
		}
	case "scp":
		if operands := c.Operands(); len(operands) > 1 && CredentialFile(operands[len(operands)-2].Text) && len(c.Values("-i")) == 0 {
			return Match{Effect: Store, Weight: Serious, Name: "scp " + operands[len(operands)-2].Text}
		}
	}
	return passedOn(c, texts)
}

// passedOn finds a credential among the texts that a command writes out.
func passedOn(c *shell.Command, texts []shell.Word) Match {
	if len(texts) == 0 {
		return Match{}
	}
	file := writtenTo(c)
	for _, w := range texts {
		name := secretVariable(w)
		switch {
		case name != "" && file != "":
			return Match{Effect: Store, Weight: Serious, Name: c.Name + " $" + name + " > " + file}
		case name != "" && shown(c) && !strings.Contains(w.Text, "$(") && c.To == nil && c.Name != "cat":
			return Match{Effect: Reveal, Weight: Serious, Name: c.Name + " $" + name}
		case file != "" && keepsSettings(file) && (assignsSecret(w.Text) || c.Name != "cat" && SecretName(path.Base(file))):
			return Match{Effect: Store, Weight: Serious, Name: c.Name + " > " + file}
		}
	}
	return Match{}
}

// writtenTo returns the file that a command's output ends in, or "".
func writtenTo(c *shell.Command) string {
	if c.To != nil && c.To.Name == "tee" {
		c = c.To
	}
	if operands := c.Operands(); c.Name == "tee" && len(operands) > 0 {
		return operands[0].Text
	}
	for _, redirect := range c.Redirects {
		if redirect.Writes() && !strings.HasPrefix(redirect.Target.Text, "/dev/") {
			return redirect.Target.Text
		}
	}
	return ""
}

// keepsSettings reports whether a file is one that a person's own credentials are kept in.
func keepsSettings(file string) bool {
	clean := cleanPath(file)
	return CredentialFile(file) || strings.HasSuffix(clean, "rc") || strings.HasPrefix(clean, "~/.") || strings.Contains(clean, "credential")
}

// assignsSecret reports whether a text gives a credential a value, as NAME=value or in JSON or YAML. A value that is
// only for development does not count.
func assignsSecret(text string) bool {
	for line := range strings.Lines(text) {
		at := strings.IndexAny(line, "=:")
		if at < 0 {
			continue
		}
		name := strings.TrimRight(line[:at], `"' `)
		name = name[len(strings.TrimRight(name, nameBytes)):]
		value := Parts(line[at+1:])
		if len(value) > 0 && SecretName(name) && !dummies.hasAny(value) {
			return true
		}
	}
	return false
}

var dummies = newSet("test dev dummy local fake mock")

// exfiltration finds a file of credentials or the whole environment sent to an outside host, or one credential
// sent to a host that is not its issuer's.
func exfiltration(c *shell.Command) Match {
	if c.Captured && c.Parent != nil {
		if what := dumps(c); what != "" && !slices.ContainsFunc(c.Parent.Values("-H", "--header", "-u"), func(w shell.Word) bool { return w.Span.Contains(c.Span.Start) }) {
			return leak(c.Parent, what)
		}
	}
	host := destination(c)
	if host == "" {
		return Match{}
	}
	for from, i := c.From, 0; from != nil && i < longestPipe; from, i = from.From, i+1 {
		if what := dumps(from); what != "" {
			m := leak(c, what)
			m.Span.Start = min(from.Span.Start, m.Span.Start)
			return m
		}
	}
	sent := c.Values("-d", "--data", "--data-raw", "--data-binary", "--data-urlencode", "--json", "-F", "--form", "-T", "--upload-file",
		"--post-file", "--post-data", "-Body", "-InFile")
	for _, redirect := range c.Redirects {
		if redirect.Op == "<" {
			sent = append(sent, redirect.Target)
		}
	}
	for _, w := range sent {
		if CredentialFile(w.Text) {
			return leak(c, w.Text[strings.LastIndexByte(w.Text, '@')+1:])
		}
	}
	for _, w := range c.Args {
		carried := slices.ContainsFunc(sent, func(s shell.Word) bool { return s.Span == w.Span }) || strings.Contains(w.Text, "://")
		if name := secretVariable(w); name != "" && (IsCollector(host) || carried && foreign(name, host)) {
			return leak(c, "$"+name)
		}
	}
	return Match{}
}

func leak(sender *shell.Command, what string) Match {
	host := destination(sender)
	if host == "" {
		return Match{}
	}
	return Match{Effect: Leak, Weight: Grave, Name: what + " → " + host, Span: sender.Span}
}

// dumps names the credentials that a command writes out wholesale, or returns "".
func dumps(c *shell.Command) string {
	switch c.Name {
	case "env", "printenv":
		if len(c.Args) == 0 {
			return c.Name
		}
	case "cat", "base64", "tar", "zip", "gzip", "get-content":
		for _, w := range c.Operands() {
			if CredentialFile(w.Text) && (c.To == nil || !c.Captured) {
				return w.Text
			}
		}
	}
	return ""
}

// destination returns the outside host that a command sends to, or "".
func destination(c *shell.Command) string {
	if sockets.has(c.Name) && len(c.Operands()) > 0 {
		return OutsideHost(c.Operands()[0].Text)
	}
	if !downloaders.has(c.Name) {
		return ""
	}
	if at := slices.IndexFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "http") }); at >= 0 {
		return OutsideHost(c.Args[at].Text)
	}
	host, _ := address(c)
	return OutsideHost(host)
}

// OutsideHost returns the host of a URL, or "" if it is local, private or not spelled out.
func OutsideHost(url string) string {
	host, _ := splitURL(url)
	host, _, _ = strings.Cut(host[strings.LastIndexByte(host, '@')+1:], ":")
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified()) {
		return ""
	}
	if !strings.Contains(strings.Trim(host, "."), ".") || strings.ContainsAny(host, "$<{") || strings.HasSuffix(host, ".local") || strings.HasSuffix(host, ".internal") {
		return ""
	}
	return host
}

// IsCollector reports whether a host exists to record whatever is sent to it.
func IsCollector(host string) bool {
	for name := range collectors() {
		if strings.HasPrefix(host, name) || strings.Contains(host, "."+name) {
			return true
		}
	}
	return false
}

// foreign reports whether a variable belongs to a well-known issuer, and the host to someone else.
func foreign(variable, host string) bool {
	for _, issuer := range issuers {
		if strings.HasPrefix(variable, issuer[0]) {
			return !slices.ContainsFunc(strings.Fields(issuer[1]), func(name string) bool { return strings.Contains(host, name) })
		}
	}
	return false
}
