/*
 * The fitted numbers: ROW(name, value, unit, least, most). Whoever includes this defines ROW.
 * A measured constant stays beside its code. A row goes when "make fit" finds that it makes no difference.
 */
/* clang-format off */

/* physics/body.c */
/* Energy spent for each (m/s)² and second. A midfielder ends 90 minutes with about half. */
ROW(tiring_weakest, 3.2e-5, "energy", 1.6e-05, 6.4e-05)
ROW(tiring_fittest, 1.1e-5, "energy", 5.5e-06, 2.2e-05)
ROW(short_match_tiring, 0.4, "share", 0.2, 0.8) /* share of the clock's haste that also hastens fatigue */
ROW(home_lift, 0.025, "skill", 0.013, 0.05)
ROW(skill_least, 0.21, "skill", 0.19, 0.35)

/* physics/contact.c */
ROW(back_lift, 0.3, "s", 0, 0.5) /* by which a full swing is seen coming */
ROW(full_swing, 19, "m/s", 14, 28) /* of a ball that took one */
ROW(deflection_rebound, 0.26, "share", 0.13, 0.52)
ROW(deflection_slip, 0.85, "share", 0.42, 1)
ROW(touch_average, 1.05, "task", 0.7, 1.2) /* the task that a professional manages half the time */
ROW(touch_per_skill, 0.4, "task", 0.2, 0.8)
ROW(squarest_glance, 0.76, "share", 0.38, 1)
ROW(touch_stretch, 0.35, "task", 0.17, 0.7) /* at full stretch */
ROW(touch_height, 0.22, "task", 0.11, 0.44) /* off the ground */
ROW(touch_pressure, 0.16, "task", 0.08, 0.32) /* with an opponent at the shoulder */
ROW(touch_interception, 0.1, "task", 0.05, 0.2) /* for an opponent's ball */
ROW(touch_surprise, 0.5, "task", 0.25, 1) /* and one struck from close by */
ROW(touch_spread, 0.2, "task", 0.1, 0.4) /* deviation */
ROW(claim_spread, 0.3, "skill", 0.15, 0.6) /* deviation, from the timing of the jump */
ROW(kick_is_easier, 0.25, "task", 0.12, 0.5) /* than bringing the ball down */
ROW(claim_from_run_up, 0.2, "skill", 0, 0.4) /* for meeting a high ball at a run */

/* physics/kick.c */
ROW(header_push, 5.8, "m/s", 4.1, 7.5) /* m/s from the neck, on top of a share of the ball's own */
ROW(header_rebound, 0.42, "share", 0.21, 0.84)
ROW(error_from_pressure, 0.6, "factor", 0.3, 1.2)
ROW(shot_error_from_pressure, 1.25, "factor", 0.55, 2.3)
ROW(error_from_jostling, 0.45, "factor", 0.3, 2)
ROW(error_from_twist, 0.47, "factor", 0.3, 1.2)
ROW(error_from_sprint, 0.35, "factor", 0.17, 0.7)
ROW(error_from_fatigue, 0.12, "factor", 0.06, 0.24)
ROW(error_first_time, 0.25, "factor", 0.12, 0.5)
ROW(error_helping_on, 2, "factor", 0.5, 3) /* first time, in the way that it was going */
ROW(short_match_shot_error, 0.34, "share", 0.2, 0.84) /* factor at the quickest tempo */
ROW(miskick_chance, 0.09, "chance", 0.04, 0.16) /* real errors have a longer tail than a bell curve */
ROW(miskick_error, 2.6, "factor", 1.3, 5.2) /* factor */
ROW(error_from_weak_foot, 0.35, "factor", 0.15, 0.6)
ROW(pass_scatter, 0.061, "rad", 0.05, 0.12) /* deviations for an average professional at ease */
ROW(high_ball_scatter, 0.107, "rad", 0.05, 0.13)
ROW(shot_scatter, 0.0705, "rad", 0.05, 0.11)

