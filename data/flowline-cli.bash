# shellcheck shell=bash
# Completion for flowline-cli. Where nothing is offered, bash completes file names.

_flowline_cli() {
  local current=$2 previous=$3 words=

  if ((COMP_CWORD == 1)); then
    words='export --help --version'
  elif [[ $previous == -f || $previous == --format ]]; then
    words='flowline svg png pdf drawio mermaid'
  elif [[ $previous == --input-format ]]; then
    words='flowline drawio dia mermaid dot svg png'
  elif [[ $current == -* ]]; then
    words='--output --format --input-format --page --scale --fit --transparent --embed --reroute --quiet --help'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _flowline_cli flowline-cli
