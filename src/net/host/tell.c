/* Bringing each peer up to date. A slow one misses frames, but never an event. */
#include <stdio.h>
#include <string.h>

#include "net/host/state.h"

enum { EVENT_BYTES_AT_ONCE = 8192 };

_Static_assert((int)FRAME_PACKET_MAX <= (int)SMALL_MESSAGE_MAX, "a frame fits a notice");
_Static_assert(PACKET_MAX + EVENT_BYTES_AT_ONCE + 8 * SMALL_MESSAGE_MAX <= WIRE_OUTBOX_SIZE,
               "one of everything fits an outbox");

static void post(struct notice *notice, enum message_kind kind, const void *body)
{
	uint8_t bytes[SMALL_MESSAGE_MAX];
	const size_t size = message_pack(bytes, kind, body);

	if (size == notice->size && memcmp(bytes, notice->bytes, size) == 0)
		return;
	memcpy(notice->bytes, bytes, size);
	notice->size = size;
	notice->serial++;
}

void host_post_room(struct host *host)
{
	post(&host->room_notice, MESSAGE_ROOM, &host->room);
}

void host_film(struct host *host, int which, bool key)
{
	struct stream *stream = &host->streams[which];
	struct frame frame;

	game_frame(&host->game, &frame);
	stream->frame.size =
		frame_pack(&stream->codec, stream->frame.bytes, &frame, key || stream->wants_key);
	stream->frame.serial++;
	stream->wants_key = false;
	stream->event_end = host->event_end;
}

static void tell_notice(struct peer *peer, const struct notice *notice, int *told)
{
	if (*told != notice->serial)
		wire_put(&peer->wire, notice->bytes, notice->size);
	*told = notice->serial;
}

/* False while there are more. */
static bool tell_events(const struct host *host, struct peer *peer, size_t end)
{
	const size_t start = peer->events_told;

	while (peer->events_told < end && peer->events_told - start < EVENT_BYTES_AT_ONCE)
		peer->events_told += packet_size(host->events + peer->events_told);
	wire_put(&peer->wire, host->events + start, peer->events_told - start);
	return peer->events_told == end;
}

static void tell_play(struct host *host, struct peer *peer)
{
	struct stream *stream = &host->streams[peer->seat == NOBODY ? STREAM_SPECTATORS : STREAM_PLAYERS];
	const struct notice *frame = &stream->frame;

	peer->lacks_more = !tell_events(host, peer, stream->event_end);
	if (peer->lacks_more || peer->frame_told == frame->serial)
		return;
	if (frame->bytes[0] == PACKET_KEYFRAME || peer->frame_told == frame->serial - 1)
		tell_notice(peer, frame, &peer->frame_told);
	else
		stream->wants_key = true;
}

static void tell_seat(struct host *host, struct peer *peer)
{
	struct chair *chair = &host->chairs[peer->seat];
	struct seat_view view = {
		.side = host->room.sitters[peer->seat].side, .body = NOBODY, .receiver = NOBODY};

	if (chair->in_game)
		game_seat_view(&host->game, peer->seat, &view);
	post(&chair->view, MESSAGE_SEAT, &view);
	tell_notice(peer, &chair->view, &chair->view_told);
}

static void tell_verdict(const struct host *host, struct peer *peer)
{
	const int side = host->room.sitters[peer->seat].side == AWAY;
	struct verdict verdict = {
		.request = peer->requests,
		.sheet = host->room.playing ? game_situation(&host->game).sheets[side]
	                                    : host_planned_sheet(host, side),
	};

	snprintf(verdict.refusal, sizeof verdict.refusal, "%s", peer->refusal ? peer->refusal : "");
	wire_put_message(&peer->wire, MESSAGE_VERDICT, &verdict);
	peer->verdict_owed = false;
}

static void tell_news(struct host *host, struct peer *peer)
{
	const struct room *room = &host->room;

	if (peer->plan_told != host->plan_serial)
		wire_put(&peer->wire, host->plan, host->plan_size);
	peer->plan_told = host->plan_serial;
	tell_notice(peer, &host->room_notice, &peer->room_told);
	if (room->playing && peer->kick_off_told != room->kick_offs) {
		wire_put_message(&peer->wire, MESSAGE_KICK_OFF, NULL);
		peer->kick_off_told = room->kick_offs;
		peer->events_told = 0;
		peer->frame_told = NOBODY;
	}
	if (room->playing && peer->seat != NOBODY)
		tell_seat(host, peer);
	peer->lacks_more = false;
	if (peer->kick_off_told > 0 && peer->kick_off_told == room->kick_offs)
		tell_play(host, peer);
	if (peer->verdict_owed)
		tell_verdict(host, peer);
}

void host_tell(struct host *host, struct peer *peer)
{
	const bool welcome_only = peer->plan_told == 0;

	if (peer->stirred & POLLOUT)
		wire_flush(&peer->wire);
	peer->stirred = 0;
	if (peer->wire.unsent > 0 && !welcome_only)
		return;
	tell_news(host, peer);
	wire_flush(&peer->wire);
}