/* physics/tackle.c */
ROW(timing_face_on, 0.05, "deviation", -0.3, 0.8)
ROW(timing_per_skill, 2.0, "deviation", 1, 4)
ROW(timing_shielded, 1.5, "deviation", 0.75, 3) /* lost when the carrier's body is between */
ROW(timing_per_speed, 0.065, "deviation", 0.05, 0.15) /* lost for each m/s at which the two pass */
ROW(timing_clean, 0.8, "deviation", 0.55, 2.2) /* above this the tackler comes away with the ball */
ROW(poke_speed, 6.5, "m/s", 4, 9) /* m/s */
/* Gained against a sprinter who keeps his line, with the ball well ahead. */
ROW(leeway_face_on, 1.25, "deviation", 0.2, 1.5)
ROW(force_per_lateness, 0.4, "force", 0.15, 0.6)
ROW(force_at_speed, 0.6, "force", 0.2, 0.9)
ROW(force_last_warning, 0.65, "force", 0.33, 1.3) /* taken off for a booked player, who holds back */
ROW(timing_exposed, 1.15, "deviation", 0.5, 2.5) /* gained when the ball is well ahead of the carrier */
ROW(timing_stretched, 0.7, "deviation", 0.3, 1.5) /* lost at full stretch */
ROW(leeway_per_metre, 1.2, "deviation/m", 0.5, 3) /* between the bodies */
ROW(least_timing, 1.6, "deviation", 0.8, 1.8) /* clear of a foul, that a player will go in on */
ROW(careful_timing, 2, "deviation", 1, 2.2) /* likewise, where a foul costs most */
ROW(barging_speed, 1.66, "m/s", 0.8, 3)
ROW(pulling_up, 2, "factor", 1, 3) /* times that more, for one who is wary or forewarned */
ROW(timing_hemmed_in, 0.9, "deviation", 0.3, 1.3) /* gained when a team-mate is on the carrier too */

/* physics/keeper.c */
ROW(dive_speed_poor, 3.1, "m/s", 2.5, 4) /* m/s, with no keeping and with full */
ROW(dive_speed_best, 3.6, "m/s", 3, 4.5)
ROW(grip, 0.97, "task", 0.65, 1.2) /* the task that a professional holds half the time */
ROW(parry_onward, 0.52, "share", 0.26, 1) /* share of the ball's speed that goes on past the palms */

/* laws/foul.c */
ROW(force_injures, 2.4, "force", 1.2, 4.8)
ROW(barge_force, 0.4, "force", 0.2, 0.8) /* mean */
ROW(aerial_barge, 1.5, "m/s", 0.5, 3) /* at which jumping into an opponent is a foul */

/* laws/card.c */
ROW(force_stops_attack, 0.55, "force", 0.28, 1.1) /* added for breaking up a promising attack */
ROW(force_per_offence, 0.2, "force", 0.1, 0.4) /* and for each earlier foul, since persistence earns a caution */
ROW(early_leniency, 0.22, "force", 0.11, 0.44) /* taken off at first, when a word will do */

/* laws/restart.c */
ROW(quickest_restart, 0.5, "share", 0.22, 0.88) /* of the usual wait; the slowest is as much longer */

/* ai/ai.c */
ROW(team_reaction, 0.2, "s", 0.1, 0.4) /* seconds before a team answers the other's kick */
ROW(slack_when_weary, 0.21, "share", 0.14, 0.54) /* how loosely a worn-out team defends */
ROW(weary, 0.37, "share", 0.18, 0.74) /* mean energy spent by then */
ROW(opening_out, 2.5, "s", 1.2, 5) /* seconds from the defensive shape to the attacking one */
ROW(closing_up, 1.5, "s", 0.75, 3) /* and back */

