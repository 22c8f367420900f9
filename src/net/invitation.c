#include "net/invitation.h"

#include <grp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SEPARATORS ", "

static bool add_account(struct invitation *invitation, uid_t account, struct error *error)
{
	if (invitation->account_count == INVITED_ACCOUNTS_MAX)
		return error_set(error, "at most %d accounts can be invited", INVITED_ACCOUNTS_MAX);
	invitation->accounts[invitation->account_count++] = account;
	return true;
}

/* Members are listed too, since only Linux tells all of a peer's groups. */
static bool add_group(struct invitation *invitation, const char *name, struct error *error)
{
	const struct group *group = getgrnam(name);
	uid_t account;

	if (!group)
		return error_set(error, "there is no group \"%s\" on this machine", name);
	if (invitation->group_count == INVITED_GROUPS_MAX)
		return error_set(error, "at most %d groups can be invited", INVITED_GROUPS_MAX);
	invitation->groups[invitation->group_count++] = group->gr_gid;
	for (char *const *member = group->gr_mem; *member; member++)
		if (account_find(*member, &account) && !add_account(invitation, account, error))
			return false;
	return true;
}

static bool add(struct invitation *invitation, const char *name, struct error *error)
{
	uid_t account;

	if (name[0] == '@')
		return add_group(invitation, name + 1, error);
	if (account_find(name, &account))
		return add_account(invitation, account, error);
	if (getgrnam(name))
		return error_set(error, "\"%s\" is a group: invite \"@%s\"", name, name);
	return error_set(error, "there is no account \"%s\" on this machine", name);
}

bool invitation_parse(struct invitation *invitation, const char *text, struct error *error)
{
	*invitation = (struct invitation){0};
	for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
		const size_t length = strcspn(text, SEPARATORS);
		char name[ACCOUNT_NAME_SIZE];

		if (snprintf(name, sizeof name, "%.*s", (int)length, text) >= (int)sizeof name)
			return error_set(error, "\"%s...\" is too long for a name", name);
		if (!add(invitation, name, error))
			return false;
		text += length;
	}
	return true;
}

bool invitation_admits(const struct invitation *invitation, const struct credentials *credentials)
{
	for (int i = 0; i < invitation->account_count; i++)
		if (invitation->accounts[i] == credentials->account)
			return true;
	for (int i = 0; i < invitation->group_count; i++)
		for (int held = 0; held < credentials->group_count; held++)
			if (invitation->groups[i] == credentials->groups[held])
				return true;
	return credentials->account == geteuid();
}
