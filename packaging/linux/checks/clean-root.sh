#!/usr/bin/env bash
# Sourced by the checks: makes clean Debian 12 roots, and runs commands in them.
# shellcheck disable=SC2034 # The checks use `project` and `display`.
set -euo pipefail

if ((EUID != 0)); then
    exec sudo --preserve-env=KANSOSEN_ROOTS "$0" "$@"
fi

checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
project=$(cd "$checks/../../.." && pwd)
roots=${KANSOSEN_ROOTS:-/var/cache/kansosen-roots}
root=

step() {
    printf '\n== %s\n' "$*"
}

fail() {
    echo "Failed: $*" >&2
    exit 1
}

# The smallest Debian with apt, and an ordinary user. It is kept for the next run.
make_base() {
    local partial=$roots/base.partial
    rm -rf --one-file-system "$partial"
    mkdir -p "$roots"
    # This system's way of reaching its mirrors.
    apt-config dump Acquire | grep -E '::(Proxy|Check-)' >"$roots/apt.conf" || true
    mmdebstrap --quiet --mode=root --variant=apt --aptopt="$roots/apt.conf" \
        --dpkgopt=force-unsafe-io --skip=cleanup/apt/lists bookworm "$partial"
    chroot "$partial" useradd --create-home --shell /bin/bash player
    # No package may start a service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$partial/usr/sbin/policy-rc.d"
    mv "$partial" "$roots/base"
}

# new_root NAME makes the root that the functions below work in.
new_root() {
    [[ -d $roots/base ]] || make_base
    root=$roots/$1
    rm -rf --one-file-system "$root"
    cp -a "$roots/base" "$root"
    cp /etc/resolv.conf "$root/etc"
    echo "127.0.0.1 localhost $HOSTNAME" >"$root/etc/hosts"
}

# enter USER COMMAND... Its mounts and processes end with the command.
enter() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec '
        mount --bind "$1" "$1"
        mount -t proc proc "$1/proc"
        mount -t tmpfs tmpfs "$1/dev/shm"
        mount -t devpts -o newinstance,ptmxmode=666 devpts "$1/dev/pts"
        chroot "$@"' sh "$root" \
        /usr/sbin/runuser --user "$1" -- env --ignore-environment --chdir=/home/player \
        HOME=/home/player LANG=C.UTF-8 PATH=/usr/bin:/usr/sbin "${@:2}"
}

apt_in_root() {
    local log=$root/tmp/apt.log
    if ! enter root DEBIAN_FRONTEND=noninteractive \
        apt-get -y --no-install-recommends "$@" >"$log" 2>&1; then
        tail -n 30 "$log" >&2
        fail "apt-get $*"
    fi
}

# Starts an X server outside the root, so that none of its libraries can make up for a dependency
# that is missing inside. Sets `display` to the variables that a program inside needs.
start_display() {
    local authority=$root/tmp/Xauthority number
    rm -f "$authority"
    touch "$authority"
    local cookie
    cookie=$(mcookie)
    xauth -f "$authority" add :0 . "$cookie"
    exec {pipe}< <(exec Xvfb -displayfd 1 -auth "$authority" -screen 0 1280x900x24 2>/dev/null)
    # shellcheck disable=SC2064
    trap "kill $!" EXIT
    read -r -u "$pipe" number || fail "Xvfb did not start"
    xauth -f "$authority" add ":$number" . "$cookie"
    chmod 644 "$authority"
    export DISPLAY=:$number XAUTHORITY=$authority
    display=("DISPLAY=$DISPLAY" XAUTHORITY=/tmp/Xauthority)
}
