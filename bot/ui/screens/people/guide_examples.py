"""The guide's examples. Hearts are trumps, seat 0 attacks seat 1, and every card is in the smallest deck."""

from typing import NamedTuple

from bot.engine import Card, Deal, Game, Move, Rules, Throwers

TURNED = Card.parse("Qh")
_STOCK = "Kd Kc Qd Qc 10d 10c Qh"


class ExampleMove(NamedTuple):
    """One move of an example. Its text is the attribute `name` of its page's message."""

    name: str
    move: Move
    allowed: bool = True  # otherwise it shows what may not be done


class Example(NamedTuple):
    """A position, and the moves that a page shows from it."""

    hands: tuple[str, ...]
    steps: tuple[ExampleMove, ...]
    stock: str = _STOCK

    def start(self, rules: Rules) -> Game:
        hands = tuple(frozenset(map(Card.parse, hand.split())) for hand in self.hands)
        stock = tuple(map(Card.parse, self.stock.split()))
        game = Game.start(rules, Deal(len(hands), (TURNED,), 0))._replace(hands=hands, stock=stock).led_by(0)
        return game._replace(bout=game.bout._replace(number=2))  # some tables allow no transfer in the first bout

    def played(self, rules: Rules) -> Game:
        game = self.start(rules)
        for step in self.steps:
            game = game.play(step.move) if step.allowed else game
        return game


def examples(rules: Rules) -> dict[str, Example]:
    """Return each page's example. A rule that is off has none."""
    others, more = rules.throwers is not Throwers.ATTACKER, rules.throw_after_take
    third = ("partner" if rules.teams else "third") if others else "no-third"
    last, lost = ("team-last", "team-cover") if rules.teams else ("last", "cover")
    made = {
        "goal": Example(("9c As", "Jc 10h"), (_move("lead", "0 attack 9c"),)),
        "beating": Example(
            ("9c As Js", "Ac Ad 10h"),
            (
                _move("attack", "0 attack 9c"),
                _move("other-suit", "1 cover 9c Ad", allowed=False),
                _move("higher", "1 cover 9c Ac"),
                _move("again", "0 attack As"),
                _move("trump", "1 cover As 10h"),
            ),
        ),
        "throwing": Example(
            ("9c 9s As", "Jc Ks Ad 10h", "Jd Qs", "9d"),
            (
                _move("lead", "0 attack 9c"),
                _move("cover", "1 cover 9c Jc"),
                _move("other-rank", "0 attack As", allowed=False),
                _move(third, "2 attack Jd", allowed=others),
                *((_move("own-team", "3 attack 9d", allowed=False),) if rules.teams else ()),
                *(() if others else (_move("attacker", "0 attack 9s"),)),
            ),
        ),
        "taking": Example(
            ("Ks Kh 9c", "9s Jc Ad"),
            (
                _move("lead", "0 attack Ks"),
                _move("take", "1 take"),
                _move("more" if more else "no-more", "0 attack Kh", allowed=more),
            ),
        ),
        "end": Example(("9c", "Jc As Ad"), (_move(last, "0 attack 9c"), _move(lost, "1 cover 9c Jc")), stock=""),
    }
    if rules.transfer:
        steps = (_move("lead", "0 attack 9c"), _move("transfer", "1 transfer 9d"))
        shown = (_move("show", "2 show 9h"),) if rules.show_trump else ()
        made["transferring"] = Example(("9c As Ac Ad", "9d Ks", "Jc Jd 9h", "Js Qs"), (*steps, *shown))
    if rules.teams:  # fill up to four seats with empty hands
        return {page: example._replace(hands=(*example.hands, "", "")[:4]) for page, example in made.items()}
    return made


def _move(name: str, move: str, *, allowed: bool = True) -> ExampleMove:
    return ExampleMove(name, Move.parse(move), allowed)
