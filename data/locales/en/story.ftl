### The line that tells a finished game's story. Each kind has three wordings, which all use the same variables.
### Write jokes that work in your language instead of translating these. Tease the play, never the person.
### bot/stories says what is true of each kind: claim nothing more. About 80 letters fill two lines on a phone.
### $fool and $other are names. $cards, $trumps, $bouts and $games are a number with its noun, as in "5 cards".

story-count-trumps =
    { $count ->
        [one] { $count } trump
       *[other] { $count } trumps
    }
story-count-bouts =
    { $count ->
        [one] { $count } bout
       *[other] { $count } bouts
    }
story-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

story-absent = { $fool } stepped away, so the cap is in the mail.
    .second = { $fool } missed the ending. The cap was kind enough to wait.
    .third = The seat was empty, the verdict stands: { $fool }, fool in absentia.
story-four-aces = { $fool } was saving all four aces for later. This is later.
    .second = Four aces! { $fool } would have cleaned up at poker.
    .third = { $fool } collected all four aces and kept them in mint condition.
story-epaulettes =
    { $count ->
        [1] { $other } signs off with a six. { $fool }, congratulations on the promotion.
       *[other] { $other } signs off with sixes. { $fool }, congratulations on the promotion.
    }
    .second =
        { $count ->
            [1] { $other } saved a six for last, and { $fool } leaves in uniform.
           *[other] { $other } saved sixes for last, and { $fool } leaves in uniform.
        }
    .third =
        { $count ->
            [1] An epaulette for { $fool }, presented by { $other }. Please stand for the anthem.
           *[other] Epaulettes for { $fool }, presented by { $other }. Please stand for the anthem.
        }
story-trump-ace = { $fool } lost holding { $card }, the one card that nothing beats.
    .second = { $fool } is still waiting for the right moment to play { $card }.
    .third = Nothing beats the ace of trumps. { $fool } kept { $card } safe, just in case.
story-streak = That's { $count } in a row for { $fool }. The cap has moved in.
    .second = { $fool } defends the title: { $count } caps running.
    .third = { $count } in a row. { $fool } and the cap are getting serious.
story-trumps = { $fool } went down with { $trumps }, saved for a rainy day. It poured.
    .second = { $fool } still has { $trumps }. No, they don't carry over.
    .third = For sale: { $trumps }, one careful owner. Ask { $fool }.
story-first-cap = A first cap for { $fool }! Somebody take a photo.
    .second = { $fool } tries on the cap for the first time here. Perfect fit.
    .third = Welcome to the club, { $fool }. The first cap is on the house.
story-revenge = { $other } has been keeping that cap warm for { $fool } since last time.
    .second = Last time { $fool } made the fool. { $other } kept the receipt.
    .third = { $other } returns the cap that { $fool } so kindly lent last time.
story-escape = After { $count } caps in a row, { $other } finds it a new home with { $fool }.
    .second = { $other } is free after { $count } straight losses. { $fool } takes the next shift.
    .third = { $count } caps running, and { $other } finally gets some sun. Thanks, { $fool }.
story-run-ended = { $fool } dodged the cap for { $games }. The cap is patient.
    .second = { $fool } had gone { $games } without an accident. Reset the sign.
    .third = { $games } without a cap, and { $fool } was just getting used to it.
story-boomerang = { $fool } led, it came back round, and it brought friends: { $cards }.
    .second = { $fool } launched an attack and signed for it on return: { $cards }.
    .third = Return to sender: { $fool } led, then picked up { $cards }.
story-no-defence = { $fool } took all { $count } attacks. Such a generous host.
    .second = { $count } attacks, { $count } takes. { $fool } never turns a card away.
    .third = { $fool } met { $count } attacks with the same cunning plan: take.
story-lead-lost = Deck gone, { $cards } ahead of { $other }. And then { $fool } found a way.
    .second = { $fool } led { $other } by { $cards } in the home straight, then stopped for a picnic.
    .third = { $fool } was { $cards } ahead in the endgame. { $other } says thanks for waiting.
story-huge-take = { $fool } took { $cards } in one go. Lift with the knees.
    .second = { $fool } picked up { $cards } at once. It's cheaper in bulk.
    .third = One take, { $cards }. Would { $fool } like a bag for those?
story-comeback = { $other } was once buried under { $cards } and still got out before { $fool }.
    .second = { $other } held { $cards } at one point. { $fool } may have celebrated early.
    .third = From { $cards } to none: { $other } had a clear-out, and { $fool } got the cap.
story-one-card = One card short. { $fool } will be seeing { $card } in dreams tonight.
    .second = It all came down to { $fool }'s last card. It was { $card }. It was not enough.
    .third = Photo finish! { $fool } loses by the thickness of one card: { $card }.
story-four-of-a-kind = { $fool } finishes with four of a kind. Lovely hand, wrong game.
    .second = { $fool } completed a set of four. Sadly, this isn't Go Fish.
    .third = Four of a kind for { $fool }, who hates to split up a family.
story-big-hand = { $fool } finishes with { $cards }, enough to deal the next game.
    .second = { $fool } has { $cards }. In plenty of games, that would be winning.
    .third = That's not a hand, { $fool }, that's a library: { $cards }.
