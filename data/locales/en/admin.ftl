### /durak-admin. For the limits on commands, see commands.ftl. Text in `backticks` is a command: leave it as it is.

command-durak-admin = Set up Durak on this server
command-durak-admin-settings = Show this server's settings
command-durak-admin-rules = Choose the house rules and pace that new tables start with
command-durak-admin-language = Choose the language for tables and leaderboards
command-durak-admin-time-zone = Choose the time zone that decides when weeks and months start
command-durak-admin-time-zone-zone = Type a city or an offset, such as Berlin, New York or UTC+3
    .name = zone
command-durak-admin-channels = Choose the channels where tables are allowed
command-durak-admin-threads = Give each game a thread, so that one channel can run many tables
command-durak-admin-threads-choice = Whether each game gets a thread
    .name = choice
command-durak-admin-threads-choice-on = On
command-durak-admin-threads-choice-off = Off
command-durak-admin-fool-role = Choose a role for the latest fool to wear
command-durak-admin-fool-role-role = A role with no permissions. Leave this empty to see the current one, or to turn it off
    .name = role
command-durak-admin-season = Start a new season. Past seasons stay on the leaderboard
command-durak-admin-void = Take a game off the leaderboards. You can restore it later
command-durak-admin-void-game = The game's number, shown under its result. Leave this empty to pick a recent game
    .name = game
command-durak-admin-restore = Put a voided game back on the leaderboards
command-durak-admin-restore-game = The game's number. Leave this empty to pick from the voided games
    .name = game
command-durak-admin-export = Get this server's results as a CSV file
command-durak-admin-log = Show who changed what

## Each setting's name, and what it is for.

admin-settings = Durak on this server
admin-on = On
admin-off = Off
admin-rules = Default house rules
    .meaning = New tables start with these. A host can change them in the lobby.
admin-language = Language
    .meaning = For tables and leaderboards. Everyone sees private messages in their own language.
# .meaning is at most 100 characters long.
admin-automatic = Automatic
    .meaning = The server's language if it is a Community, or else the language of whoever used the command
admin-time-zone = Time zone
admin-channels = Channels
    .meaning = People can start tables only in these channels and their threads. Choose none to allow every channel.
    .prompt = Choose channels…
    .clear = Allow anywhere
admin-anywhere = Anywhere
admin-threads = A thread for each game
    .not-here = In this channel I still need View Channel, Create Public Threads and Send Messages in Threads.
admin-fool-role = Fool role
    .meaning = The latest fool wears it. Solo games against the computer do not count.
    .none = No role is set. Make a role with no permissions, then choose it with `/durak-admin fool-role`.
    .clear = Turn off
    .stuck = I cannot give this role out. { $why }

## Why a role cannot be the fool's. Use Discord's own names for permissions and menus.

role-fault-deleted = The role has been deleted.
role-fault-reserved = Discord or an integration decides who has it. Make a new role for the fool.
role-fault-has-permissions = It has permissions, so anyone could get them by losing. Clear them in Server Settings → Roles.
role-fault-opens-channels = It has permissions in a channel, so anyone could get them by losing. Remove it from that channel's permissions.
role-fault-admin-cannot-manage = You need Manage Roles to choose it.
role-fault-above-admin = You can only choose a role that is below your own highest role.
role-fault-bot-cannot-manage = I need Manage Roles, which my invite does not ask for. Turn it on for my role in Server Settings → Roles.
role-fault-above-bot = It is not below my highest role. Drag it under mine in Server Settings → Roles.

# $reason is Discord's own, in English.
role-refused = Discord refused to move the fool role. I will keep trying. It said: { $reason }
role-waiting = Discord has not moved the fool role yet. I will keep trying.
role-not-taken-back = I still need to take { $role } back from an earlier fool. { $why }
role-hidden-channels =
    { $count ->
        [one] I cannot see { $count } channel, so I cannot tell whether the role gives access to it. Check its permissions yourself.
       *[other] I cannot see { $count } channels, so I cannot tell whether the role gives access to them. Check their permissions yourself.
    }

## What a change did, both as its answer and in the log.

admin-unchanged = It was already set that way, so nothing changed.
# $option and $value are from House rules, such as "Pace" and "Quick pace".
changed-setup = New tables · { $option }: **{ $value }**
changed-language = New tables and leaderboards are now in { $value }.
    .off = The language is now automatic.
changed-time-zone = Days, weeks and months now begin at midnight in { $value }.
changed-channels = Tables are now allowed only in { $value }.
    .off = Tables are now allowed anywhere.
changed-channel-gone = An allowed channel was deleted.
changed-threads = Each new game now gets a thread.
    .off = New games now stay in their channel.
changed-fool-role = The latest fool now wears { $value }.
    .off = The fool no longer wears a role.
changed-season = Season { $season } has begun.
changed-void = Game { $game } is void.
changed-restore = Game { $game } is restored.

admin-log = Log of changes
    .empty = Nothing has been changed yet.
    .newer = Newer
    .older = Older
# In place of the name of someone who has erased their data.
erased-member = Anonymous

## Seasons and games

admin-season = Season
    .ask = End season { $current } and start season { $following }? The new season starts from zero, and you can still see the old one in `/durak leaderboard`. I will announce its champion and its fool, if it has any, in the home channel, or here if there is none. This cannot be undone.
    .confirm = Start season { $following }
    .already = Season { $season } has already begun. Nothing changed.
admin-cancel = Cancel
    .done = Nothing changed.
admin-void = Void a game
    .meaning = The game stops counting, and you can restore it later. For an older game, type its number in the command.
    .empty = There is no game to void.
    .already = Game { $game } is already void.
admin-restore = Restore a game
    .meaning = It counts again, as if it had never been voided.
    .empty = There are no voided games.
    .already = Game { $game } is not void.
admin-conceded = conceded in bout { $bout }
admin-pick-game = Pick a game…
admin-counts-follow = The counts are updated. Skill and streaks will catch up in a moment.
admin-undo = Undo
admin-export =
    { $count ->
        [one] { $count } game, with times in { $zone }.
       *[other] { $count } games, with times in { $zone }.
    }
    .part = File { $part } of { $parts }.

refusal-not-admin = That needs the Manage Server permission. Ask an admin.
refusal-no-such-game = Game { $game } is not on this server's leaderboards. Use the command without a number to pick from a list.
refusal-no-such-zone = I do not know that time zone. Type the nearest capital or large city in English, such as Berlin, and pick from the list. Or type an offset from UTC-12 to UTC+14, such as UTC+3 or UTC+5:30. An offset does not follow summer time.
refusal-no-results = No game has finished on this server yet. `/durak start` opens a table.
# $why is one of the role-fault messages.
refusal-unfit-role = { $role } cannot be the fool role. { $why }
permission-attach-files = Attach Files
