#compdef judge judge.sh
local -a offered
offered=(${(f)"$(${(Q)words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
if (( $#offered )); then compadd -a offered; else _files; fi
