#!/bin/sh
# A plain folder's checker takes the files of the input, the output and the answer, the last two with no
# trailing blanks. A package's gets the output on standard input, and a folder for its feedback.
trimmed() {
    # The shell would drop a zero byte, and so let a wrong output pass.
    printf %s "$(LC_ALL=C tr '\000' '\001' | LC_ALL=C sed 's/[[:space:]]*$//')"
}
trimmed >"$3/trimmed-output"
trimmed <"$2" >"$3/trimmed-answer"
sh "$(dirname "$0")/start" "$1" "$3/trimmed-output" "$3/trimmed-answer" 2>"$3/judgemessage.txt"
status=$?
rm -f "$3/trimmed-output" "$3/trimmed-answer"
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
*) exit 1 ;;
esac
