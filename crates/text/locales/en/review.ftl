chances-estimate = Black’s chances are about { $percent }%
chances-proved = { $color } has a forced win

mark-mistake = Mistake
mark-missed-win = Missed win
mark-losing-move = Losing move
mark-heading = Move { $number }, { $color } { $action }: { $kind }
mark-heading-choice = After move { $number }, { $player } takes { $color }: { $kind }
mark-comment = { $kind }. { $sentence }
mark-better = Better than the game’s move.
line-proved = { $color }’s forced win: { $line }
line-expected = Likely play, { $color } to move: { $line }

help-review = Mark a game’s mistakes, missed wins and losing move
help-review-sgf = Also write the record to this .sgf file, with comments and variations
help-review-more =
    A game of 60 moves takes a few seconds, and the findings are the same on every computer.
    A win is called forced only if it is proved against every defence. Percentages are estimates.
    --rule and --size work as in judge. OUT keeps the record’s own comments and variations.

    Example: gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }: the name must end in .sgf, the only format that holds comments and variations.
review-same-file = OUT and FILE are the same file. Choose another name, so that the original is kept.

## Parts of sentences.

either = { $others } or { $last }
either-comma = {", "}
on-row = on row { $row }
on-column = on column { $column }
on-diagonal = on the diagonal from { $from } to { $to }
threat-three = { $color }’s three { $where }
threat-four = { $color }’s four { $where }
win-five = five in a row at { $point }
win-open-four = { $point }, which turns the three { $where } into an open four
win-two-fours = { $point }, which makes two fours at once
win-trap = a four at { $point } that Black is forbidden to block
win-four-three = { $point }, which makes a four and an open three at once
win-two-threes = { $point }, which makes two open threes at once
win-fours = a chain of fours that starts at { $point }
win-four = a four at { $point } and more threats after it
win-three = an open three at { $point } and more threats after it
win-block = a block at { $point }, which stops a four, and an attack after it
win-attack = an attack that starts at { $point }

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = { $move } is forbidden to Black: it makes { $foul }.
fault-missed = { $color } could have won with { $win }.
fault-unblocked = { $threat } needed a block at { $better }.
fault-hastened = { $threat } needed a block at { $better }, though the game was probably lost already.
fault-wrong-block = { $threat } needed a block at { $better }, not { $move }. Now { $opponent } has a forced win that starts at { $point }.
fault-allowed = This lets { $opponent } force a win with { $win }.
fault-seems-lost = This probably loses: { $opponent } gets a very strong attack that starts at { $point }.
fault-worsened = By the computer’s estimate, { $color }’s chances fall from { $before }% to { $after }%.
fault-worse-color = By the computer’s estimate, { $color }’s chances here are only { $after }%. { $opponent } was the better colour to take.
fault-lost-color = { $opponent } has a forced win here, and so was the colour to take.
fault-and-advice = { $fault } { $advice }
advice-better = The computer prefers { $better }.
advice-last-chance = By the computer’s estimate, { $better } would still have saved the game.
advice-toughest = { $color } already stood badly, but { $better } was a tougher defence.
advice-bad = Even with that block, { $color } would have stood badly.
advice-turned = After { $move ->
        [pass] the pass
       *[point] { $move }
    }, the game turned against { $color } for good.

## Why a game was lost, in one sentence.

summary-foul = { $color } lost by a foul at move { $number }: { $move } makes { $foul }.
summary-missed = { $color } could have won at move { $number } with { $win }, but { $move ->
        [pass] passed
       *[point] played { $move }
    } and did not recover.
summary-lost = { $color } lost the game at move { $number }: { $why }.
summary-probably-lost = { $color } probably lost the game at move { $number }: { $why }.
summary-ended = { $color } already stood badly, and the end came at move { $number }: { $why }.
summary-probably-ended = { $color } already stood badly, and the end probably came at move { $number }: { $why }.
summary-lost-position = { $color } had a losing position after move { $number }: { $why }.
summary-probably-lost-position = { $color } probably had a losing position after move { $number }: { $why }.
summary-unblocked = { $threat } needed a block at { $better }
summary-wrong-block = { $threat } needed a block at { $better }, not { $move }
summary-allowed = { $move ->
        [pass] a pass
       *[point] { $move }
    } let { $opponent } force a win with { $win }
summary-seems-lost = { $move ->
        [pass] a pass
       *[point] { $move }
    } gave { $opponent } a very strong attack that starts at { $point }
summary-worse-color = { $player } probably lost the game by taking { $color }, whose position was already very bad.
summary-lost-color = { $player } lost the game by taking { $color }, when { $opponent } had a forced win.
summary-worse-color-position = { $player } probably had a losing position after taking { $color }, which already stood very badly.
summary-lost-color-position = { $player } had a losing position after taking { $color }, when { $opponent } had a forced win.
summary-lost-at-start = { $color } was already lost in the position from which play began.
summary-seems-lost-at-start = { $color } was probably lost already in the position from which play began.
summary-resignation = { $color } resigned
summary-time = { $color } ran out of time
summary-forfeit = { $color } left the game
summary-left = { $ending } with chances of about { $percent }%. No forced loss was found.
summary-left-a-win = { $ending } while holding a forced win.
summary-drawn = The game was drawn, and no missed win was found.
summary-drawn-missed = The game was drawn, but at move { $number } { $color } could have won with { $win }.
summary-drawn-early = The game was drawn, though { $color } had a forced win at the end.
summary-open = The moves end with the game undecided: { $chances }.
summary-in-opening = Play stopped during the opening.