/* ai/ball/carrier.c */
ROW(first_touch, 0.3, "s", 0.2, 0.5) /* seconds to get the ball out of the feet */
ROW(looking_up, 7.5, "s", 3, 9) /* seconds after which a free player wants to move the ball on */
ROW(first_eagerness, 0.3, "share", 0.2, 0.6) /* share of a pass's worth that is seen before looking up */
ROW(misjudgement, 0.209, "share", 0.12, 0.3) /* deviation of an average professional's estimate, as a share */
ROW(strolling_pace, 2.6, "m/s", 1.8, 3.4) /* m/s with the ball */
ROW(driving_pace, 5.1, "m/s", 3.6, 6.6)
ROW(seen_early, 0.16, "chance", 0.1, 0.4) /* share of balls for which the next pass is seen before they come */
ROW(seen_eagerness, 0.85, "share", 0.7, 1.1)
ROW(hurried_look, 0.82, "share", 0.5, 1) /* of that time, which an opponent closing in takes away */
ROW(restlessness, 0.012, "1/s", 0.005, 0.05) /* by which a pass's worth grows while the ball is kept */

/* ai/ball/options.c */
ROW(caution, 2, "factor", 1, 2.6) /* weight of what the opponents gain when the ball is lost */
ROW(siege_risk, 0.48, "chance", 0, 0.5) /* that a ball which is kept before a crowded goal is soon lost */
ROW(progress_worth, 9e-05, "goals/m", 2e-05, 0.00016) /* expected goals a metre: ground gained opens the next pass too */
ROW(short_match_progress, 0.0006, "goals/m", 0, 0.001) /* added to that at the quickest tempo */
ROW(daring_from_directness, 0.15, "share", 0.092, 0.37) /* share of the caution that goes at the tactic's extreme */
ROW(daring_from_mentality, 0.05, "share", 0.04, 0.16)
/* Factors on a shot's chance: it also gives the ball away, which is no small cost. */
ROW(shot_appetite, 1.88, "factor", 1.4, 2.8)
ROW(long_shot_appetite, 1.15, "factor", 0.6, 1.6)
ROW(short_match_appetite, 1.2, "factor", 0.9, 2) /* at the quickest tempo */
ROW(harried_shot, 0.55, "share", 0.3, 0.75) /* share that an opponent at the shoulder takes */
ROW(twisted_shot, 0.9, "share", 0.3, 1) /* share that facing away from goal takes */
ROW(dribble_risk, 0.73, "chance", 0.4, 0.75) /* of losing the ball by running at an opponent */
ROW(control_risk, 0.14, "chance", 0.07, 0.28) /* of being robbed while taking a touch under pressure */
ROW(clearance_odds, 0.66, "chance", 0.3, 0.8) /* that a team-mate gets it */
ROW(desperation, 3.4, "factor", 1.7, 6.8) /* 1 clears square across when hard pressed, 2 straight behind */
ROW(progress_per_daring, 9.0, "factor", 4.5, 18) /* share more for each unit */
ROW(progress_per_caution, 1.8, "factor", 0.5, 7) /* and less: even the most patient team goes forward */
ROW(header_appetite, 0.095, "factor", 0.058, 0.3) /* factor on the chance */
ROW(rehearsed_header, 1.1, "factor", 0.3, 1.2) /* in its place at a set piece, where the plan is to head for goal */
ROW(turn_cost, 0.08, "share", 0.04, 0.16) /* share of the worth, so that a carrier keeps a course */
ROW(flick_odds, 0.37, "chance", 0.18, 0.74) /* that a team-mate gets it */
ROW(worth_of_beating, 1.8, "share", 0.5, 2) /* more for a place reached by going past an opponent */
ROW(angled_appetite, 2.15, "factor", 1.2, 2.8) /* a shot across the keeper also brings rebounds and corners */
ROW(clearance_haste, 0.3, "deviation", 0, 0.6) /* of its aim, sideways for each metre ahead */
ROW(shot_fancy, 1.6, "factor", 0.3, 3) /* more at most */

