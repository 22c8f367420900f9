#include "screens/broadcast/phrases.h"

/* clang-format off */
const struct phrases phrase_book[TOPICS] = {
	[TOPIC_KICK_OFF] = {WEIGHT_CHANCE, {
		"%t get us under way.", "%p starts it, and we're off.", "The whistle goes: %t against %u.",
		"Here we go. %t kick off.", "First touch to %p. Settle in."}},
	[TOPIC_SECOND_HALF] = {WEIGHT_CHANCE, {
		"%t start the second half.", "We go again, at %s.", "Ends changed, and %p restarts it.",
		"Forty-five to go. It stands at %s."}},
	[TOPIC_EXTRA_TIME] = {WEIGHT_CHANCE, {
		"Extra time, and tired legs all round.", "%t kick off. Fifteen minutes of this.",
		"On we go into extra time, at %s."}},
	[TOPIC_RESTART] = {WEIGHT_PLAY, {
		"%t go again from the centre spot.", "How will %t answer that?", "Back under way at %s.",
		"%p restarts for %t.", "%t have to pick themselves up."}},
	[TOPIC_BREAK] = {WEIGHT_HEADLINE, {
		"That's the whistle. %s at the break.", "The referee ends the half at %s.",
		"Time for a breather, with the score %s.", "%s, and the managers will have their say."}},
	[TOPIC_WIN] = {WEIGHT_HEADLINE, {
		"It's all over. %t win it.", "Full time, and the day belongs to %t.",
		"There's the whistle. %t have beaten %u.", "%t see it out. It ends %s."}},
	[TOPIC_DRAW] = {WEIGHT_HEADLINE, {
		"The whistle goes with nothing between them.", "They can't be parted: %s.",
		"All square at the whistle, %s."}},
	[TOPIC_TIE_WON] = {WEIGHT_HEADLINE, {
		"It's all over, and the tie belongs to %t.", "Two legs, and %t come out on top."}},
	[TOPIC_TIE_LEVEL] = {WEIGHT_HEADLINE, {
		"Level on aggregate. There is more to come.", "Two legs have not parted them."}},
	[TOPIC_FORFEIT] = {WEIGHT_HEADLINE, {
		"Abandoned! %t win.", "%u are down to six, and forfeit the match."}},
	[TOPIC_PASS] = {WEIGHT_CHATTER, {
		"%p finds %m.", "%p, on to %m.", "%p gives it to %m.", "%p keeps it simple. %m now.",
		"Tidy from %p.", "%p looks up and picks out %m.", "%m shows for it, and %p obliges.",
		"Now %m for %t.", "%p moves it on to %m.", "%t working it through %m.",
		"%m has it. What's on?", "Into the feet of %m.", "%p and %m link up.", "It comes to %m."}},
	[TOPIC_BUILD_UP] = {WEIGHT_CHATTER, {
		"%t build from the back.", "%p to %m, deep in their own half.", "No hurry from %t.",
		"%m, looking for a way out.", "%p plays out to %m.", "%t start again through %m.",
		"Patient from %p.", "%m weighs up the options."}},
	[TOPIC_FINAL_THIRD] = {WEIGHT_PLAY, {
		"%m, in a promising spot.", "%t are probing. %m has it.", "%p feeds %m, and %u drop off.",
		"%m, within sight of goal.", "%u are being pushed back here.", "%p slips it to %m.",
		"Something is brewing for %t.", "%m takes it on in the final third."}},
	[TOPIC_LONG_MOVE] = {WEIGHT_PLAY, {
		"That's %n passes in a row for %t.", "%u can't get near it: %n passes now.",
		"%n passes, and %t are still going.", "Lovely, patient football. Pass number %n.",
		"%t have %u chasing shadows."}},
	[TOPIC_SWITCH] = {WEIGHT_PLAY, {
		"%p switches it to %m.", "Right across the pitch, and %m has it.",
		"%p opens it up with a ball to %m.", "A raking ball from %p finds %m.",
		"%t change the point of attack.", "%p sees %m on the far side."}},
	[TOPIC_THROUGH] = {WEIGHT_PLAY, {
		"What a ball from %p! %m is on to it.", "%p sends %m away.", "%m is released by %p!",
		"One pass from %p, and %u are stretched.", "%p threads it through for %m.",
		"%m latches on to it!", "That's a fine forward ball to %m."}},
	[TOPIC_LONG_BALL] = {WEIGHT_CHATTER, {
		"%p goes long, and finds %m.", "Direct from %t. %m gathers.", "%n metres, right on to %m.",
		"%p skips the midfield.", "Up to %m from %p."}},
	[TOPIC_BACK_TO_KEEPER] = {WEIGHT_CHATTER, {
		"All the way back to %m.", "%p uses the keeper.", "Nothing on, so it goes back to %m.",
		"Safety first from %p."}},
	[TOPIC_FLICK] = {WEIGHT_CHATTER, {
		"%p nods it on to %m.", "Headed down by %p for %m.", "%p wins it in the air.",
		"A cushioned header from %p."}},
	[TOPIC_INTO_BOX] = {WEIGHT_PLAY, {
		"%m, in the box!", "%p finds %m in the area!", "Danger here: %m has it.",
		"It's reached %m, close in!", "%m is there for %t!"}},
	[TOPIC_INTERCEPTED] = {WEIGHT_CHATTER, {
		"%o reads it and steps in.", "%p gives it away.", "Cut out by %o.",
		"Loose from %p. %u have it.", "%o gets there first.", "That one doesn't find its target.",
		"Good anticipation from %o.", "%t lose it, and %o picks it up."}},
	[TOPIC_WON_HIGH] = {WEIGHT_PLAY, {
		"%o wins it back high up the pitch!", "Oh, %p has given it to %o!",
		"A dangerous place to lose it.", "%u pounce on a loose pass.", "The press pays off for %u."}},
	[TOPIC_CROSS] = {WEIGHT_PLAY, {
		"%p swings it in...", "In it comes from %p...", "%p delivers...",
		"%p looks for someone in the middle...", "Here's the cross from %p...",
		"%p sends it into the area...", "From out wide, %p..."}},
	[TOPIC_CLAIMED] = {WEIGHT_PLAY, {
		"%p comes and claims it.", "Safe hands from %p.", "That's the keeper's ball.",
		"%p gathers, and calms things down.", "Too close to %p."}},
	[TOPIC_CLEARED] = {WEIGHT_CHATTER, {
		"%p gets it away.", "Anywhere will do for %p.", "Hacked clear by %p.", "%p takes no chances.",
		"%t clear their lines.", "No frills from %p."}},
	[TOPIC_HEADED_AWAY] = {WEIGHT_PLAY, {
		"Headed away by %p.", "%p rises and clears.", "A strong header from %p.",
		"%p is first to it in the air."}},
	[TOPIC_TACKLE] = {WEIGHT_CHATTER, {
		"%p takes it off %o.", "Well timed by %p.", "%o is robbed by %p.",
		"A firm challenge from %p.", "%p gets a foot in.", "No way past %p.",
		"%o dwells on it, and %p bites."}},
	[TOPIC_BEATS_MAN] = {WEIGHT_CHATTER, {
		"%o skips past %p.", "%p goes in, but %o keeps it.", "%o rides the challenge.",
		"Too quick for %p.", "Neat feet from %o."}},
	[TOPIC_HELD] = {WEIGHT_CHANCE, {
		"%p shoots, and %o holds on.", "Straight at %o from %p.", "%o gets behind it.",
		"On target from %p, but %o has it.", "%p tests %o, who is equal to it.",
		"%o clutches the effort from %p.", "From %n metres, and %o gathers."}},
	[TOPIC_PARRIED] = {WEIGHT_CHANCE, {
		"%p shoots... pushed away by %o!", "%o gets a hand to it!",
		"A stinging shot, and %o beats it out.", "%p forces a save from %o.", "Parried by %o!",
		"%o can't hold it, but keeps it out."}},
	[TOPIC_GREAT_SAVE] = {WEIGHT_CHANCE, {
		"What a save! %o denies %p!", "%p must score... no! %o!", "From %n metres, and %o stops it!",
		"How has %o kept that out?", "%u owe %o for that one."}},
	[TOPIC_BLOCKED] = {WEIGHT_CHANCE, {
		"%p shoots... blocked by %o.", "%o gets in the way of it.", "Charged down by %o.",
		"%p can't find a way through.", "A brave block from %o.", "The shot from %p hits %o."}},
	[TOPIC_POST] = {WEIGHT_CHANCE, {
		"Off the post! %p is inches away!", "%p hits the upright!", "The post saves %u!",
		"%p strikes the woodwork!"}},
	[TOPIC_BAR] = {WEIGHT_CHANCE, {
		"Off the bar! So close from %p!", "%p rattles the crossbar!", "The bar is still shaking!",
		"The crossbar denies %p!"}},
	[TOPIC_JUST_WIDE] = {WEIGHT_CHANCE, {
		"%p... just wide!", "A whisker away from %p.", "That shaved the post!",
		"%p goes close for %t.", "Not far off from %p!", "Half the ground thought that was in."}},
	[TOPIC_WELL_WIDE] = {WEIGHT_CHANCE, {
		"%p drags it wide.", "Off target from %p.", "%p tries from %n metres. Wide.",
		"That won't trouble the keeper.", "%p snatches at it.", "%p would like that one back."}},
	[TOPIC_OVER] = {WEIGHT_CHANCE, {
		"%p puts it over the bar.", "Always rising from %p.", "Too high from %p.",
		"%p can't keep it down.", "Over, from %n metres.",
		"That one is for the crowd behind the goal."}},
	[TOPIC_SITTER] = {WEIGHT_CHANCE, {
		"Oh, %p has missed it!", "%p should have scored!", "From %n metres! How has that missed?",
		"What a let-off for %u.", "%p can't believe it."}},
	[TOPIC_GOAL] = {WEIGHT_HEADLINE, {
		"%p scores!", "%p finds the net!", "It's in! %p!", "%p buries it!", "A fine finish from %p!",
		"%p makes no mistake!"}},
	[TOPIC_GOAL_ASSISTED] = {WEIGHT_HEADLINE, {
		"%m makes it, %p takes it!", "%p scores, set up by %m!", "%m to %p... goal!",
		"%p finishes it off!", "%p, from %m's pass!", "There it is! %p!"}},
	[TOPIC_GOAL_CLOSE] = {WEIGHT_HEADLINE, {
		"%p, from close range!", "%p is there to turn it in!", "Right place, right time: %p!",
		"%p can't miss from there!"}},
	[TOPIC_GOAL_FAR] = {WEIGHT_HEADLINE, {
		"%p, from %n metres!", "What a hit from %p!", "%p lets fly, and it's in!",
		"A screamer from %p!"}},
	[TOPIC_GOAL_HEADED] = {WEIGHT_HEADLINE, {
		"%p heads it in!", "Up goes %p, and it's in!", "What a header from %p!", "%p nods it home!"}},
	[TOPIC_GOAL_PENALTY] = {WEIGHT_HEADLINE, {
		"%p scores from the spot!", "No nerves from %p!", "%p puts the penalty away!"}},
	[TOPIC_GOAL_FREE_KICK] = {WEIGHT_HEADLINE, {
		"%p, straight from the free kick!", "What a free kick from %p!",
		"%p beats wall and keeper!"}},
	[TOPIC_OWN_GOAL] = {WEIGHT_HEADLINE, {
		"It's in off %o! An own goal!", "Oh no, %o! Into the wrong net!", "An own goal by %o!"}},
	[TOPIC_OPENER] = {WEIGHT_HEADLINE, {
		"%t strike first.", "The deadlock is broken.", "%t lead.", "First blood to %t."}},
	[TOPIC_LEVEL] = {WEIGHT_HEADLINE, {
		"%t are level.", "All square at %s.", "Game on: %s.", "That's the equaliser."}},
	[TOPIC_LEAD] = {WEIGHT_HEADLINE, {
		"%t go in front.", "It's %s.", "Advantage %t."}},
	[TOPIC_LATE_LEAD] = {WEIGHT_HEADLINE, {
		"Is that the winner?", "And so late on!", "Heartbreak for %u."}},
	[TOPIC_CUSHION] = {WEIGHT_HEADLINE, {
		"%t pull away.", "That makes it %s.", "A long way back for %u.", "Breathing room at %s."}},
	[TOPIC_ONE_BACK] = {WEIGHT_HEADLINE, {
		"%t pull one back.", "Hope for %t.", "It's %s now."}},
	[TOPIC_BRACE] = {WEIGHT_HEADLINE, {
		"That's two today.", "A second of the match.", "On a hat-trick now."}},
	[TOPIC_HAT_TRICK] = {WEIGHT_HEADLINE, {
		"That's the hat-trick!", "Three, and the match ball!"}},
	[TOPIC_UPSET_BREWING] = {WEIGHT_HEADLINE, {
		"An upset is on!", "This wasn't in the script.", "The underdogs lead!"}},
	[TOPIC_TOP_AS_IT_STANDS] = {WEIGHT_HEADLINE, {
		"As it stands, they go top.", "That would take them top."}},
	[TOPIC_UPSET] = {WEIGHT_HEADLINE, {
		"What an upset!", "Few saw that coming.", "The favourites fall!"}},
	[TOPIC_GO_TOP] = {WEIGHT_HEADLINE, {
		"They go top!", "That takes them top."}},
	[TOPIC_CLIMB] = {WEIGHT_HEADLINE, {
		"Up the table they go.", "That lifts them from %r."}},
	[TOPIC_RUN_GOES_ON] = {WEIGHT_HEADLINE, {
		"That's %n wins in a row.", "%n on the trot now."}},
	[TOPIC_SLUMP_ENDS] = {WEIGHT_HEADLINE, {
		"A win at last.", "So ends a run of %n defeats."}},
	[TOPIC_LEADERS] = {WEIGHT_PLAY, {
		"%t start the day on top.", "Can %u trouble the leaders?", "%t have first place to defend."}},
	[TOPIC_COULD_GO_TOP] = {WEIGHT_PLAY, {
		"A win would take %t top.", "First place is there for %t today."}},
	[TOPIC_WINNING_RUN] = {WEIGHT_PLAY, {
		"%t come here on %n straight wins.", "%n wins in a row for %t.", "%t are the side in form."}},
	[TOPIC_LOSING_RUN] = {WEIGHT_PLAY, {
		"%t have lost their last %n.", "%n defeats in a row. %t need this.", "%t are badly out of form."}},
	[TOPIC_UNDERDOG] = {WEIGHT_PLAY, {
		"Few gave %t a chance today.", "On paper, this belongs to %u.", "%t are the underdogs here."}},
	[TOPIC_PLACE] = {WEIGHT_PLAY, {
		"%t began the day in %r.", "%t lie %r in the table."}},
	[TOPIC_FOUL] = {WEIGHT_PLAY, {
		"%p brings down %o.", "Late from %p. The whistle goes.", "%o is caught by %p.",
		"A clumsy one from %p.", "%o draws the foul.", "%p gets more of %o than of the ball.",
		"The referee has seen that, %p."}},
	[TOPIC_ADVANTAGE] = {WEIGHT_PLAY, {
		"A foul by %p, but play goes on.", "The referee plays advantage.",
		"%o is caught, but %u keep going."}},
	[TOPIC_OFFSIDE] = {WEIGHT_CHANCE, {
		"The flag is up against %p.", "%p went too soon.", "Offside. %u held their line.",
		"%p has strayed offside.", "A step too eager from %p."}},
	[TOPIC_YELLOW] = {WEIGHT_HEADLINE, {
		"%p goes into the book.", "A yellow card for %p.", "%p is booked, and must tread carefully.",
		"The referee has had enough: yellow for %p."}},
	[TOPIC_RED] = {WEIGHT_HEADLINE, {
		"It's red! %p is off!", "%p is sent off!", "An early bath for %p!",
		"%t lose %p to a red card!"}},
	[TOPIC_INJURY] = {WEIGHT_CHANCE, {
		"%p is hurt.", "That looks painful for %p.", "A worry for %t: %p has a knock."}},
	[TOPIC_SUBSTITUTION] = {WEIGHT_CHANCE, {
		"%m comes on for %p.", "A change for %t: %m replaces %p.", "That's it for %p. On comes %m.",
		"Fresh legs for %t in %m.", "%p makes way for %m."}},
	[TOPIC_THROW_IN] = {WEIGHT_CHATTER, {
		"A throw to %t.", "Out of play. %t will take it.", "Into touch, off %u.",
		"That runs out. A throw-in."}},
	[TOPIC_GOAL_KICK] = {WEIGHT_CHATTER, {
		"Goal kick to %t.", "It runs through for a goal kick.", "%t will restart from the back."}},
	[TOPIC_CORNER] = {WEIGHT_PLAY, {
		"Corner to %t.", "Behind for a corner.", "%t win a corner. Up come the big ones.",
		"%u concede the corner.", "A corner, and more pressure on %u."}},
	[TOPIC_FREE_KICK_NEAR] = {WEIGHT_CHANCE, {
		"A free kick, %n metres out.", "This is a good position for %t.",
		"%u have some defending to do here.", "A chance for %t from this free kick."}},
	[TOPIC_PENALTY] = {WEIGHT_HEADLINE, {
		"Penalty to %t!", "The referee points to the spot!", "It's a penalty! %u can't believe it."}},
	[TOPIC_SHOOT_OUT] = {WEIGHT_PLAY, {
		"%t to take the next one.", "The long walk, now, for %t.",
		"Who holds their nerve? %t are up.", "It's the turn of %t."}},
	[TOPIC_SHOOT_OUT_GOAL] = {WEIGHT_HEADLINE, {
		"%p scores.", "No mistake from %p.", "%p keeps cool.", "Tucked away by %p.",
		"%p beats the keeper."}},
	[TOPIC_POSSESSION] = {WEIGHT_PLAY, {
		"%t have had %n per cent of the ball.", "%u are seeing little of it.",
		"%n per cent possession for %t so far."}},
	[TOPIC_SHOT_COUNT] = {WEIGHT_PLAY, {
		"%n shots so far for %t.", "%t keep knocking: %n attempts now.",
		"%t have made most of the chances."}},
	[TOPIC_RUNNING_OUT] = {WEIGHT_PLAY, {
		"Time is running out for %t.", "%t need something, and soon.", "Can %u hold on?",
		"%t have to throw caution aside now."}},
};
/* clang-format on */
