color-black = 흑
color-white = 백

# Every rule ends in 룰, so that the particles 로 and 은 fit after it.
rule-freestyle = 자유룰
rule-standard = 표준룰
rule-renju = 렌주룰
rule-caro = 카로룰
rule-long-caro = 장목 허용 카로룰
rule-freestyle-about = 다섯 개 이상 이으면 이깁니다.
rule-standard-about = 정확히 다섯 개면 승리. 장목은 무효입니다.
rule-renju-about = 흑은 정확히 다섯 개여야 하며 삼삼, 사사, 장목은 금수입니다.
rule-caro-about = 정확히 다섯 개면 승리. 양 끝이 막히면 무효입니다.

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = “{ $name }” 규칙은 없습니다. freestyle, standard, renju, caro 중에서 고르세요.
variant-size-range = 판은 5~22줄이어야 합니다. { $size }줄은 쓸 수 없습니다.
variant-size-not-allowed = { $rule }은 { $size } × { $size } 판이 아니라 15 × 15 판에서 둡니다.

foul-double-three = 삼삼
foul-double-four = 사사
foul-overline = 장목

new-board = 새 판
move-place = { $color } { $point }
move-pass = { $color } 패스
move-resign = { $color } 기권
move-timeout = { $color } 시간 초과
move-forfeit = { $color } 퇴장
move-draw = 양쪽 합의로 대국 종료

result-black = 흑 승리
result-white = 백 승리
result-draw = 무승부
game-ended = { $result }. { $reason }

reason-five = 오목을 완성했습니다.
reason-foul = { $foul } 금수입니다.
reason-full = 판이 가득 찼습니다.
reason-passes = 양쪽 모두 패스했습니다.
reason-resignation = 기권승입니다.
reason-time = 시간승입니다.
reason-forfeit = 상대가 나갔습니다.
reason-agreement = 양쪽이 합의했습니다.

illegal-off-board = { $point } 자리는 판 밖입니다.
illegal-occupied = { $point }에는 이미 돌이 있습니다.
illegal-no-passing = 패스는 렌주룰에서만 할 수 있습니다.
illegal-game-over = 대국이 끝났습니다.
illegal-forbidden = { $point } 자리는 { $foul } 금수입니다.
illegal-not-your-turn = 내 차례가 아닙니다.

action-pass = 패스
action-resign = 기권
action-timeout = 시간 초과
action-forfeit = 퇴장
action-draw = 합의

clock-unlimited = 무제한
clock-minutes = { $minutes }분 + { $increment }초
clock-seconds = { $seconds }초 + { $increment }초
clock-per-move = 한 수 { $seconds }초
