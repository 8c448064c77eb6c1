/** The one candidate that tells a script to complete file names in the shell's own way. */
export const FILES = ':files';

/** Each script passes the words up to the cursor to `console-mcp completion --for`, and offers the lines that come back. */
export const SCRIPTS = {
  bash: `_console_mcp() {
  local line words=("\${COMP_WORDS[@]:1:COMP_CWORD}")
  COMPREPLY=()
  while IFS= read -r line; do
    if [[ $line == ${FILES} ]]; then
      compopt -o default 2>/dev/null
    else
      printf -v line %q "$line"
      COMPREPLY+=("$line")
    fi
  done < <("\${COMP_WORDS[0]}" completion --for -- "\${words[@]}" 2>/dev/null)
}
complete -F _console_mcp console-mcp`,

  zsh: `#compdef console-mcp
_console_mcp() {
  local -a found
  found=(\${(f)"$("\${words[1]}" completion --for -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ \${found[1]} == ${FILES} ]]; then _files; else compadd -a found; fi
}
if [[ \${zsh_eval_context[-1]} == loadautofunc ]]; then _console_mcp "$@"; else compdef _console_mcp console-mcp; fi`,

  fish: `function __console_mcp
  set -l words (commandline -opc)
  set -l current (commandline -ct)
  set -l found (console-mcp completion --for -- $words[2..] "$current" 2>/dev/null)
  if test "$found[1]" = ${FILES}
    __fish_complete_path "$current"
  else
    string join \\n -- $found
  end
end
complete -c console-mcp -f -a '(__console_mcp)'`,
};
