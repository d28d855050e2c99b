package testkit

import (
	"net"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/agent"
)

// Agent starts an ssh-agent of the test's own that holds one key, and returns its socket.
func Agent(t testing.TB, keyFile, passphrase string) string {
	t.Helper()
	r := &Repo{T: t}
	key, err := ssh.ParseRawPrivateKeyWithPassphrase([]byte(r.Read(keyFile)), []byte(passphrase))
	r.must(err)
	keyring := agent.NewKeyring()
	r.must(keyring.Add(agent.AddedKey{PrivateKey: key}))
	dir, err := os.MkdirTemp("", "agent") // The test's own folder may be too long a path for a socket.
	r.must(err)
	listener, err := net.Listen("unix", filepath.Join(dir, "socket"))
	r.must(err)
	t.Cleanup(func() { _, _ = listener.Close(), os.RemoveAll(dir) })
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			_, _ = agent.ServeAgent(keyring, connection), connection.Close()
		}
	}()
	return listener.Addr().String()
}
