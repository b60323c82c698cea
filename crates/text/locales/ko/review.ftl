chances-estimate = 흑의 승률은 약 { $percent }%
chances-proved = { $color } 필승

mark-mistake = 실수
mark-missed-win = 놓친 승리
mark-losing-move = 패착
mark-heading = { $number }수, { $color } { $action }: { $kind }
mark-heading-choice = { $number }수 뒤 { $player }이 { $color } 선택: { $kind }
mark-comment = { $kind }. { $sentence }
mark-better = 실전보다 좋은 수입니다.
line-proved = { $color }의 필승 수순: { $line }
line-expected = 예상 수순({ $color } 차례): { $line }

help-review = 대국의 실수, 놓친 승리, 패착 표시
help-review-sgf = 메모와 변화도를 붙인 기보를 이 .sgf 파일에도 저장
help-review-more =
    60수 대국은 몇 초 걸리며, 결과는 어느 컴퓨터에서나 같습니다.
    모든 방어에 대해 증명된 경우에만 필승이라고 합니다. 승률은 추정치입니다.
    --rule, --size 옵션은 judge와 같습니다. OUT에는 원래의 메모와 변화도도 남습니다.

    예: gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }: 확장자는 .sgf여야 합니다. 메모와 변화도는 이 형식에만 담을 수 있습니다.
review-same-file = OUT과 FILE이 같은 파일입니다. 원본이 남도록 다른 이름을 지정하세요.

## Parts of sentences.

either = { $others } 또는 { $last }
either-comma = {", "}
on-row = { $row }행
on-column = { $column }열
on-diagonal = { $from }~{ $to } 대각선
threat-three = { $where }에 있는 { $color }의 열린 3
threat-four = { $where }에 있는 { $color }의 4
# Every win ends in 수, so that the particle 로 fits after it.
win-five = { $point }에서 오목을 만드는 수
win-open-four = { $point }에서 { $where }의 3을 열린 4로 만드는 수
win-two-fours = { $point }에서 사사를 만드는 수
win-trap = { $point }에서 4를 만들어 흑의 금수를 노리는 수
win-four-three = { $point }에서 사삼을 만드는 수
win-two-threes = { $point }에서 삼삼을 만드는 수
win-fours = { $point }부터 연속 4를 두는 수
win-four = { $point }에서 4를 만들고 공격을 잇는 수
win-three = { $point }에서 열린 3을 만들고 공격을 잇는 수
win-block = { $point }에서 4를 막고 공격하는 수
win-attack = { $point }부터 공격하는 수

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = { $move } 자리는 흑의 { $foul } 금수입니다.
fault-missed = { $color }은 { $win }로 이길 수 있었습니다.
fault-unblocked = { $threat } 때문에 { $better }에 두어 막아야 했습니다.
fault-hastened = { $threat } 때문에 { $better }에 두어 막아야 했습니다. 다만 이미 진 대국이었던 것으로 보입니다.
fault-wrong-block = { $threat } 때문에 { $move } 대신 { $better }에 두어 막아야 했습니다. 이제 { $opponent }에게 { $point }부터 시작하는 필승 수순이 있습니다.
fault-allowed = 이제 { $opponent }이 { $win }로 반드시 이길 수 있습니다.
fault-seems-lost = 지는 수로 보입니다. { $opponent }에게 { $point }부터 시작하는 매우 강한 공격이 생깁니다.
fault-worsened = 컴퓨터의 추정으로는 { $color }의 승률이 { $before }%에서 { $after }%로 떨어집니다.
fault-worse-color = 컴퓨터의 추정으로는 여기서 { $color }의 승률이 { $after }%에 불과합니다. { $opponent }을 고르는 편이 나았습니다.
fault-lost-color = 여기서는 { $opponent } 필승이므로 { $opponent }을 골라야 했습니다.
fault-and-advice = { $fault } { $advice }
advice-better = 컴퓨터의 추천 수는 { $better }입니다.
advice-last-chance = 컴퓨터의 추정으로는 { $better }에 두었다면 아직 버틸 수 있었습니다.
advice-toughest = { $color }은 이미 불리했지만 { $better }에 두는 편이 더 끈질긴 방어였습니다.
advice-bad = 그렇게 막았어도 { $color }은 불리했습니다.
advice-turned = { $move ->
        [pass] 패스한
       *[point] { $move }에 둔
    } 뒤로 { $color }은 형세를 되돌리지 못했습니다.

## Why a game was lost, in one sentence.

summary-foul = { $color }은 { $number }수째에 금수로 졌습니다. { $move } 자리는 { $foul }입니다.
summary-missed = { $color }은 { $number }수째에 { $win }로 이길 수 있었지만, { $move ->
        [pass] 패스한
       *[point] { $move }에 둔
    } 뒤 만회하지 못했습니다.
summary-lost = { $color }의 패착은 { $number }수입니다. { $why }.
summary-probably-lost = { $color }의 패착은 { $number }수로 보입니다. { $why }.
summary-ended = { $color }은 이미 불리했고 { $number }수에서 승부가 났습니다. { $why }.
summary-probably-ended = { $color }은 이미 불리했고 { $number }수에서 승부가 난 것으로 보입니다. { $why }.
summary-lost-position = { $number }수 이후 { $color }은 지는 국면이었습니다. { $why }.
summary-probably-lost-position = { $number }수 이후 { $color }은 지는 국면이었던 것으로 보입니다. { $why }.
summary-unblocked = { $threat } 때문에 { $better }에 두어 막아야 했습니다
summary-wrong-block = { $threat } 때문에 { $move } 대신 { $better }에 두어 막아야 했습니다
summary-allowed = { $move ->
        [pass] 패스한
       *[point] { $move }에 둔
    } 탓에 { $opponent }이 { $win }로 반드시 이길 수 있게 되었습니다
summary-seems-lost = { $move ->
        [pass] 패스한
       *[point] { $move }에 둔
    } 탓에 { $opponent }에게 { $point }부터 시작하는 매우 강한 공격을 허용했습니다
summary-worse-color = { $player }은 이미 매우 불리한 { $color }을 골라서 진 것으로 보입니다.
summary-lost-color = { $player }은 { $opponent } 필승인 국면에서 { $color }을 골라서 졌습니다.
summary-worse-color-position = { $player }은 이미 매우 불리한 { $color }을 고른 뒤 지는 국면이었던 것으로 보입니다.
summary-lost-color-position = { $player }은 { $opponent } 필승인데도 { $color }을 골라 지는 국면이 되었습니다.
summary-lost-at-start = 시작 국면부터 이미 { $color }이 지는 형세였습니다.
summary-seems-lost-at-start = 시작 국면부터 이미 { $color }이 지는 형세였던 것으로 보입니다.
summary-resignation = { $color }은 기권했을
summary-time = { $color }은 시간이 다 되었을
summary-forfeit = { $color }은 대국에서 나갔을
summary-left = { $ending } 때 승률이 약 { $percent }%였습니다. 반드시 지는 수순은 발견되지 않았습니다.
summary-left-a-win = { $ending } 때 사실 필승 수순을 갖고 있었습니다.
summary-drawn = 무승부였고, 놓친 승리는 발견되지 않았습니다.
summary-drawn-missed = 무승부였지만 { $color }은 { $number }수째에 { $win }로 이길 수 있었습니다.
summary-drawn-early = 무승부였지만 마지막 국면은 { $color } 필승이었습니다.
summary-open = 승부가 나지 않은 채 수순이 끝났습니다. { $chances }입니다.
summary-in-opening = 오프닝 도중에 대국이 멈췄습니다.
