### Why a grey card cannot be played just now. A name may be anyone's, of any gender.

why-playable = { $card } can be played now. Tap it again.
why-not-your-lead = Wait for { $attacker } to attack first.
why-taken = You are taking, so you cannot play any more cards this bout.
why-all-covered = There is nothing to beat right now.
# $attacks is one card, or several joined by list-or.
why-does-not-beat = { $card } does not beat { $attacks }.
why-no-first-transfer = { $card } does not beat { $attacks }, and nobody may transfer in the first bout.
why-too-late-to-transfer = { $card } does not beat { $attacks }, and you cannot transfer once you have beaten a card.
why-no-room-to-transfer = { $card } does not beat { $attacks }, and the next player has too few cards for you to transfer.
why-partner-defends = { $defender } is your partner. Only the other team throws in.
why-only-neighbours = Only the defender’s neighbours throw in at this table.
why-only-the-attacker = Only the attacker throws in at this table.
why-bout-full =
    { $limit ->
        [one] No more cards fit: the limit for this bout is one attack.
       *[other] No more cards fit: the limit for this bout is { $limit } attacks.
    }
# $ranks is one rank-plural, or several joined by list-and.
why-other-rank = Only { $ranks } can be thrown in.
why-passed = You passed. You can throw in again if a new rank is played or the defender takes.
why-one-at-a-time = One card at a time: wait for { $defender } to play.
why-not-answered = You can throw it in once { $defender } beats a card or takes.
why-attacker-first = Only one more card fits, and { $attacker } gets three seconds to play it first.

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
