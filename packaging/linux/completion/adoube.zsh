#compdef adoube adoube-cli

local -a typed=("${(@Q)words[1,CURRENT-1]}") reply described
local outcome=1
if [[ $PREFIX == --*=* ]]; then
    typed+=("${PREFIX%%=*}")
    compset -P 1 '*='
fi
reply=("${(@f)$(bash "@candidates@" "${typed[@]}" "$PREFIX")}")
described=("${(@)reply[2,-1]/$'\t'/:}")
_describe argument described && outcome=0
case $reply[1] in
files) _files && outcome=0 ;;
programs) _command_names -e && outcome=0 ;;
esac
return outcome
