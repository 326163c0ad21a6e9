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
    .third = { $fool } was away at the end, and is the fool in absentia.
story-stand-in = { $other } stepped away, and { $fool } lost to an empty chair.
    .second = { $other } wasn't even there at the end. { $fool } lost anyway.
    .third = { $other } left it to the computer, and { $fool } still got the cap.
story-four-aces = { $fool } was saving all four aces for later. This is later.
    .second = Four aces! { $fool } would have cleaned up at poker.
    .third = { $fool } collected all four aces and kept them in mint condition.
story-epaulettes =
    { $count ->
        [1] { $other } finishes with a six, and pins it on { $fool }'s shoulder.
       *[other] { $other } finishes with sixes, and pins them on { $fool }'s shoulders.
    }
    .second =
        { $count ->
            [1] { $other } saved a six for last. { $fool } wears it as an epaulette.
           *[other] { $other } saved sixes for last. { $fool } wears them as epaulettes.
        }
    .third =
        { $count ->
            [1] Finished off with a six! { $other } awards { $fool } an epaulette.
           *[other] Finished off with sixes! { $other } awards { $fool } epaulettes.
        }
story-trump-ace = { $fool } lost holding { $card }, the one card that nothing beats.
    .second = { $fool } is still waiting for the right moment to play { $card }.
    .third = Nothing beats the ace of trumps. { $fool } kept { $card } safe, just in case.
story-streak = { $fool } has lost { $count } in a row. The cap has moved in.
    .second = { $fool } defends the title: the fool { $count } games running.
    .third = { $count } losses in a row. { $fool } and the cap are getting serious.
story-trumps = { $fool } went down with { $trumps }, saved for a rainy day. It poured.
    .second = { $fool } still has { $trumps }. No, you can't keep them for the next game.
    .third = { $fool } ends with { $trumps } unplayed. For sale, one careful owner.
story-first-cap = { $fool } is the fool here for the first time! Somebody take a photo.
    .second = { $fool } tries on the cap for the first time here. Perfect fit.
    .third = A first time as the fool here. Welcome to the club, { $fool }.
story-revenge = Revenge! { $other } lost to { $fool } last time, and hands the cap back.
    .second = Last time { $fool } made { $other } the fool. Now they're even.
    .third = { $other } pays { $fool } back for their last game, cap included.
story-escape = After { $count } losses in a row, { $other } passes the cap to { $fool }.
    .second = { $other } is free after { $count } straight losses. { $fool } takes the next shift.
    .third = { $other } lost { $count } in a row, until { $fool } came to the rescue.
story-run-ended = { $fool } dodged the cap for { $games }. The cap is patient.
    .second = { $fool } had gone { $games } without losing. Back to zero.
    .third = { $games } without losing, and { $fool } was just getting used to it.
story-boomerang = { $fool }'s own attack came back round, and brought friends: { $cards }.
    .second = { $fool } attacked, got the attack passed back, and took { $cards }.
    .third = Return to sender: { $fool } led, then picked up { $cards }.
story-no-defence = { $fool } took all { $count } attacks. Such a generous host.
    .second = { $fool } had to defend { $count } times, and took the cards every time.
    .third = { $fool } met { $count } attacks with the same cunning plan: take.
story-lead-lost = { $fool } was { $cards } ahead of { $other } with the deck gone, and still lost.
    .second = { $fool } led { $other } by { $cards } in the home straight, then stopped for a picnic.
    .third = { $fool } was { $cards } ahead in the endgame. { $other } says thanks for waiting.
story-huge-take = { $fool } took { $cards } in one go. That's heavy lifting.
    .second = { $fool } picked up { $cards } at once. It's cheaper in bulk.
    .third = One take, { $cards }. Would { $fool } like a bag for those?
story-comeback = { $other } was once buried under { $cards } and still got out before { $fool }.
    .second = { $other } held { $cards } at one point. { $fool } may have celebrated early.
    .third = { $other } went from { $cards } to none, and { $fool } got the cap.
story-one-card = So close! { $fool } was down to one card, { $card }, then took the last attack.
    .second = It all came down to { $fool }'s last card, { $card }. It didn't stop the attack.
    .third = One card from a draw, { $fool } was stuck with { $card } and picked up the rest.
story-four-of-a-kind = { $fool } finishes with four of a kind. Lovely hand, wrong game.
    .second = { $fool } completed a set of four. Sadly, this isn't Go Fish.
    .third = Four of a kind for { $fool }, who hates to split up a family.
story-big-hand = { $fool } finishes with { $cards }, enough to deal the next game.
    .second = { $fool } has { $cards }. In plenty of games, that would be winning.
    .third = That's not a hand, { $fool }, that's a library: { $cards }.
story-same-again = { $other } hands { $fool } the cap, just like last time. It's a tradition now.
    .second = { $other } made { $fool } the fool last time too. Why change what works?
    .third = { $fool } loses to { $other } again. The usual, then?
