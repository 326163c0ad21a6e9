"""The estimate of how a hand's lines wrap. The expected counts were read from the demo at 390 px."""

import pytest

from bot.ui.screens.tables.phone import lines_of


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        (None, 0),
        ("### Demo Moose greift gleich an", 1),
        ("### Demo Owl is taking. Throw in or pass", 2),
        ("-# ⏳ 10 seconds · ends <t:1800000000:R>", 1),
        ("-# Demo Lynx schlägt <:card_4s:123456789012345678> mit <:card_Ks:123456789012345678>", 1),
        ("-# 🛡️ You~**14**, Demo~Fox~**2**, Demo~Owl~**14**~(last~fool), Demo~Moose~**4**, Demo~Otter~**10**", 3),
    ],
)
def test_a_line_wraps_as_it_does_on_a_phone(line, lines):
    assert lines_of(line and line.replace("~", "\u00a0")) == lines
