color-black = 黑方
color-white = 白方

rule-freestyle = 無禁手
rule-standard = 標準
rule-renju = 連珠
rule-caro = Caro
rule-long-caro = Caro（長連算勝）
rule-freestyle-about = 連成五子以上就獲勝。
rule-standard-about = 剛好五子才獲勝，長連不算。
rule-renju-about = 黑方必須剛好五子，且不能下三三、四四或長連。
rule-caro-about = 剛好五子才獲勝，兩端都被擋住則不算。

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = 沒有「{ $name }」這種規則。可用的有 freestyle、standard、renju 和 caro。
variant-size-range = 棋盤是 5 到 22 路，不能是 { $size } 路。
variant-size-not-allowed = { $rule }只用 15 × 15 的棋盤，不能是 { $size } × { $size }。

foul-double-three = 三三
foul-double-four = 四四
foul-overline = 長連

new-board = 新棋盤
move-place = { $color } { $point }
move-pass = { $color }虛手
move-resign = { $color }認輸
move-timeout = { $color }超時
move-forfeit = { $color }已離開對局
move-draw = 雙方同意結束對局

result-black = 黑方獲勝
result-white = 白方獲勝
result-draw = 和棋
game-ended = { $result }。{ $reason }

reason-five = 連成五子。
reason-foul = { $foul }禁手。
reason-full = 棋盤已下滿。
reason-passes = 雙方都虛手。
reason-resignation = 一方認輸。
reason-time = 超時判負。
reason-forfeit = 對手已離開。
reason-agreement = 雙方同意和棋。

illegal-off-board = { $point } 在棋盤之外。
illegal-occupied = { $point } 已經有棋子了。
illegal-no-passing = 只有連珠規則可以虛手。
illegal-game-over = 對局已經結束。
illegal-forbidden = { $point } 是{ $foul }禁手。
illegal-not-your-turn = 還沒輪到你。

action-pass = 虛手
action-resign = 認輸
action-timeout = 超時
action-forfeit = 離開
action-draw = 議和

clock-unlimited = 不計時
clock-minutes = { $minutes } 分 + { $increment } 秒
clock-seconds = { $seconds } 秒 + { $increment } 秒
clock-per-move = 每手 { $seconds } 秒
