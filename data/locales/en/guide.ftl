### The rules on two pages. At a table that plays in teams, .teams stands in for its paragraph.

command-durak-rules = Learn to play in two minutes, or look up the rules

guide-title = How to play
# Each heading is also the button that opens its page. This one lists the house rules, in the words of House rules.
guide-house = At this table

guide-goal = Get rid of your cards. In each **bout** one player attacks the next, who beats every card or takes them all.
    .teams = Get rid of your **team's** cards. Partners sit in every other seat. In each **bout** one player attacks the next opponent, who beats every card or takes them all.
guide-beating = **Beat** a card with a higher one of its suit. From low to high: **{ $ranks }** (jack, queen, king, ace). A **trump** ★ beats any other suit. The card under the deck sets it.
guide-throwing = **Throw in** any rank that is on the table, or pass. A defender who beats everything attacks next.
    .teams = **Throw in** any rank that is on the table, but never against a partner. A defender who beats everything attacks next.
guide-taking = **Take**, and you pick up the table's cards and miss your attack.
guide-transferring = **Transfer** before you beat a card: add one of the attack's rank, and the next player must beat them all. They must hold enough cards, and the bout's limit still counts.
    .teams = **Transfer** before you beat a card: add one of the attack's rank, and your next opponent must beat them all. They must hold enough cards, and the bout's limit still counts.
guide-end = Hands refill to six after a bout, while the deck lasts. The last one holding cards is the **fool**. If nobody is, it is a draw.
    .teams = Hands refill to six after a bout, while the deck lasts. Once a whole team is out, the others are **fools**. Both out at once is a draw.
