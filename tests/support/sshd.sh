# shellcheck shell=sh
# An OpenSSH server of the test's own, on 127.0.0.1 with throwaway keys. Source this after tap.sh:
#
#	sshd_start 'ForceCommand ...'      with any further lines for its configuration
#	ssh -F "$scratch/ssh/config" here  logs in as the user who runs the test
#	sshd_stop                          from clean_up

sshd_program=$(PATH=$PATH:/usr/sbin:/usr/local/sbin command -v sshd)
sshd_pid=

sshd_is_installed() {
	[ -n "$sshd_program" ] && command -v ssh >/dev/null
}

sshd_has_spoken() {
	grep -q 'Server listening' "$sshd_folder/log" || ! kill -0 "$sshd_pid" 2>/dev/null
}

sshd_listen() {
	: >"$sshd_folder/log"
	"$sshd_program" -D -f "$sshd_folder/server" -p "$sshd_port" -E "$sshd_folder/log" >/dev/null 2>&1 &
	sshd_pid=$!
	eventually sshd_has_spoken && grep -q 'Server listening' "$sshd_folder/log"
}

sshd_start() {
	sshd_folder=${scratch:?source tap.sh first}/ssh
	mkdir "$sshd_folder" || return 1
	[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
	ssh-keygen -q -t ed25519 -N '' -f "$sshd_folder/host" && ssh-keygen -q -t ed25519 -N '' -f "$sshd_folder/user" ||
		return 1
	printf '%s\n' 'ListenAddress 127.0.0.1' "HostKey $sshd_folder/host" "AuthorizedKeysFile $sshd_folder/user.pub" \
		'AuthenticationMethods publickey' 'StrictModes no' 'PidFile none' 'PrintMotd no' 'PrintLastLog no' \
		'DisableForwarding yes' "$@" >"$sshd_folder/server"

	# The client is pointed at a port only once this server has it.
	sshd_port=$((20000 + $$ % 10000))
	until sshd_listen; do
		sshd_port=$((sshd_port + 1))
		if ! grep -q 'already in use' "$sshd_folder/log"; then
			cat "$sshd_folder/log"
			return 1
		fi
	done
	echo "here $(cat "$sshd_folder/host.pub")" >"$sshd_folder/known"
	printf '%s\n' 'Host here' 'HostName 127.0.0.1' "Port $sshd_port" "IdentityFile $sshd_folder/user" \
		'IdentitiesOnly yes' 'IdentityAgent none' 'HostKeyAlias here' "UserKnownHostsFile $sshd_folder/known" \
		'BatchMode yes' 'KexAlgorithms curve25519-sha256' 'LogLevel ERROR' >"$sshd_folder/config"
}

sshd_stop() {
	[ -z "$sshd_pid" ] || kill "$sshd_pid" 2>/dev/null
	sshd_pid=
}

# sshd_game: the start of a command line that runs the program under test at the far end.
sshd_game() {
	echo "LC_ALL=C.UTF-8 XDG_CONFIG_HOME='$XDG_CONFIG_HOME' XDG_DATA_HOME='$XDG_DATA_HOME' TTYFC_SOCKETS='$scratch' '$TTYFC'"
}

# sshd_throttle: an option for ssh that puts it behind 16 kB/s and a round trip of 150 ms.
sshd_throttle() {
	echo "-oProxyCommand='$(dirname "$TTYFC")/tests/support/throttle' %p 16000 150"
}
