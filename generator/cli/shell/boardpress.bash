# The program itself says what may come next. Where it offers nothing, bash offers files.
_boardpress() {
    mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _boardpress boardpress
