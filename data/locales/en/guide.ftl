### The rules on one page. At a table that plays in teams, .teams stands in for its paragraph.

command-durak-rules = Learn to play in two minutes, or look up the rules

guide-title = How to play
# Above a list of this table's house rules, in the words of House rules.
guide-house = At this table

guide-goal = Get rid of your cards. In each **bout** one player attacks the next, who must beat every card or take them all.
    .teams = Get rid of your **team's** cards. Partners sit in every other seat. In each **bout** one player attacks the next opponent, who must beat every card or take them all.
guide-beating = **Beat** a card with a higher one of its suit. From low to high: **{ $ranks }** (jack, queen, king, ace). A **trump** ★ beats any other suit. The card under the deck shows which suit that is.
guide-throwing = **Throw in** any rank that is on the table, or pass. A defender who beats everything attacks next.
    .teams = **Throw in** any rank that is on the table, but never against a partner. A defender who beats everything attacks next.
guide-taking = **Take**, and you pick up all the cards on the table and miss your turn to attack.
guide-transferring = **Transfer** before you beat a card: add one of the attack's rank, and the next player must beat them all. They must hold enough cards, and the bout's limit still counts.
    .teams = **Transfer** before you beat a card: add one of the attack's rank, and your next opponent must beat them all. They must hold enough cards, and the bout's limit still counts.
guide-end = After a bout, everyone draws up to six while the deck lasts. Then the last player holding cards is the **fool**. Running out together is a draw.
    .teams = After a bout, everyone draws up to six while the deck lasts. Once a whole team is out, everyone on the other is a **fool**. Running out together is a draw.
