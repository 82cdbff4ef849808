#!/usr/bin/env bash
# Grades a class as a job array, one shard a task. It takes the arguments of `judge grade`:
#
#   export JUDGE=$PWD/build/bin/judge
#   job=$(sbatch --parsable --array=1-8 templates/slurm/grade.sbatch n-queens class.zip --out grades)
#   sbatch --wait --dependency="afterany:${job%%;*}" --wrap '"$JUDGE" merge grades'
#
# Every node must see the judge, the kit, the submissions and the --out folder. To run some tasks
# again, name the whole number too: SHARDS=8 sbatch --array=3,5 ...
#
#SBATCH --job-name=judge-grade
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=2G
#SBATCH --time=01:00:00
#SBATCH --requeue
set -euo pipefail

: "${SLURM_ARRAY_TASK_ID:?Submit this with sbatch --array=1-N.}"

# Nodes may differ in their compilers and headers, so they share no cache.
XDG_CACHE_HOME=$(mktemp -d)
export XDG_CACHE_HOME
trap 'rm -rf "$XDG_CACHE_HOME"' EXIT

"${JUDGE:-judge}" grade "$@" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_MAX}"
