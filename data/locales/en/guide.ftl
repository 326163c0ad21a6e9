### How to play. Each page has a title, a .rule, and then one attribute for each step of its example.
### At a table that plays in teams, .teams stands in for .rule.
### $card is the card that is played, and $target the card that it covers. $trump is a suit symbol.

command-durak-rules = Learn how to play, by the rules of the table in this channel

# Above a list of this table's house rules, in the words of House rules.
guide-house = At this table
guide-example = For example, with { $trump } as trumps
guide-page = Page { $page } of { $pages }
guide-back = Back
guide-next = Next

# $turned is the card that lies face up under the deck.
guide-goal = The goal
    .rule =
        Get rid of your cards. The last player still holding cards is the **fool**.
        Everyone gets six, and the rest are the **deck**. The face-up card under it, here { $turned }, sets the **trump** suit.
        In each **bout**, one player attacks the next, who must beat every card or take them all.
    .lead = The attacker starts with any card: { $card }
    .teams =
        Get rid of your **team's** cards. Partners sit in every other seat, and cannot see each other's hands. The team still holding cards are the **fools**.
        Everyone gets six, and the rest are the **deck**. The face-up card under it, here { $turned }, sets the **trump** suit.
        In each **bout**, one player attacks the next opponent, who must beat every card or take them all.

# $marked is a trump as a hand shows it, with a star.
guide-beating = What beats what
    .rule =
        Beat a card with a **higher card of the same suit**. Ace is high.
        A **trump** beats any card of another suit, and only a higher trump beats it.
        In your hand, trumps come last and have a star, like { $marked }. The cards you can play are green.
    .attack = The attack is { $card }
    .other-suit = { $card } does not beat it: wrong suit
    .higher = { $card } beats { $target }: it is higher
    .again = The next attack is { $card }
    .trump = { $card } beats { $target }: it is a trump

guide-throwing = Throwing in
    .rule =
        You can add a card of the **same rank as any on the table**, and the defender must beat that too. If you do not want to, pass.
        Once every card is beaten and nobody adds more, the cards are discarded and the defender attacks next.
    .lead = The attacker leads { $card }
    .cover = The defender beats it with { $card }
    .other-rank = { $card } cannot be added: no ace is on the table
    .third = The next player throws in { $card }
    .no-third = Another player cannot add { $card }
    .attacker = The attacker throws in { $card }
    .teams =
        When your team attacks, you can add a card of the **same rank as any on the table**, and the defender must beat that too. Nobody throws in against a partner.
        Once every card is beaten and nobody adds more, the cards are discarded and the defender attacks next.
    .partner = The attacker's partner throws in { $card }
    .own-team = The defender's partner cannot add { $card }

guide-taking = Taking
    .rule =
        If you cannot beat a card, or do not want to, **take**. You pick up everything on the table, including the cards you played, and miss your turn to attack.
    .lead = The attacker leads { $card }
    .take = The defender has nothing higher, and takes
    .more = The attacker adds { $card }, which is picked up too
    .no-more = It is too late to add { $card }

# .off is shown in place of the rule and the example when the table has no transfers.
guide-transferring = Transferring
    .rule =
        If you have not beaten a card yet, you can add one of the **same rank as the attack**. The next player must then beat them all, or transfer again.
        You cannot transfer more cards than that player has, or than the limit for a bout.
    .off =
        This table has **no transfers**: the defender must beat the attack or take it.
        With transfers, a defender can add a card of the same rank and pass the whole attack to the next player. The host can turn that on in House rules.
    .lead = The attacker leads { $card }
    .transfer = The defender adds { $card }, and the next player must beat both
    .teams =
        If you have not beaten a card yet, you can add one of the **same rank as the attack**. Your next opponent must then beat them all, or transfer again, and your team gets to throw in.
        You cannot transfer more cards than that opponent has, or than the limit for a bout.
    .show = That player shows the trump { $card } and keeps it, and both cards move on

guide-end = The end
    .rule =
        After each bout, everyone draws back up to six cards. The first attacker draws first, and the defender last.
        Once the deck is empty, a player with no cards is out and safe. The last one holding cards is the **fool**. If the last players run out together, it is a draw.
    .last = The deck is empty, and the attacker plays their last card, { $card }
    .cover = The defender beats it with { $card } but still has cards, and is the fool
    .teams =
        After each bout, everyone draws back up to six cards. The first attacker draws first, and the defender last.
        Once the deck is empty, a player with no cards is out, and their team plays on. When a whole team is out, everyone on the other team is a **fool**, even those who were already out. If both teams run out together, it is a draw.
    .team-last = The deck is empty and both partners are out. The attacker plays their last card, { $card }
    .team-cover = The defender beats it with { $card } but still has cards, so that whole team are the fools
