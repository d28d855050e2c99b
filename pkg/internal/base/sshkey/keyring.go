package sshkey

import (
	"bytes"
	"cmp"
	"errors"
	"net"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/agent"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
)

const maxKeyFile = 64 << 10

var (
	errKey        = message.New("cannot use the key {0}: {1}", "无法使用密钥 {0}：{1}")
	errNotKey     = message.Fixed("it is not an SSH key", "它不是 SSH 密钥")
	errPassphrase = message.Fixed("the passphrase is wrong", "口令错误")
	errNoAgent    = message.Fixed("no ssh-agent is running: name a private key file with --key", "ssh-agent 未运行：请用 --key 指定私钥文件")
	errAgent      = message.New("cannot reach ssh-agent: {0}", "无法连接 ssh-agent：{0}")
	errNotInAgent = message.Fixed("ssh-agent does not hold it: add it with ssh-add, or name the private key file", "ssh-agent 中没有该密钥：请用 ssh-add 添加，或指定私钥文件")
	errWhichKey   = message.New("ssh-agent holds {0} keys and the signer list does not single one out: choose with --key",
		"ssh-agent 中有 {0} 个密钥，签名者列表无法确定使用哪一个：请用 --key 选择")
)

// Keyring finds signing keys in files and in ssh-agent. Close it after signing.
type Keyring struct {
	// Socket is the agent's, or "".
	Socket string
	// Passphrase gets the passphrase of a key file.
	Passphrase func(file string) ([]byte, error)

	connection net.Conn
}

// Close hangs up on the agent.
func (k *Keyring) Close() {
	if k.connection != nil {
		_ = k.connection.Close() // Signing is over.
	}
}

// Open returns the key that a name stands for: a private key file, or a public key file or SHA256 fingerprint of a key
// in the agent. With no name it returns the agent's only key, or its only one that is preferred.
func (k *Keyring) Open(name string, preferred func(ssh.PublicKey) bool) (ssh.Signer, error) {
	if name == "" {
		return k.onlyKey(preferred)
	}
	signer, err := k.open(name)
	if err != nil {
		return nil, errKey.Wrap(err, name)
	}
	return signer, nil
}

func (k *Keyring) open(name string) (ssh.Signer, error) {
	if strings.HasPrefix(name, "SHA256:") {
		return k.inAgent(name)
	}
	data, err := safeio.ReadFile(name, maxKeyFile)
	if err != nil {
		return nil, err
	}
	if public, _, _, _, err := ssh.ParseAuthorizedKey(data); err == nil {
		return k.inAgent(ssh.FingerprintSHA256(public))
	}
	signer, err := ssh.ParsePrivateKey(data)
	locked, isLocked := errors.AsType[*ssh.PassphraseMissingError](err)
	switch {
	case err == nil:
		return signer, nil
	case !isLocked && !bytes.Contains(data, []byte("PRIVATE KEY")):
		return nil, errNotKey.Err()
	case !isLocked:
		return nil, err
	case locked.PublicKey != nil:
		if signer, err := k.inAgent(ssh.FingerprintSHA256(locked.PublicKey)); err == nil {
			return signer, nil
		}
	}
	const attempts = 3
	for range attempts {
		passphrase, err := k.Passphrase(name)
		if err != nil {
			return nil, err
		}
		if signer, err := ssh.ParsePrivateKeyWithPassphrase(data, passphrase); err == nil {
			return signer, nil
		}
	}
	return nil, errPassphrase.Err()
}

func (k *Keyring) agentKeys() ([]ssh.Signer, error) {
	if k.Socket == "" {
		return nil, errNoAgent.Err()
	}
	var err error
	if k.connection == nil {
		if k.connection, err = net.Dial("unix", k.Socket); err != nil {
			return nil, errAgent.Wrap(err)
		}
	}
	signers, err := agent.NewClient(k.connection).Signers()
	if err != nil {
		return nil, errAgent.Wrap(err)
	}
	return signers, nil
}

func (k *Keyring) inAgent(fingerprint string) (ssh.Signer, error) {
	signers, err := k.agentKeys()
	for _, signer := range signers {
		if ssh.FingerprintSHA256(signer.PublicKey()) == fingerprint {
			return signer, nil
		}
	}
	return nil, cmp.Or(err, errNotInAgent.Err())
}

func (k *Keyring) onlyKey(preferred func(ssh.PublicKey) bool) (ssh.Signer, error) {
	signers, err := k.agentKeys()
	if err != nil {
		return nil, err
	}
	count := len(signers)
	if count > 1 {
		signers = slices.DeleteFunc(signers, func(s ssh.Signer) bool { return !preferred(s.PublicKey()) })
	}
	if len(signers) != 1 {
		return nil, errWhichKey.Of(message.Int(count)).Err()
	}
	return signers[0], nil
}

var errNotPublic = message.Fixed("it is not an SSH public key: name the file that ends in .pub", "它不是 SSH 公钥：请指定以 .pub 结尾的文件")

// ReadPublic returns the key in a .pub file, and its comment.
func ReadPublic(name string) (ssh.PublicKey, string, error) {
	data, err := safeio.ReadFile(name, maxKeyFile)
	if err != nil {
		return nil, "", errKey.Wrap(err, name)
	}
	key, comment, _, _, err := ssh.ParseAuthorizedKey(data)
	if err != nil {
		return nil, "", errKey.Wrap(errNotPublic.Err(), name)
	}
	return key, comment, nil
}