/* ai/odds.c */
/* The parts of a place's worth, in expected goals. */
ROW(worth_anywhere, 0.00524, "goals", 0.002, 0.014)
ROW(worth_of_ground, 0.0316, "goals", 0.02, 0.045) /* from end to end */
ROW(worth_of_last_third, 0.059, "goals", 0.025, 0.07)
ROW(worth_of_breakaway, 0.06, "goals", 0.04, 0.16) /* with only the keeper to beat */
ROW(worth_of_shot, 0.33, "share", 0.2, 0.9) /* share of the chance of a shot from there that is added */
ROW(crowded_worth, 0.585, "share", 0.5, 0.95) /* share of a place's worth that is left with no room */
ROW(lane_threat, 0.97, "chance", 0.45, 1) /* that an opponent who can get to a pass does cut it out */
ROW(blocker_share, 0.45, "share", 0.17, 0.7) /* of a shot's chance that a player in the way seems to take */
ROW(from_the_byline, 0.125, "share", 0.1, 0.7) /* share of the chance that is left with no angle */
ROW(lane_reach, 0.6, "m", 0.3, 1.2) /* metres, without a step */
ROW(lane_doubt, 0.897, "m", 0.3, 1.2) /* metres within which it could go either way */
ROW(worth_of_byline, 0.016, "goals", 0, 0.05) /* from where a cross or a cut-back turns the defence */
ROW(crowded_shot, 0.54, "share", 0.2, 0.9) /* of a shot's worth that is left with no room */

/* ai/ball/passes.c */
/* The chance of going astray, for each metre. */
ROW(ground_pass_risk, 0.0003, "1/m", 0.00015, 0.0006)
ROW(high_ball_risk, 0.0062, "1/m", 0.004, 0.012)
ROW(placed_ball_risk, 0.0043, "1/m", 0.001, 0.008) /* a through ball, a header or a throw */
ROW(aerial_duel_odds, 0.582, "chance", 0.3, 0.65) /* that a marked team-mate wins a high ball */
ROW(cross_odds, 0.32, "chance", 0.1, 0.4) /* that one who gets to a cross wins it */
ROW(room_to_hold_up, 0.3, "share", 0, 0.6) /* more of the next, behind a high line */
ROW(over_the_top_odds, 0.53, "chance", 0.35, 0.9) /* that a ball over the defence holds up for the runner */
/* Factors on a pass's worth. */
ROW(cross_appetite, 1.13, "factor", 0.9, 2.2) /* a cross that misses its man still brings corners and loose balls */
ROW(through_ball_pace, 10, "m/s", 5.9, 11) /* m/s as it reaches the runner */
ROW(through_hope, 0.3, "s", 0.14, 0.58) /* seconds behind a defender at which a runner is still worth a ball */
ROW(line_foresight, 0.213, "s", 0.11, 0.43) /* seconds of the wind-up for which a passer allows a runner to go on */
ROW(line_misread, 1.25, "m", 0.57, 2.3) /* metres for each unit of leaning toward a team-mate */
ROW(high_balls_per_directness, 0.4, "share", 0.1, 0.8) /* more or less, at the tactic's extremes */
ROW(hopeful_balls, 5, "share", 0.5, 8) /* and more again for the most direct side */
ROW(crosses_per_width, 0.8, "share", 0.2, 1) /* share more at the tactic's extreme */
ROW(ground_kept, 0.57, "share", 0.1, 0.8) /* of the worth that a pass backward gives up */
ROW(marked_risk, 0.055, "chance", 0.05, 0.4) /* that a marked receiver loses the ball */
ROW(header_worth, 0.756, "share", 0.2, 1) /* of a chance at the feet that a ball in the air is worth */
ROW(early_cross, 0.76, "share", 0.3, 1) /* of that which is left from deep, where defenders face the ball */
ROW(through_lead, 0.9, "share", 0.55, 1) /* of a runner's top speed that a passer counts on */

