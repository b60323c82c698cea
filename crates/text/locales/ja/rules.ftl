color-black = 黒
color-white = 白

rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-caro = カロ
rule-long-caro = カロ（長連あり）
rule-freestyle-about = 5つ以上並べれば勝ちです。
rule-standard-about = ちょうど5つで勝ち。長連は勝ちになりません。
rule-renju-about = 黒はちょうど5つで勝ち。黒の三々、四々、長連は禁手です。
rule-caro-about = ちょうど5つで勝ち。両端をふさがれると無効です。

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = 「{ $name }」というルールはありません。freestyle、standard、renju、caro から選んでください。
variant-size-range = 盤は5～22路です。{ $size }路は使えません。
variant-size-not-allowed = { $rule }の盤は15 × 15です。{ $size } × { $size }は使えません。

foul-double-three = 三々
foul-double-four = 四々
foul-overline = 長連

new-board = 新しい盤
move-place = { $color } { $point }
move-pass = { $color }がパス
move-resign = { $color }が投了
move-timeout = { $color }が時間切れ
move-forfeit = { $color }が対局を放棄
move-draw = 双方の合意で終局

result-black = 黒の勝ち
result-white = 白の勝ち
result-draw = 引き分け
game-ended = { $result }。{ $reason }

reason-five = 五連ができました。
reason-foul = { $foul }の禁手です。
reason-full = 盤が埋まりました。
reason-passes = 双方がパスしました。
reason-resignation = 投了による終局です。
reason-time = 時間切れです。
reason-forfeit = 相手が対局を放棄しました。
reason-agreement = 合意による終局です。

illegal-off-board = { $point }は盤の外です。
illegal-occupied = { $point }にはすでに石があります。
illegal-no-passing = パスできるのは連珠だけです。
illegal-game-over = 対局は終了しています。
illegal-forbidden = { $point }は{ $foul }の禁手です。
illegal-not-your-turn = あなたの番ではありません。

action-pass = パス
action-resign = 投了
action-timeout = 時間切れ
action-forfeit = 放棄
action-draw = 合意

clock-unlimited = 無制限
clock-minutes = { $minutes }分 + { $increment }秒
clock-seconds = { $seconds }秒 + { $increment }秒
clock-per-move = 1手{ $seconds }秒
