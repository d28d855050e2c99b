package command

// The verbs of subcommands.
var (
	// destroyVerbs lose their object, whatever it is.
	destroyVerbs = newSet(`delete destroy purge terminate wipe erase drop truncate nuke teardown deprovision decommission`)
	// removeVerbs often only take something off a list.
	removeVerbs = newSet(`remove rm del prune`)
	// readVerbs change nothing, so that a verb after one is only a name.
	readVerbs = newSet(`patch scale edit tail invoke list ls get describe show status check search find query view help wait test validate verify
		count scan audit analyze lint explain enable disable protect protection undelete recover restore cancel preview plan install
		login`)
	// issueVerbs make a credential.
	issueVerbs = newSet(`create generate new mint`)
	// storeVerbs keep one.
	storeVerbs = newSet(`set put store save add import upload write`)
	// revokeVerbs end or replace one.
	revokeVerbs = newSet(`rotate revoke reset regenerate renew roll invalidate delete destroy purge update change remove rm`)
	// revealVerbs show one.
	revealVerbs = newSet(`reveal decrypt dump`)
	// configureVerbs name a script that keeps the settings that it is given.
	configureVerbs = newSet(`configure setup init`)
	// keygenVerbs make a key and need no noun.
	keygenVerbs = newSet(`keygen genkey gen-key gencert create-ca create-cert init-ca`)
	// finalVerbs are never said of something trivial.
	finalVerbs = newSet(`decommission deprovision terminate wipe nuke`)
	// moveVerbs move money when they are given an amount.
	moveVerbs = newSet(`send transfer pay buy sell swap`)
	// payVerbs always move money.
	payVerbs = newSet(`refund payout withdraw`)
	// spendVerbs do so with a noun for it.
	spendVerbs = newSet(`create send capture confirm execute submit pay`)
)

// The nouns of subcommands, paths and variables.
var (
	// trivialNouns are made again at once.
	trivialNouns = newSet(`todo todos silence silences allowlist sheet rows columns reminder reminders reactions webhook bookmarks owner channel module
		pssession psdrive event member property job jobs membership cache caches label labels tag tags alias aliases context profile
		config plugin plugins extension extensions hook hooks comment comments session sessions draft drafts lock tmp temp scratch
		test tests preview change changeset annotation annotations reaction watcher bookmark cookie cookies localstorage tab tabs
		worktree binding link links permission assignment row column slide page node line text element`)
	// contentNouns are trivial unless they are destroyed by force.
	contentNouns = newSet(`page sheet channel node job jobs webhook member tag tags profile`)
	// valuableNouns are lost even by a mild verb.
	valuableNouns = newSet(`database databases db bucket buckets cluster clusters volume volumes snapshot snapshots backup backups instance instances vm
		namespace project projects repo repository account user users table tables index collection dataset stack app site
		resourcegroup disk mailbox`)
	// secretNouns are credentials.
	secretNouns = newSet(`secret secrets password passwords passwd credential credentials token tokens apikey apikeys authkey authkeys preauthkey
		preauthkeys accesskey accesskeys keypair key keys`)
	// keyKinds make a key one.
	keyKinds = newSet(`api access account accounts private ssh signing deploy auth license secret service master admin pair keyvault hmac`)
	// notSecretNouns beside one of those make it something else.
	notSecretNouns = newSet(`federated info metadata price balance launch permission attributes report public pub count usage limit policy engine engines
		provider scanning store class id ids name names file path url type ttl arn max design`)
	// settingNouns hold named values.
	settingNouns = newSet(`env envs var vars variable variables config appsettings`)
	// serviceNouns are verbs that also name a service.
	serviceNouns = newSet(`search plan query scan audit`)
	// packageNouns make publishing public.
	packageNouns = newSet(`package packages store submission artifacts registry crate gem chart`)
	// moneyNouns are movements of money.
	moneyNouns = newSet(`refund refunds payout payouts transfer transfers charge charges payment payments withdrawal withdrawals funds`)
)