/* ai/ball/plan.c */
ROW(inside_post, 1.9, "m", 0.82, 3.3) /* metres */
ROW(inside_post_from_range, 1.35, "m", 0.4, 1.6) /* where only a corner beats the keeper */
ROW(softest_arrival, 8.3, "m/s", 6, 10) /* of a ground pass */

/* ai/attack.c */
ROW(one_two_chance, 0.4, "chance", 0.1, 1) /* that a passer runs on, when one is on */
ROW(run_chance, 0.033, "chance", 0.015, 0.06) /* at each thought, when a run is on */
ROW(short_match_runs, 1.2, "factor", 0.39, 1.6) /* times as many more at the quickest tempo */
ROW(room_appeal, 0.45, "factor", 0.23, 0.9) /* for each second clear of an opponent; an open lane is worth 1 */
ROW(straying_cost, 0.025, "1/m", 0.013, 0.05) /* for each metre from the shape */
ROW(joining_urgency, 0.45, "share", 0.23, 0.9) /* of a run into the box */
ROW(support_urgency, 0.15, "share", 0.075, 0.3) /* of offering a pass */
ROW(runs_on_the_break, 2.0, "factor", 1, 4) /* factor */
ROW(runs_per_width, 1.5, "share", 0, 3) /* more overlaps, at the tactic's extreme */
ROW(runs_per_directness, 8, "share", 2, 12) /* more behind a high line, at the tactic's extreme */

/* ai/shape.c */
ROW(following, 0.16, "share", 0.1, 0.42) /* share of the way to the ball that a team's attention goes with each plan */
ROW(narrowest, 0.588, "share", 0.26, 1) /* share of its width that a defence keeps before its own goal */
ROW(line_per_tactic, 8, "m", 3, 12) /* metres */
ROW(width_per_tactic, 0.08, "share", 0.05, 0.2) /* share of the width */
ROW(amble, 0.36, "1/s", 0.15, 0.6) /* m/s for each metre to go, with no urgency */
ROW(gentlest_vigour, 0.38, "share", 0.18, 0.72) /* share of the hardest push, likewise */
/* At the quickest tempo. */
ROW(short_match_recovery, 0.1, "share", 0.075, 0.3) /* share of the urgency that is left in defence */
ROW(short_match_openness, 0.38, "share", 0.2, 0.7) /* share by which a defence is wider */
ROW(short_match_stretch, 20.0, "m", 10, 40) /* metres by which its forwards stay further up */
ROW(line_height, -4, "m", -10, 6) /* by which the back line stands higher than its knots */
ROW(front_height, -4.2, "m", -8, 4) /* and the forwards, without the ball */
ROW(front_per_tactic, 2.5, "m", 2, 8) /* by which the forwards stand higher, at the extreme of pressing */

/* ai/defence.c */
ROW(zone_radius, 15.5, "m", 5.5, 22) /* metres from a player's place within which an opponent is theirs */
ROW(mark_ball_side, 1.45, "m", 0.81, 3.2) /* metres */
ROW(line_gives, 2.13, "m", 1.1, 4.3) /* metres that a marker drops behind the line */
ROW(cover_gap, 6.5, "m", 3.2, 13) /* metres behind the ball */
/* These add up to the share of the way from the place in the shape to the opponent. */
ROW(mark_anywhere, 0.16, "share", 0.08, 0.32)
ROW(mark_near_ball, 0.45, "share", 0.1, 0.9)
ROW(mark_near_goal, 0.8, "share", 0.45, 1)
ROW(mark_striker, 0.865, "share", 0.4, 1.4)
ROW(mark_per_pressing, 0.3, "share", 0.1, 0.5)
ROW(short_match_slack, 1.2, "share", 0.42, 1.2) /* taken off at the quickest tempo */
ROW(beaten_urgency, 0.4, "share", 0.2, 0.8) /* of a player whom the ball has passed */
ROW(mark_urgency, 0.15, "share", 0.075, 0.3) /* near the ball */
ROW(press_urgency, 0.5, "share", 0, 0.5) /* more there */

