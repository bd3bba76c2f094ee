# Bash completion for cruller and rulec. The words come from their --help.
_cruller_complete() {
    local command=$1 current=$2 previous=$3 words=
    local help=("$command" --help)
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=
    ((COMP_CWORD > 1)) && help=("$command" "${COMP_WORDS[1]}" --help)

    if [[ $previous == -d || $previous == --device ]]; then
        words=$("$command" compile --help | sed -n 's/.*--device PART *\([a-z ]*\),.*/\1/p')
    elif [[ $previous == --emit ]]; then
        words=$("${help[@]}" | sed -nE 's/^( {21}|.*=KIND +)([a-z]+)  .*/\2/p')
    elif [[ $current == -* ]]; then
        words=$("${help[@]}" 2>/dev/null | grep -oE -- '--[a-z][a-z-]+' | sort -u)
    elif ((COMP_CWORD == 1)); then
        words=$("${help[@]}" | sed -nE 's/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _cruller_complete cruller rulec
