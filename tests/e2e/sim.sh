#!/bin/sh
# "ttyfc sim": its formats agree with each other, and it ends well however it is stopped.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"

short() {
	ttyfc sim --minutes 2 "$@"
}

jobs_and_shards_agree() {
	short --seed 5 --matches 6 --jobs 1 --format json --events one.jsonl >one &&
		short --seed 5 --matches 6 --jobs 3 --format json --events three.jsonl | cmp - one &&
		cmp one.jsonl three.jsonl &&
		{ short --seed 5 --matches 5 --format json && short --seed 10 --format json; } | cmp - one &&
		[ "$(jq -r .hash one | sort -u | wc -l)" -eq 6 ]
}

csv_holds_the_json() {
	short --seed 5 --matches 6 --format csv >one.csv &&
		head -n 1 one.csv | grep -q '^seed,hash,home_team,home_name,home_goals,.*,away_possession' &&
		jq -Rc 'split(",") | .[0:2] + (.[2:] | map(fromjson? // .))' one.csv | sed '1d; s/"false"/false/g' >from-csv &&
		jq -c --arg heads "$(head -n 1 one.csv)" '(.seed |= tostring) |
			[getpath($heads | split(",")[] | sub("^(?<side>home|away)_"; "\(.side) ") | split(" "))]' one |
		cmp - from-csv && [ "$(head -n 1 one.csv | cut -d, -f29)" = away_team ]
}

events_give_the_result() {
	ttyfc sim --seed 3 --minutes 10 --format json --events match.jsonl --tracking match >match.json &&
		jq -e --slurpfile events match.jsonl '
			def count(f): [$events[] | select(f)] | length;
			def pass: .type == "pass" or .type == "cross";
			def side($us; $them): {
				goals: count(.team == $us and .outcome == "goal" or .team == $them and .type == "own_goal"),
				shots: count(.team == $us and .type == "shot"),
				shots_on_target: count(.team == $us and (.outcome == "goal" or .outcome == "saved")),
				passes: count(.team == $us and pass),
				passes_completed: count(.team == $us and .outcome == "complete"),
				take_ons: count(.team == $us and .type == "take_on"),
				take_ons_won: count(.team == $us and .type == "take_on" and .outcome == "won"),
				interceptions: count(.team == $us and .type == "interception"),
				saves: count(.team == $us and .type == "save"),
				assists: count(.team == $us and .outcome == "goal" and has("assist")),
				corners: count(.team == $us and .restart == "corner"),
				throw_ins: count(.team == $us and .restart == "throw_in")};
			(.home | contains(side("home"; "away"))) and (.away | contains(side("away"; "home"))) and
				.home.passes > 20 and .home.possession + .away.possession == 100' match.json
}

events_name_people_and_places() {
	jq -se --slurpfile match match.json '.[0].lineups as $squads | .[1:] as $events |
		def each(f; holds): $events | map(select(f)) | length > 0 and all(holds);
		all($squads[]; map(select(.starts)) | length == 11) and
		each(.type | IN("tackle", "foul", "take_on", "interception", "save");
			.opponent | IN($squads[][].player)) and
		each(.type == "shot"; .xg > 0 and .xg < 1 and .to_z >= 0 and
			(.outcome != "goal" or (.to_y | fabs) < 3.66 and .to_z < 2.44)) and
		each(.period == 2; .clock >= 2700) and
		([$events[].xg] | add - $match[0].home.expected_goals - $match[0].away.expected_goals | fabs) < 0.011
		' match.jsonl
}

kicks_have_a_frame_with_the_ball() {
	jq -r 'select(.type | IN("pass", "cross", "shot", "clearance")) | .frame' match.jsonl | awk -F, '
		NR == FNR { kicks++; due[$1]++; next }
		FNR > 3 && $NF != "NaN" { seen += due[$2] }
		END { print seen, "of", kicks; exit !(kicks > 20 && seen == kicks) }' - match/home.csv
}

