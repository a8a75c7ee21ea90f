#!/bin/sh
# Counts one board in shards with GNU parallel, and prints the total. It takes the arguments of
# `queentab count`. After a stop or an error, run it again: only the missing shards are counted.
#
#   examples/shards.sh 17
#   SHARDS=500 examples/shards.sh 21 --block 1,1
#   PARALLEL='--sshlogin one,two --basefile yard.txt' examples/shards.sh --boards yard.txt
set -eu
shards=${SHARDS:-24}

refuse() {
    echo "shards.sh: $1" >&2
    exit 2
}

case $shards in 0* | *[!0-9]*) refuse "SHARDS must be a number above 0, not '$shards'" ;; esac
command -v parallel >/dev/null || refuse 'GNU parallel is not installed'

# The last of so many shards has no work to do, but its line names the board and the plan. So each
# count gets a folder of its own, however its board was given, and also after its file was edited.
line=$(queentab count "$@" --shard 4294967295/4294967295 </dev/null)
[ "$(echo "$line" | grep -c size)" = 1 ] || refuse 'give one board, as in: shards.sh 17 --block 1,1'
board=${line%%\"shard\"*}
folder=shards-$(echo "$line $shards" | cksum | tr ' ' -)

# The shards that have no whole line for this board yet. parallel keeps what shard K prints in
# 1/K/stdout and 1/K/stderr, on this machine, wherever the shard ran.
missing() {
    for shard in $(seq "$shards"); do
        case $(cat "$folder/1/$shard/stdout" 2>/dev/null) in
        "$board"*'}') ;;
        *) echo "$shard" ;;
        esac
    done
}

missing | parallel --quote --results "$folder" \
    queentab count "$@" --threads 1 --shard "{}/$shards" >/dev/null || true

first=$(missing | sed -n 1p)
if [ -n "$first" ]; then
    echo "shards.sh: shard $first/$shards gave no share of this board; see $folder/1/$first" >&2
    cat "$folder/1/$first/stderr" >&2
    exit 1
fi
queentab sum "$folder"/1/*/stdout
