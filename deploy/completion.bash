# shellcheck shell=bash
# Asks `judge` itself for its commands, options and problems.

_judge_problems() { "$1" list | sed -n 's/^  \([^ ]*\) .*/\1/p'; }

_judge_choices() {
  local judge=$1 word=$2 previous=$3
  if ((COMP_CWORD == 1)); then
    "$judge" --help | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p'
  elif [[ $word == -* ]]; then
    "$judge" "${COMP_WORDS[1]}" --help | sed -n 's/^  *\(--[a-z-]*\).*/\1/p'
  else
    case $previous in
      --lang) echo en zh ;;
      --verdict) echo AC WA TLE MLE OLE RE CE JE ;;
      --problem | grade | statement | editorial | generate | verify | export) _judge_problems "$judge" ;;
    esac
  fi
}

_judge() {
  mapfile -t COMPREPLY < <(compgen -W "$(_judge_choices "$@" 2> /dev/null)" -- "$2")
}

complete -o default -F _judge judge