# Wilson's interval for a share, and Student's for a mean of six, whose factor is 2.571.
batch_has_intervals() {
	short --seed 5 --matches 6 >batch.txt && cat batch.txt && jq -se --rawfile text batch.txt '
		def found(pattern): $text | capture(pattern).n | tonumber;
		(map(select(.home.goals == .away.goals)) | length) as $draws | map(.home.passes) | (add / 6) as $mean |
		(map(pow(. - $mean; 2)) | add / 30 | sqrt * 2.571 / found("  passes .*[+]/- +(?<n>[0-9.]+)") - 1 | fabs) < 0.02 and
		found("draw [(](?<n>[0-9.]+)") == [0, 3.0, 9.7, 18.8, 30.0, 43.6, 61.0][$draws]' one
}

players_add_up_to_the_results() {
	short --seed 5 --matches 6 --players players.csv >/dev/null &&
		jq -Rse --slurpfile results one 'split("\n")[:-1] | map(split(",")) | .[0] as $heads |
			[.[1:][] | [$heads, map(fromjson? // .)] | transpose | map({(.[0]): .[1]}) | add] as $rows |
			all($results[] | .seed as $seed | ("home", "away") as $side |
				.[$side] + {rows: ($rows | map(select(.seed == $seed and .side == $side)))};
				(.rows | map(select(.starts == true)) | length) == 11 and
				(.rows | map(.passes) | add) == .passes and (.rows | map(.shots) | add) == .shots and
				((.rows | map(.minutes) | add) as $all | $all <= 995 and $all >= 990 - 90 * .red_cards))
		' players.csv
}

exports_change_nothing() {
	test -s match.json && ttyfc sim --seed 3 --minutes 10 --format json | cmp - match.json
}

# Just before each pass, the passer is tracked within reach of the spot, at one end or the other.
tracking_shows_the_passes() {
	jq -r --arg side "$1" 'select(.type == "pass" and .team == $side) | [.period, .t, .player, .x, .y] | @csv' \
		match.jsonl | awk -F, '
		function abs(a) { return a < 0 ? -a : a }
		NR == FNR { passes++; frame = int($2 * 25); pass[$1, frame, ++due[$1, frame]] = $0; next }
		FNR == 3 { for (i = 4; i < NF; i += 2) column[$i] = i; width = NF }
		FNR > 3 && (NF != width || $2 != FNR - 3) { exit 1 }
		FNR > 3 && ($1, frame = ++frames[$1]) in due {
			for (n = due[$1, frame]; n > 0; n--) {
				split(pass[$1, frame, n], p)
				at = column["Player" p[3]]
				near += abs(abs($at * 105 - 52.5) - abs(p[4])) < 2.5 && abs(abs($(at + 1) * 68 - 34) - abs(p[5])) < 2.5
			}
		}
		END { print near, "of", passes; exit !(passes > 10 && near == passes) }' - "match/$1.csv"
}

season_ends_with_its_table() {
	short --seed 1 --season ironhaven old-quarry lilac-city >season && cat season &&
		[ "$(grep -c '  seed ' season)" -eq 6 ] && [ "$(tail -n 3 season | grep -c '^ [123]  [A-Za-z ]* 4 ')" -eq 3 ]
}

names_stay_text() {
	sed 's/^name = .*/name = =1+1, "a" \\/' "$TTYFC_SOURCE/tests/fixtures/team-clean.ini" >./=sum.ini &&
		short ./=sum.ini ironhaven --format csv | grep -F ",'=sum,\"'=1+1, \"\"a\"\" \\\"," &&
		short ./=sum.ini ironhaven --format json | jq -e '.home.name == "=1+1, \"a\" \\"'
}

ends_whole() {
	tail -n 1 "$1" | grep '^{"type":"period_end","period":2,.*}$'
}

without_output() {
	! short --events alone.jsonl >&- && ends_whole alone.jsonl
}

interrupt_leaves_whole_matches() {
	ttyfc sim --minutes 2 --matches 100000 --format json --events cut.jsonl >cut.json &
	eventually test -s cut.json
	kill -INT $!
	wait $!
	[ $? -eq 130 ] && [ "$(jq -s length cut.json)" -eq "$(grep -c '"period_end","period":2' cut.jsonl)" ] &&
		ends_whole cut.jsonl
}

nothing_follows_the_final_whistle() {
	short --seed 1 --matches 600 --events many.jsonl >/dev/null &&
		[ "$(grep -B 1 '^{"type":"match"' many.jsonl | grep -c '"period_end","period":2')" -eq 599 ]
}

closed_pipe_ends_it_quietly() {
	short --matches 100000 --format json 2>errors | head -n 1 | jq -e .seed && ! grep -v 'Broken pipe' errors
}

without_room() (
	ulimit -f 64
	"$@"
)

check "a substitution reads as on a team sheet" says 0 ' for ' sh -c "ttyfc sim --seed 5 | grep '  sub  '"
check "jobs and shards give the same output" jobs_and_shards_agree
check "CSV holds what JSON does" csv_holds_the_json
check "the events add up to the result" events_give_the_result
check "exports do not change the match" exports_change_nothing
check "events have line-ups, opponents, chances and the clock" events_name_people_and_places
check "each kick's frame has the ball" kicks_have_a_frame_with_the_ball
check "the players add up to the results" players_add_up_to_the_results
check "a table of players replaces no other kind of file" says 1 one.csv short --players one.csv
check "a batch has its intervals" batch_has_intervals
check "tracking agrees with the home team's events" tracking_shows_the_passes home
check "tracking agrees with the away team's events" tracking_shows_the_passes away
check "one match has a report with a shot map" says 0 'G goal  o saved  ! woodwork  x wide  # blocked' short
check "a batch ends with the likeliest scores" says 0 'likeliest scores' short --matches 3
check "a season ends with its table" season_ends_with_its_table
check "names stay text in CSV and JSON" names_stay_text
check "nothing follows the final whistle" nothing_follows_the_final_whistle
check "Ctrl-C leaves whole matches" interrupt_leaves_whole_matches
check "a closed pipe ends it" closed_pipe_ends_it_quietly
check "no room for results" says 1 'standard output: File too large' \
	without_room sh -c 'ttyfc sim --minutes 1 --matches 100000 --format json >results'
check "no room for events" says 1 'events: File too large' without_room short --matches 100000 --events events
check "they end with a whole match" ends_whole events
check "with no standard output, the report stays out of the events" without_output
check "no room for tracking" says 1 'home.csv: File too large' without_room short --tracking small
check "no half of a tracking file is left" test ! -e small/home.csv
check "tracking takes one match" says 2 'takes one match' short --matches 2 --tracking many
check "a season needs two teams" says 2 'from 2 to 64' short --season ironhaven
for twin in one two; do printf '[team]\nname = %s\nrating = 1\n' $twin >$twin.ini; done
level_season() {
	for seed in $(seq 40); do
		ttyfc sim --season one.ini two.ini --minutes 1 --seed "$seed" >season.txt || return 1
		[ "$(grep -c ' 0-0 ' season.txt)" -lt 2 ] || break
	done
	grep -q 'by drawing lots' season.txt
}
check "a season of goalless draws is decided by lots, and says so" level_season

ending_is_exported() {
	printf '%s\n' '[scenario]' 'seconds = 1' >moment.ini &&
		short --scenario moment.ini --format json | jq -e '.ending == "time"' &&
		short --scenario moment.ini --format csv | tail -n 1 | grep ',time$' &&
		short --format json | jq -e '.ending == "full_time"'
}
check "JSON and CSV say what ended a scenario" ending_is_exported
finish
