### Reactions, and the headlines of a bout's big moments

button-react = React
# A very big hand has the reactions in a menu, with these names.
reaction-laugh = Ha ha
reaction-gloat = Got you
reaction-gasp = Oh no
reaction-cry = Why me?
reaction-praise = Well played
reaction-too-soon = Give it a moment: one reaction every five seconds.

setting-reactions-off = Hide others' reactions
    .meaning = Your hand shows only your own. The public table still shows them all.
setting-reactions-on = Show reactions
    .meaning = Your hand shows how the other players react.

headline-taking =
    { $count ->
        [one] 💥 { $name } is taking { $count } card!
       *[other] 💥 { $name } is taking { $count } cards!
    }
headline-took =
    { $count ->
        [one] 💥 { $name } took { $count } card!
       *[other] 💥 { $name } took { $count } cards!
    }
headline-comes-back = 🪃 Right back at { $name }!
