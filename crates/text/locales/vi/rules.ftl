color-black = Đen
color-white = Trắng

rule-freestyle = Tự do
rule-standard = Chuẩn
rule-renju = Renju
rule-caro = Caro
rule-long-caro = Caro tính cả hàng dài
rule-freestyle-about = Từ năm quân liền nhau là thắng.
rule-standard-about = Đúng năm quân mới thắng; dài hơn không tính.
rule-renju-about = Đen cần đúng năm quân, và bị cấm ba đôi, bốn đôi và hàng sáu.
rule-caro-about = Đúng năm quân và không bị chặn hai đầu là thắng.

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = Không có luật “{ $name }”. Các luật là freestyle, standard, renju và caro.
variant-size-range = Bàn cờ có từ 5 đến 22 đường, không phải { $size }.
variant-size-not-allowed = { $rule } chơi trên bàn 15 × 15, không phải { $size } × { $size }.

foul-double-three = ba đôi
foul-double-four = bốn đôi
foul-overline = hàng quá năm quân

new-board = Bàn mới
move-place = { $color } { $point }
move-pass = { $color } bỏ lượt
move-resign = { $color } xin thua
move-timeout = { $color } hết giờ
move-forfeit = { $color } đã rời ván
move-draw = Hai bên đồng ý kết thúc ván

result-black = Đen thắng
result-white = Trắng thắng
result-draw = Hòa
game-ended = { $result }. { $reason }

reason-five = Năm quân liền nhau.
reason-foul = Nước cấm: { $foul }.
reason-full = Bàn cờ đã kín.
reason-passes = Cả hai bỏ lượt.
reason-resignation = Đối thủ xin thua.
reason-time = Đối thủ hết giờ.
reason-forfeit = Đối thủ đã rời ván.
reason-agreement = Theo thỏa thuận.

illegal-off-board = { $point } nằm ngoài bàn cờ.
illegal-occupied = { $point } đã có quân.
illegal-no-passing = Chỉ Renju mới cho bỏ lượt.
illegal-game-over = Ván cờ đã kết thúc.
illegal-forbidden = { $point } bị cấm: nó tạo { $foul }.
illegal-not-your-turn = Chưa đến lượt bạn.

action-pass = Bỏ lượt
action-resign = Xin thua
action-timeout = Hết giờ
action-forfeit = Rời ván
action-draw = Hòa

clock-unlimited = Không tính giờ
clock-minutes = { $minutes } phút + { $increment } giây
clock-seconds = { $seconds } giây + { $increment } giây
clock-per-move = { $seconds } giây mỗi nước
