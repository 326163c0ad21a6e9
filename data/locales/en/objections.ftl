### Why a grey card cannot be played just now. A name may be anyone's, of any gender.

why-playable = { $card } can be played now. Tap it again.
why-not-your-lead = { $attacker } leads this bout.
why-taken = You are taking, so you play nothing more in this bout.
why-all-covered = There is nothing to beat just now.
# $attacks is one card, or several joined by list-or.
why-does-not-beat = { $card } does not beat { $attacks }.
why-no-first-transfer = { $card } does not beat { $attacks }, and nobody may transfer in the first bout.
why-too-late-to-transfer = { $card } does not beat { $attacks }, and after covering a card you cannot transfer.
why-no-room-to-transfer = { $card } does not beat { $attacks }, and the next player holds too few cards for a transfer.
why-partner-defends = { $defender } is your partner. Only the other team throws in.
why-only-neighbours = Only the defender’s neighbours throw in at this table.
why-only-the-attacker = Only the attacker throws in at this table.
why-bout-full =
    { $limit ->
        [one] This bout is full: it holds one attack.
       *[other] This bout is full: it holds { $limit } attacks.
    }
# $ranks is one rank-plural, or several joined by list-and.
why-other-rank = Only { $ranks } can be thrown in.
why-passed = You have passed. You may throw in again if a new rank appears or the defender takes.
why-one-at-a-time = One card at a time: { $defender } must answer first.
why-not-answered = You may throw it in once { $defender } has covered a card or taken.
why-attacker-first = { $attacker } has three seconds to fill the last place. Then you may.

list-and = { $most } and { $last }
list-or = { $most } or { $last }
rank-plural =
    { $rank ->
        [11] jacks
        [12] queens
        [13] kings
        [14] aces
       *[other] { $rank }s
    }
