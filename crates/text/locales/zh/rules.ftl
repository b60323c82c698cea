color-black = 黑方
color-white = 白方

rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
rule-long-caro = Caro（长连算胜）
rule-freestyle-about = 连成五子或更多即胜。
rule-standard-about = 恰好五子才算胜，长连不算。
rule-renju-about = 黑方须恰好五子，且不得下三三、四四或长连。
rule-caro-about = 恰好五子即胜，但两端都被对方堵住则不算。

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = 没有“{ $name }”这种规则。可选 freestyle、standard、renju 或 caro。
variant-size-range = 棋盘为 5 至 22 路，不能是 { $size } 路。
variant-size-not-allowed = { $rule }只用 15 × 15 的棋盘，不能是 { $size } × { $size }。

foul-double-three = 三三
foul-double-four = 四四
foul-overline = 长连

new-board = 新棋盘
move-place = { $color } { $point }
move-pass = { $color }停一手
move-resign = { $color }认输
move-timeout = { $color }超时
move-forfeit = { $color }已离场
move-draw = 双方同意结束对局

result-black = 黑方获胜
result-white = 白方获胜
result-draw = 和棋
game-ended = { $result }。{ $reason }

reason-five = 五子连珠。
reason-foul = { $foul }禁手。
reason-full = 棋盘已满。
reason-passes = 双方都停了一手。
reason-resignation = 一方认输，对局结束。
reason-time = 超时判负。
reason-forfeit = 对手已离场。
reason-agreement = 双方议和。

illegal-off-board = { $point } 在棋盘之外。
illegal-occupied = { $point } 已有棋子。
illegal-no-passing = 只有连珠规则可以停一手。
illegal-game-over = 对局已经结束。
illegal-forbidden = { $point } 是{ $foul }禁手。
illegal-not-your-turn = 还没轮到你。

action-pass = 停一手
action-resign = 认输
action-timeout = 超时
action-forfeit = 离场
action-draw = 议和

clock-unlimited = 不计时
clock-minutes = { $minutes } 分钟，每手加 { $increment } 秒
clock-seconds = { $seconds } 秒，每手加 { $increment } 秒
clock-per-move = 每手 { $seconds } 秒
