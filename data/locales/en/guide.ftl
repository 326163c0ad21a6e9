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

# $turned is the card that lies face up under the stock.
guide-goal = The goal
    .rule =
        Get rid of your cards. The last player who holds any is the **fool**.
        Everyone is dealt six, and the rest are the **stock**. The card under it, here { $turned }, names **trumps**.
        In each **bout**, one player attacks the next, who must beat every card or take them all.
    .lead = The attacker leads any card: { $card }
    .teams =
        Get rid of your **team's** cards. Every other seat is a partner, but you cannot see each other's hands. The team left holding any are the **fools**.
        Everyone is dealt six, and the rest are the **stock**. The card under it, here { $turned }, names **trumps**.
        In each **bout**, one player attacks the next opponent, who must beat every card or take them all.

# $marked is a trump as a hand shows it, with a star.
guide-beating = What beats what
    .rule =
        Cover an attack with a **higher card of its suit**. Ace is high.
        A **trump** beats any card of another suit, and only a higher trump beats it.
        In your hand, trumps come last and have a star, like { $marked }. The cards that you can play are green.
    .attack = The attack is { $card }
    .other-suit = { $card } does not beat it: wrong suit
    .higher = { $card } beats { $target }: it is higher
    .again = The next attack is { $card }
    .trump = { $card } beats { $target }: it is a trump

guide-throwing = Throwing in
    .rule =
        You may add a card of **any rank that is on the table**, and the defender must beat that too. If you would rather not, pass.
        When all is covered and nobody adds more, the cards are discarded and the defender attacks next.
    .lead = The attacker leads { $card }
    .cover = The defender covers it with { $card }
    .other-rank = { $card } cannot be added: no ace is on the table
    .third = The next player throws in { $card }
    .no-third = Another player cannot add { $card }
    .attacker = The attacker throws in { $card }
    .teams =
        When your team attacks, you may add a card of **any rank that is on the table**, and the defender must beat that too. Nobody throws in against a partner.
        When all is covered and nobody adds more, the cards are discarded and the defender attacks next.
    .partner = The attacker's partner throws in { $card }
    .own-team = The defender's partner cannot add { $card }

guide-taking = Taking
    .rule =
        If you cannot beat a card, or would rather not, **take**. You pick up everything on the table, your own covers too, and miss your turn to attack.
    .lead = The attacker leads { $card }
    .take = The defender has nothing higher, and takes
    .more = The attacker adds { $card }, which is picked up too
    .no-more = It is too late to add { $card }

# .off is shown in place of the rule and the example when the table has no transfers.
guide-transferring = Transferring
    .rule =
        Until you have covered a card, you may add one of the **attack's rank**. The next player must then beat them all, or transfer again.
        You cannot transfer more cards than that player holds, or than a bout allows.
    .off =
        This table has **no transfers**: the defender must beat the attack or take it.
        In the Transfer game, a defender may add a card of the attack's rank and pass it all on to the next player. The host can turn that on in House rules.
    .lead = The attacker leads { $card }
    .transfer = The defender adds { $card }, and the next player must beat both
    .teams =
        Until you have covered a card, you may add one of the **attack's rank**. Your next opponent must then beat them all, or transfer again, and it is your team that throws in.
        You cannot transfer more cards than that opponent holds, or than a bout allows.
    .show = That player shows the trump { $card } and keeps it, and both cards move on

guide-end = The end
    .rule =
        After each bout everyone draws up to six cards: whoever led first, and the defender last.
        Once the stock is gone, a player with no cards is out, and safe. The last one holding cards is the **fool**. If the last cards run out together, it is a draw.
    .last = The stock is gone, and the attacker plays a last card, { $card }
    .cover = The defender covers it with { $card } but still holds cards, and is the fool
    .teams =
        After each bout everyone draws up to six cards: whoever led first, and the defender last.
        Once the stock is gone, a player with no cards is out, and their team plays on. When a whole team is out, the others are all **fools**, even one who had gone out. If the last cards run out together, it is a draw.
    .team-last = The stock is gone and both partners are out. The attacker plays a last card, { $card }
    .team-cover = The defender covers it with { $card } but still holds cards, so that whole team are the fools