story-same-again = { $other } hands { $fool } the cap, just like last time. It's a tradition now.
    .second = Same as last time: { $other } delivers, { $fool } signs for it.
    .third = The usual, { $fool }? { $other } remembers the order from last time.
story-team-swept = { $other }'s team is out, and nobody on { $fool }'s is. Now that's loyalty.
    .second = { $fool }'s team left nobody behind: they all stayed. { $other } didn't.
    .third = { $other } shut the door with all of { $fool }'s team still inside.
story-left-behind = { $other } got out and left { $fool } with the bill: { $cards }.
    .second = "Right behind you," said { $fool } to { $other }, holding { $cards }.
    .third = Teamwork: { $other } did the getting out, { $fool } looked after { $cards }.
story-untouched = { $other } never took a single card. { $fool } is welcome to ask for lessons.
    .second = Not one take all game for { $other }. The cap bounced off and hit { $fool }.
    .third = { $other } never had to take. { $fool } took something, at least: the cap.
story-turned-card = Everyone saw { $card } under the deck. { $fool } took it home as a souvenir.
    .second = { $fool } got { $card } from under the deck and couldn't bear to part with it.
    .third = { $card } lay under the deck, then retired quietly with { $fool }.
story-marathon = { $bouts } of hard work, and { $fool } has a hat to show for it.
    .second = { $fool } took the scenic route to the cap: { $bouts }.
    .third = After { $bouts }, { $fool } can't say that the cap came easy.
story-small-finish = { $other } finished { $fool } off with the mighty { $card }.
    .second = { $other } went out on { $card }. { $fool } would rather say it was an ace.
    .third = No need for big guns: { $other } had { $card }, and { $fool } has the cap.
story-computer-lost = { $other } beat { $fool }. The robot uprising has been postponed.
    .second = { $fool } lost to { $other } and is blaming a software update.
    .third = { $other } put the cap on { $fool }. Try turning it off and on again.
story-computer-won = { $other } made { $fool } the fool and felt absolutely nothing.
    .second = { $other } beat { $fool } with no hands. Literally.
    .third = { $fool } lost to { $other }, which at least proves who's human.
story-no-trumps = { $cards } and not one trump. { $fool } brought a spoon to a sword fight.
    .second = { $fool } ends with { $cards }, all guaranteed trump-free.
    .third = { $fool } checked all { $cards } twice. Still no trump.
story-maker = { $other } slipped out and left { $fool } to turn off the lights.
    .second = One cap, made to measure for { $fool } by { $other }.
    .third = { $other } ran out of cards. { $fool } ran out of opponents.
story-left-holding = { $fool } still had { $cards } and big plans.
    .second = The music stopped, and { $fool } was holding { $cards }.
    .third = { $fool } leaves with { $cards } and a free hat.
story-conceded-early = { $fool } conceded in bout { $count }. The tea hadn't even brewed.
    .second = { $fool } had seen enough by bout { $count }, and conceded.
    .third = { $fool } concedes in bout { $count }: express checkout, one cap.
story-conceded-ahead = { $fool } conceded with fewer cards than { $other }. Bold.
    .second = { $fool } was ahead on cards and conceded. { $other } is asking no questions.
    .third = { $other } had far more cards, yet { $fool } conceded. What a bluff.
story-conceded-buried = { $fool } counted { $cards } in hand, counted again, and conceded.
    .second = { $fool } conceded under { $cards }. A hand can only hold so much.
    .third = A white flag pokes out from under { $cards }. It's { $fool }, conceding.
story-walkover = { $fool } conceded. { $other } will be telling it as an epic battle.
    .second = { $fool } concedes, and { $other } claims that was the plan all along.
    .third = { $fool } conceded, which saves { $other } the trouble.
story-conceded-late = { $fool } fought on to bout { $count }, then conceded with dignity. And bells.
    .second = In bout { $count }, { $fool } saw the future and conceded.
    .third = { $fool } conceded in bout { $count }, citing artistic differences with the cards.
story-conceded = { $fool } conceded and put the cap on unaided. Self-service!
    .second = { $fool } concedes. Let's call it a strategic retreat.
    .third = { $fool } conceded. Why wait for the cap when you can collect?
story-team-conceded = { $fool }'s team conceded. Caps are cheaper by the set.
    .second = { $fool }'s team concedes, in perfect formation.
    .third = { $fool }'s team conceded and will be wearing matching hats.
story-team-walkover = { $fool }'s team conceded. { $other }'s will call it superior tactics.
    .second = { $fool }'s team concedes, and { $other } is already writing the speech.
    .third = { $other }'s team wins by sitting there: { $fool }'s conceded.
story-stalemate = The same cards kept going round until the cap fell asleep.
    .second = Take, take, take, take. The cards got dizzy, so it's a draw.
    .third = Everyone kept taking and nobody got out. The cap went home.
story-last-defence = { $other } defended with the very last card, { $card }. The cap missed by an inch.
    .second = The cap was on its way down when { $other } found { $card }.
    .third = Last card, { $card }, and it fits! { $other } sends the cap home alone.
story-no-fool = { $bouts } and no fool. The cap would like a refund.
    .second = { $bouts } to prove that everyone here is clever. Suspicious.
    .third = { $bouts }, no fool. Best play again and get to the bottom of this.
