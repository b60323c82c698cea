tab-analysis = 분석
tab-notes = 메모
study-barred = 온라인 대국 중에는 복기와 분석을 쓸 수 없습니다. 대국이 끝나면 다시 쓸 수 있습니다.
study-failed = 엔진이 작동을 멈췄습니다: { $cause }
study-stopped = 엔진이 계산을 마치기 전에 멈췄습니다.

## Review

review-no-moves = 복기할 수순이 없습니다. 분석은 어느 국면에서나 할 수 있습니다.
review-under-way = 승부를 가른 수를 찾는 중…
review-progress = 복기 중: { $percent }%
graph-label = 승률 그래프, 표시 { $count }개. 방향키로 한 수씩 이동하고 Enter로 다음 표시로 갑니다.
mark-previous = 이전 표시
mark-next = 다음 표시
mark-move = { $number }수 · { $color } { $action }
marks = 승부처
mark-go-to = 이동: { $mark }
mark-line-proved = 번호가 붙은 돌은 필승 수순입니다.
mark-line-expected = 번호가 붙은 돌은 예상 수순입니다.
mark-puzzle = 내 문제로 저장했습니다.
try-again = 다시 두기

## Analysis

analyse = 분석
analysis-board = 분석판
analysis-over = { $result }. 수를 되돌리면 이전 국면을 분석할 수 있습니다.
analysis-chances = { $color }의 추정 승률
analysis-depth = 깊이 { $depth }
analysis-move = { $point }, 약 { $percent }%: { $line }
analysis-resting = { $seconds }초 계산하고 멈췄습니다.
analysis-more = 더 계산하기
analysis-looking = 찾는 중…
analysis-back = 추천 수로 돌아가기
tool-vcf = VCF
tool-vcf-about = 연속 4로 이기는 수순
tool-vct = VCT
tool-vct-about = 3과 4로 이기는 수순
tool-defences = 방어
tool-defences-about = 위협을 막는 모든 수
tool-balance = 균형
tool-balance-about = 균형을 유지하는 수