story-team-swept = { $other }'s team is out, and nobody on { $fool }'s is. Now that's loyalty.
    .second = { $other } got out. Nobody on { $fool }'s team did: they stick together.
    .third = { $other } shut the door with all of { $fool }'s team still inside.
story-left-behind = { $other } got out and left teammate { $fool } holding { $cards }.
    .second = "Right behind you," said { $fool } to { $other }, holding { $cards }.
    .third = Teamwork: { $other } did the getting out, { $fool } looked after { $cards }.
story-untouched = { $other } never took a single card. { $fool } is welcome to ask for lessons.
    .second = Not one take all game for { $other }. The cap bounced off and hit { $fool }.
    .third = { $other } never had to take a card. { $fool } took the cap.
story-turned-card = { $fool } got the face-up trump, { $card }, and kept it as a souvenir.
    .second = { $fool } got { $card } from under the deck and couldn't bear to part with it.
    .third = { $card } lay under the deck, and ended the game stuck in { $fool }'s hand.
story-marathon = { $bouts } of hard work, and all { $fool } got was this cap.
    .second = { $fool } took the scenic route to the cap: { $bouts }.
    .third = After { $bouts }, { $fool } can't say that the cap came easy.
story-small-finish = { $other } finished { $fool } off with the mighty { $card }.
    .second = { $other } went out on { $card }. { $fool } would rather say it was an ace.
    .third = No need for big guns: { $other } finished { $fool } off with { $card }.
story-computer-lost = { $other } beat { $fool }. The robot uprising has been postponed.
    .second = { $fool } lost to { $other } and is blaming a software update.
    .third = { $other } beat { $fool }. Has anyone tried turning it off and on again?
story-computer-won = { $other } made { $fool } the fool and felt absolutely nothing.
    .second = { $other } beat { $fool }, and it doesn't even have hands.
    .third = { $fool } lost to { $other }. To err is human.
story-no-trumps = { $cards } and not one trump. { $fool } brought a spoon to a sword fight.
    .second = { $fool } ends with { $cards }, all guaranteed trump-free.
    .third = { $fool } checked all { $cards } twice. Still no trump.
story-maker = { $other } got out just in time, and left { $fool } holding the cards.
    .second = { $other } played their last card, and that made { $fool } the fool.
    .third = { $other } ran out of cards. { $fool } didn't, and gets the cap.
story-left-holding = { $fool } still had { $cards } and big plans.
    .second = The music stopped, and { $fool } was holding { $cards }.
    .third = { $fool } leaves with { $cards } and a free hat.
story-conceded-early = { $fool } conceded in bout { $count }. We'd only just sat down.
    .second = { $fool } had seen enough by bout { $count }, and conceded.
    .third = { $fool } concedes in bout { $count }, taking the short cut to the cap.
story-conceded-ahead = { $fool } conceded with fewer cards than { $other }. Bold.
    .second = { $fool } was ahead on cards and conceded. { $other } is asking no questions.
    .third = { $other } had far more cards, yet { $fool } conceded. What a bluff.
story-conceded-buried = { $fool } counted { $cards } in hand, counted again, and conceded.
    .second = { $fool } conceded under { $cards }. A hand can only hold so much.
    .third = A white flag pokes out from under { $cards }. It's { $fool }, conceding.
story-walkover = { $fool } conceded. { $other } will be telling it as an epic battle.
    .second = { $fool } concedes, and { $other } claims that was the plan all along.
    .third = { $fool } conceded, which saves { $other } the trouble.
story-conceded-late = { $fool } fought on to bout { $count }, then conceded with dignity.
    .second = In bout { $count }, { $fool } saw the future and conceded.
    .third = { $fool } conceded in bout { $count }, and blames the cards.
story-conceded = { $fool } conceded and put the cap on unaided. Self-service!
    .second = { $fool } concedes. Let's call it a strategic retreat.
    .third = { $fool } conceded. Why wait for the cap?
story-team-conceded = { $fool }'s team conceded. Caps all round!
    .second = { $fool }'s team concedes, in perfect formation.
    .third = { $fool }'s team conceded and will be wearing matching hats.
story-team-walkover = { $fool }'s team conceded. { $other }'s will call it superior tactics.
    .second = { $fool }'s team concedes, and { $other } is already writing the speech.
    .third = { $other }'s team wins by sitting there: { $fool }'s conceded.
story-stalemate = The same cards kept going round and round, so it's a draw.
    .second = Take, take, take, take. The cards got dizzy, so it's a draw.
    .third = Everyone kept taking and nobody got out. No cap today.
story-last-defence = { $other } defended with the very last card, { $card }. The cap missed by an inch.
    .second = { $other } was one card from losing, and saved the game with { $card }.
    .third = { $other }'s last card, { $card }, beats the last attack. Nobody gets the cap.
story-no-fool = { $bouts } and no fool. The cap would like a refund.
    .second = { $bouts } to prove that everyone here is clever. Suspicious.
    .third = { $bouts }, no fool. Best play again and get to the bottom of this.
