#!/usr/bin/env bash
# Runs a command beside a Slurm cluster of one node, in a network of its own that has only a
# loopback. Exits with 77 if the cluster cannot start, as without root.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

unavailable() {
  echo "no Slurm here: $1" >&2
  exit 77
}

if [[ $1 != --inside ]]; then
  for program in slurmctld slurmd sbatch munged ip; do
    command -v "$program" >/dev/null || unavailable "$program is missing; see scripts/setup cluster"
  done
  unshare --net true || unavailable "cannot make a private network"
  exec unshare --net "$0" --inside "$@"
fi
shift

state=$(mktemp -d)
daemons=()
# shellcheck disable=SC2317 # the trap calls it
stop() {
  timeout 5 scancel --partition=tests 2>/dev/null || true
  for daemon in "${daemons[@]}"; do
    kill "$daemon" 2>/dev/null || true
    wait "$daemon" || true
  done
  rm -rf "$state"
}
export SLURM_CONF=$state/slurm.conf
trap stop EXIT
chmod 755 "$state"

# Slurm resolves no address at all unless the loopback has a second one.
{ ip link set lo up && ip address add 127.0.0.2/8 dev lo; } || unavailable "no loopback"
node=$(hostname --short)
printf '%s\n' \
  ClusterName=tests "SlurmctldHost=$node(127.0.0.1)" SlurmUser=root MailProg=/bin/true \
  "AuthInfo=socket=$state/socket" CommunicationParameters=NoCtldInAddrAny,NoInAddrAny \
  "StateSaveLocation=$state" "SlurmdSpoolDir=$state" \
  "SlurmctldPidFile=$state/controller.pid" "SlurmdPidFile=$state/node.pid" \
  ProctrackType=proctrack/linuxproc TaskPlugin=task/none MpiDefault=none ReturnToService=2 \
  SelectType=select/cons_tres SelectTypeParameters=CR_CPU SlurmdParameters=config_overrides \
  SchedulerParameters=batch_sched_delay=0 \
  "NodeName=$node NodeAddr=127.0.0.1 CPUs=2" "PartitionName=tests Nodes=ALL Default=YES State=UP" \
  >"$SLURM_CONF"

# The last to start is the first to stop.
start() {
  "$@" >>"$state/log" 2>&1 &
  daemons=("$!" "${daemons[@]}")
}
mungekey --create --keyfile="$state/key"
start munged --foreground --socket="$state/socket" --key-file="$state/key" \
  --pid-file="$state/munge.pid" --seed-file="$state/seed"
until [[ -S $state/socket ]] || ((SECONDS > 10)); do sleep 0.1; done
start slurmctld -D -c
start slurmd -D
until [[ $(timeout 3 sinfo --noheader --format=%t 2>/dev/null) == idle ]]; do
  ((SECONDS < 40)) || unavailable "$(tail -n 5 "$state/log")"
  sleep 0.2
done
"$@"
