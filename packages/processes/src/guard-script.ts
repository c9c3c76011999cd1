// The guard is text, not a file, so that it survives bundling. It is POSIX sh and awk, plus fractional `sleep`.

/** Each way to list processes prints `pid parent group session start` for a live one, and `marked pid`. */
const TABLES = {
  // A process's name may hold brackets and line breaks, so fields are counted from the last bracket.
  proc: String.raw`
    grep -asH '' /proc/[0-9]*/stat | awk '{
      split($0, path, "/"); sub(/.*\) /, "")
      if (NF > 20 && ($1 != "Z" || $18 > 1)) print path[3], $2, $3, $4, $20
    }'
    grep -lsF "$mark=1" /proc/[0-9]*/environ | awk -F/ '{ print "marked", $3 }'`,
  ps: `
    ps axeww -o pid= -o ppid= -o pgid= -o stat= -o lstart= -o command= | awk -v mark="$mark" '$4 !~ /^Z/ {
      print $1, $2, $3, $3, $6 $7 $8 $9
      if (index($0, mark "=1")) print "marked", $1
    }'`,
};

export type ProcessTable = keyof typeof TABLES;

/** Sets `born` to the leader's start. With /proc that needs no other program. */
const BORN: Record<ProcessTable, string> = {
  proc: `while read -r line; do set -- \${line##*) }; born=\${20}; done < "/proc/$leader/stat"`,
  ps: `born=$(table | awk -v leader="$leader" '$1 == leader { print $5 }')`,
};

/**
 * Prints three fields split by `|`: the leader, while its id still means our group or session; every member as
 * `pid@start`, which no later process can match; and what to signal, each process once.
 */
const MEMBERS = `
  $1 == "marked" { marked[$2] = 1; next }
  { parent[$1] = $2; group[$1] = $3; session[$1] = $4; start[$1] = $5 }
  END {
    if ((leader in start) && start[leader] != born) leader = "none"
    for (p in start) {
      if (group[p] == leader || session[p] == leader) { ours[p] = 1; led = leader }
      if ((p in marked) || index(known " ", " " p "@" start[p] " ")) ours[p] = 1
    }
    do {
      grew = 0
      for (p in start) if (!(p in ours) && (parent[p] in ours)) { ours[p] = 1; grew = 1 }
    } while (grew)
    for (p in ours) {
      members = members " " p "@" start[p]
      if (group[p] == leader) whole = " -" leader; else apart = apart " " p
    }
    print (led ? led : "none") "|" members "|" whole apart
  }`;

/**
 * Reads the leader's pid, then waits for a line with the grace in seconds or `gone`, or for the end of its input, which is how
 * it learns that the parent died. Then it ends the leader's group and session, every process whose environment has the
 * mark in `$1`, and all their children. It exits 0 when it has done so.
 */
export function guardScript(table: ProcessTable, defaultGraceSeconds: number): string {
  return `
trap '' HUP INT QUIT TERM
mark=$1 known= born=
table() {${TABLES[table]}
}
alive() {
  found=$(table | awk -v leader="$leader" -v born="$born" -v known="$known" '${MEMBERS}') ||
    { kill -s KILL -- "-$leader"; exit 0; }
  leader=\${found%%|*} targets=\${found##*|} known=\${found#*|}
  known=\${known%|*}
  [ -n "$targets" ]
}
if read -r leader; then ${BORN[table]}
else leader=none; fi
read -r grace || grace=${defaultGraceSeconds}
[ "$grace" != gone ] && alive || exit 0
kill -s TERM -- $targets
kill -s CONT -- $targets
sleep "$grace" & timer=$!
while alive && kill -0 $timer; do sleep 0.05; done
kill -0 $timer && kill -s KILL $timer
wait
rounds=0
while [ $((rounds += 1)) -le 50 ] && alive; do kill -s KILL -- $targets; sleep 0.02; done
exit 0`;
}
