/* What a host and its guests do about those who do not behave, and about its limits. */
#include <sys/socket.h>
#include <unistd.h>

#include "model/pitch.h"
#include "support/party.h"
#include "support/test.h"
#include "util/rng.h"

static struct party party;
static struct guest *host;

static int start(void **state)
{
	(void)state;
	party_start(&party, HOSTING_WATCH, 5);
	host = party.guests[0];
	party_kick_off(&party);
	return 0;
}

static int end(void **state)
{
	(void)state;
	party_end(&party);
	return 0;
}

static void send_bytes(struct guest *guest, const uint8_t *bytes, size_t size)
{
	wire_put(&guest->wire, bytes, size);
	wire_flush(&guest->wire);
}

static void assert_keeps_time(void)
{
	const int before = host->frame.tick;

	party_pass(&party, 0.5);
	assert_true(host->frame.tick - before >= TICK_RATE / 2 - 1);
}

TEST(an_account_needs_an_invitation)
{
	assert_false(party_join(&party, geteuid(), PURPOSE_WATCH, NULL)->gone);
	assert_false(party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL)->gone);
	for (enum purpose purpose = PURPOSE_ASK; purpose <= PURPOSE_PLAY; purpose++) {
		const struct guest *stranger = party_join(&party, FRIEND_ACCOUNT - 1, purpose, NULL);

		assert_contains(stranger->farewell.text, "not invited");
		assert_string_equal(stranger->room.teams[HOME], "");
	}
}

TEST(another_version_is_told_so_in_bytes_that_never_change)
{
	static const uint8_t hello[] = {'h', 9, 0, 't', 'y', 'f', 'c', 77, 0, 0xff, 0xff, 0xff};
	static const uint8_t farewell[] = {'x', 4, 0, 0x05, 0xdc, 0xde, 0x00};
	struct guest *newer = party_connect(&party, FRIEND_ACCOUNT);
	const struct packet packet = packet_at(farewell);
	union message_body body;

	send_bytes(newer, hello, sizeof hello);
	party_pass(&party, 0.1);
	assert_int_equal(newer->farewell.reason, FAREWELL_VERSION);
	assert_contains(newer->farewell.text, "and yours version 77");
	assert_true(message_unpack(&packet, &body));
	assert_int_equal(body.farewell.reason, FAREWELL_VERSION);
	assert_string_equal(body.farewell.text, "no");
}

TEST(a_spectator_commands_nothing)
{
	const union message_body bodies[] = {{.pad.fired = BUTTON_SHOOT},
	                                     {.stance = {true, true, true, false}},
	                                     {.order.kind = TEAM_TACTICS}};
	const enum message_kind kinds[] = {MESSAGE_PAD, MESSAGE_STANCE, MESSAGE_ORDER};

	for (int i = 0; i < 3; i++) {
		struct guest *spectator = party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL);

		guest_send(spectator, kinds[i], &bodies[i]);
		assert_keeps_time();
		assert_contains(spectator->farewell.text, "could not make sense");
	}
	assert_int_equal(host->room.spectators, 0);
}

TEST(garbage_ends_only_its_own_connection)
{
	struct rng rng = rng_seeded(8);
	uint8_t garbage[PACKET_MAX];

	for (int round = 0; round < 40; round++) {
		struct guest *sender = round % 2 ? party_connect(&party, FRIEND_ACCOUNT)
		                                 : party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL);

		for (size_t i = 0; i < sizeof garbage; i++)
			garbage[i] = (uint8_t)rng_below(&rng, 256);
		send_bytes(sender, garbage, sizeof garbage);
		assert_keeps_time();
		assert_true(sender->gone);
	}
}

TEST(a_flood_is_heard_a_little_at_a_time)
{
	uint8_t request[SMALL_MESSAGE_MAX];
	const size_t size = message_pack(request, MESSAGE_SHEET, NULL);

	for (int i = 0; i < 200; i++)
		wire_put(&host->wire, request, size);
	wire_flush(&host->wire);
	party_pass(&party, 0.1);
	assert_in_range(host->verdict.request, 1, 20);
	party_pass(&party, 4);
	assert_int_equal(host->verdict.request, 200);
}

TEST(silent_connections_make_way_and_time_out)
{
	const struct guest *first = party_connect(&party, FRIEND_ACCOUNT), *last = first;

	for (int i = 0; i < 100; i++)
		last = party_connect(&party, FRIEND_ACCOUNT);
	assert_false(party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL)->gone);
	assert_contains(first->farewell.text, "too busy");
	assert_false(last->gone);
	party_pass(&party, 11);
	assert_contains(last->farewell.text, "no hello");
}

TEST(one_spectator_too_many_is_refused_politely)
{
	for (int i = 0; i < SPECTATORS_MAX; i++)
		assert_false(party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL)->gone);
	assert_contains(party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL)->farewell.text,
	                "sorry, all 200 places");
	guest_close(party.guests[1], true);
	party_pass(&party, 0.1);
	assert_false(party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL)->gone);
}

TEST(guests_are_told_when_the_host_leaves)
{
	struct guest *spectator = party_join(&party, FRIEND_ACCOUNT, PURPOSE_WATCH, NULL);

	guest_close(host, true);
	host_await(party.host, 0);
	assert_false(host_attend(party.host, party.now));
	host_close(party.host);
	party.host = NULL;
	while (guest_hear(spectator) != NEWS_NONE)
		continue;
	assert_string_equal(spectator->farewell.text, "the host has left");
}

TEST(a_hosts_words_cannot_steer_the_terminal)
{
	struct guest guest;
	uint8_t packet[SMALL_MESSAGE_MAX];
	const size_t size =
		message_pack(packet, MESSAGE_FAREWELL, &(struct farewell){FAREWELL_OTHER, "\033[2Jbye"});
	int ends[2];

	assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
	assert_int_equal(write(ends[1], packet, size), size);
	guest_open(&guest, ends[0]);
	assert_false(guest_await_welcome(&guest));
	assert_string_equal(guest.farewell.text, "?[2Jbye");
	guest_close(&guest, false);
	close(ends[1]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(an_account_needs_an_invitation, start, end),
		cmocka_unit_test_setup_teardown(another_version_is_told_so_in_bytes_that_never_change, start,
	                                        end),
		cmocka_unit_test_setup_teardown(a_spectator_commands_nothing, start, end),
		cmocka_unit_test_setup_teardown(garbage_ends_only_its_own_connection, start, end),
		cmocka_unit_test_setup_teardown(a_flood_is_heard_a_little_at_a_time, start, end),
		cmocka_unit_test_setup_teardown(silent_connections_make_way_and_time_out, start, end),
		cmocka_unit_test_setup_teardown(one_spectator_too_many_is_refused_politely, start, end),
		cmocka_unit_test_setup_teardown(guests_are_told_when_the_host_leaves, start, end),
		cmocka_unit_test(a_hosts_words_cannot_steer_the_terminal),
	};

	test_scratch("");
	return cmocka_run_group_tests(tests, NULL, NULL);
}