/* ai/press.c */
/* Metres from the ball. */
ROW(contain_gap, 3.4, "m", 1.6, 6.2)
ROW(stand_off_gap, 8.29, "m", 2.7, 11) /* where the team does not press */
ROW(last_ditch_gap, 1.6, "m", 1, 4) /* within shooting range */
ROW(press_per_tactic, 26, "m", 10, 40)
ROW(press_pace, 8.19, "m/s", 5, 8.5) /* m/s, away from the own goal */
ROW(slide_chance, 0.1, "chance", 0.02, 0.4) /* likewise, at a carrier who is getting away */
ROW(tackle_moment, 0.6, "s", 0.4, 1) /* from the ball, within which a defender goes for it */
ROW(moment_from_dwelling, 1.5, "s", 0.6, 2) /* more against one who keeps it */
ROW(doubling_within, 2.65, "s", 1.5, 2.7) /* from the ball, within which others then join in */
ROW(press_full, -16, "m", -35, 15) /* past the halfway line, up to which a team presses in earnest */
ROW(short_match_patience, 0.65, "share", 0.2, 0.8) /* of both that goes at the quickest tempo */

/* ai/chase.c */
ROW(worth_a_try, 0.29, "s", 0.14, 0.58) /* seconds behind the opponent */
ROW(worth_a_jump, 0.6, "s", 0.3, 1.2) /* the same for a high ball */
ROW(safe_margin, 0.5, "s", 0.25, 1) /* seconds ahead of the opponent */

/* ai/keeper/save.c */
ROW(keeper_reaction_slow, 0.145, "s", 0.14, 0.55) /* seconds, with no keeping and with full */
ROW(keeper_reaction_quick, 0.06, "s", 0.05, 0.2)
ROW(short_match_delay, 0.18, "s", 0.05, 0.2) /* seconds more at the quickest tempo */
ROW(misreading, 0.0275, "share", 0.006, 0.0295) /* metres for each metre of flight, for an average professional */
ROW(screened, 0.02, "s", 0.02, 0.12) /* seconds more for each player in the line of sight */
ROW(penalty_disguise, 0.18, "rad", 0.1, 0.6) /* deviation of the keeper's reading of the way that the taker faces */

/* ai/ball/routine.c */
ROW(free_kick_shot, 0.6, "chance", 0.3, 1) /* that a free kick within it is struck at goal */
ROW(delivery_chance, 0.878, "chance", 0.4, 1) /* the rest are played short */
/* The chances of going long rather than playing out, for a mixed style. */
ROW(long_goal_kick, 0.68, "chance", 0.34, 1)
ROW(long_from_hands, 0.9, "chance", 0.23, 0.9)
ROW(long_free_kick, 0.3, "chance", 0.15, 0.6) /* from the own half */
ROW(long_throw, 0.05, "chance", 0.03, 0.4)

/* physics/dribble.c */
ROW(carry_speed_clumsy, 0.66, "share", 0.6, 0.8) /* of the sprint, with no control */
ROW(carry_speed_deft, 0.86, "share", 0.8, 0.93) /* and with full */
ROW(touch_turn, 3.6, "m/s", 2.5, 4.5) /* by which one touch can change the run */
ROW(touch_error, 0.05, "share", 0.02, 0.1) /* deviation, of the speed and its change */
ROW(touch_jostled, 1.2, "share", 0.5, 2) /* more, for a sprinter with an opponent at the shoulder */
ROW(sprint_knock, 1.7, "m/s", 1.2, 3) /* by which the ball outruns a sprinter at first */

/* ai/station.c */
ROW(joining, 1.3, "factor", 0.8, 1.6) /* on how far players go forward near goal */
ROW(mentality_push, 0.2, "share", 0.1, 0.25) /* of the team's length, at the tactic's extreme */
