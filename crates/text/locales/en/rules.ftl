color-black = Black
color-white = White

rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-long-caro = Caro with long lines
rule-freestyle-about = Five or more in a row wins.
rule-standard-about = Exactly five wins; a longer line does nothing.
rule-renju-about = Black needs exactly five, and may not make two threes, two fours or six.
rule-caro-about = Exactly five wins, unless both ends are blocked.

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = “{ $name }” is not a rule. The rules are freestyle, standard, renju and caro.
variant-size-range = A board has 5 to 22 lines, not { $size }.
variant-size-not-allowed = { $rule } is played on 15 × 15, not { $size } × { $size }.

foul-double-three = two open threes
foul-double-four = two fours
foul-overline = six or more in a row

new-board = New board
move-place = { $color } { $point }
move-pass = { $color } passes
move-resign = { $color } resigns
move-timeout = { $color } is out of time
move-forfeit = { $color } has left the game
move-draw = Both agree to end the game

result-black = Black wins
result-white = White wins
result-draw = Draw
game-ended = { $result }. { $reason }

reason-five = Five in a row.
reason-foul = A foul: { $foul }.
reason-full = The board is full.
reason-passes = Both passed.
reason-resignation = By resignation.
reason-time = On time.
reason-forfeit = The opponent left.
reason-agreement = By agreement.

illegal-off-board = { $point } is off the board.
illegal-occupied = { $point } already has a stone.
illegal-no-passing = Only Renju allows a pass.
illegal-game-over = The game is over.
illegal-forbidden = { $point } is forbidden: it makes { $foul }.
illegal-not-your-turn = It is not your turn.

action-pass = Pass
action-resign = Resigned
action-timeout = Out of time
action-forfeit = Left
action-draw = Agreed

clock-unlimited = No clock
clock-minutes = { $minutes } min + { $increment } s
clock-seconds = { $seconds } s + { $increment } s
clock-per-move = { $seconds } s a move
