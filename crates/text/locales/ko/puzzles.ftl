tab-puzzles = 문제

## The list of puzzles

puzzles-daily = 오늘의 문제
puzzles-daily-open = 오늘의 문제 풀기
puzzles-daily-solved = 오늘 완료
puzzles-streak = { $days }일 연속
puzzles-course = 기본기 배우기
puzzles-own = 내 대국에서
puzzles-own-none = 대국을 복기하면 놓친 승리가 여기에 문제로 모입니다.
puzzles-own-added = 놓친 승리 { $count }개를 내 문제에 추가했습니다.
puzzles-own-full = 내 대국에서 만든 문제가 최대 개수인 { $limit }개입니다. 몇 개를 삭제한 뒤 이 대국을 다시 복기하면 놓친 승리가 추가됩니다.
puzzles-own-removed = 문제를 삭제했습니다.
puzzles-grades = 난이도별
puzzles-themes = 주제별
puzzles-any-rule = 전체
puzzles-count = { $count }문제 중 { $solved }문제 해결
puzzles-all = 쉬운 문제부터
puzzles-loading = 문제를 불러오는 중…
puzzles-failed = 문제를 불러오지 못했습니다: { $cause }

grade-1 = 첫걸음
grade-2 = 쉬움
grade-3 = 보통
grade-4 = 어려움
grade-5 = 매우 어려움

theme-five = 오목 만들기
theme-open-four = 열린 4와 사사
theme-four-three = 사삼
theme-two-threes = 삼삼
theme-fours = 연속 4
theme-threats = 연속 공격
theme-defence = 방어
theme-force-foul = 금수 유도
theme-avoid-foul = 금수 피하기

## Solving

puzzle-back = 문제 목록으로
puzzle-number = 문제 { $number }
puzzle-number-solved = 문제 { $number }, 해결함
puzzle-earlier = 앞쪽 문제
puzzle-later = 뒤쪽 문제
puzzle-lesson = { $number }강
puzzle-solution = 해답
puzzle-restart = 처음부터
puzzle-next = 다음
puzzle-skip = 넘기기
puzzle-next-lesson = 다음 강의
puzzle-open-game = 기보 보기
puzzle-remove = 이 문제 삭제
puzzle-keys = H는 힌트, S는 해답, R은 다시 풀기, N은 다음 문제입니다.
puzzle-judge-failed = 수를 확인하지 못했습니다: { $cause }
puzzle-said = { $headline }. { $comment }

attempt-win = { $color } 차례: 이기는 수 찾기
attempt-hold = { $color } 차례: 막는 수 찾기
attempt-onward = 맞습니다
attempt-slow = 여전히 필승입니다
attempt-put-off = 아직 위험합니다
attempt-unsure = 지금까지는 좋습니다
attempt-foul = 금수 자리입니다
attempt-loses = 지는 수입니다
attempt-escapes = 공격이 끊깁니다
attempt-checking = 수를 확인하는 중…
attempt-unproved = 판단하기 어렵습니다
attempt-revealed = 해답
attempt-solved = 정답입니다

comment-win = 필승인 수라면 무엇이든 정답입니다.
comment-hold = { $opponent }이 승리를 노리고 있습니다. 막는 수를 찾으세요.
comment-onward = { $opponent }이 { $points }에 받았습니다. 계속하세요.
comment-slow = { $opponent }이 { $points }에 받았습니다. 더 빠른 길도 있었지만 계속하세요.
comment-put-off = { $opponent }이 { $points }에 두어 4를 막았고, 위협은 그대로입니다.
comment-unsure = 모든 방어를 확인하지는 못했지만, 컴퓨터가 찾은 최선의 방어({ $points })에는 이깁니다. 계속하세요.
comment-no-reply = 수를 무르고 다른 수를 찾아보세요.
comment-judging = { $points }에 두었습니다.
comment-checking = { $points }에 두었습니다. 판단이 어려운 수라 몇 초 걸립니다.
comment-point = { $points }에 두세요.
comment-loses = 이제 { $opponent }의 필승입니다: { $points }.
comment-escapes = { $opponent }이 { $points }에 받으면 더는 연속 공격으로 이길 수 없습니다.
comment-unproved = { $opponent }이 { $points }에 받을 수 있습니다. 그 뒤는 컴퓨터도 읽어 내지 못했으니 더 확실한 수를 찾아보세요.
comment-revealed = 이기는 수순의 예: { $points }.
comment-revealed-hold = 컴퓨터라면 { $points }에 두어 막습니다.
comment-held = 위협을 막았고, 컴퓨터도 { $opponent }의 다른 필승 수순을 찾지 못했습니다.
comment-trapped = 4를 막을 유일한 자리가 흑의 금수입니다.

idea-five = 한 수면 오목이 완성됩니다.
idea-open-four = 열린 4나 사사를 만드세요.
idea-trap = 흑이 금수 때문에 막지 못하는 4를 만드세요.
idea-four-three = 4와 열린 3이 동시에 생기는 자리를 찾으세요.
idea-four = 4부터 만드세요. 상대는 막을 수밖에 없고 내 돌은 남습니다.
idea-block = 상대에게 4가 있으니 그것부터 막아야 합니다.
idea-two-threes = 열린 3이 동시에 두 개 생기는 자리를 찾으세요.
idea-three = 다른 줄도 함께 키우는 열린 3을 만드세요.
idea-quiet = 4도 열린 3도 아니지만 승리를 준비하는 수입니다.
idea-defence = 막지 않으면 { $opponent }이 이렇게 이깁니다: { $points }.

## The course

lesson-1 = 오목
lesson-1-about = 가로, 세로, 대각선으로 돌 다섯 개를 나란히 이으면 이깁니다. 하나만 더 놓으면 오목이 되는 모양을 4라고 합니다. 내게 4가 있으면 바로 완성하고, 없으면 상대의 4를 막으세요.
lesson-1-task-1 = 돌 네 개가 이어져 있습니다. 오목을 만드세요.
lesson-1-task-2 = 4는 중간이 비어 있을 수도 있습니다. 백보다 먼저 이기세요.
lesson-1-task-3 = 백에게 4가 있습니다. 막으세요.
lesson-2 = 열린 4
lesson-2-about = 돌 네 개가 이어지고 양 끝이 비어 있으면 열린 4입니다. 상대는 한쪽만 막을 수 있으니 반대쪽에서 오목을 만들면 됩니다. 4를 동시에 두 개 만드는 사사도 같은 원리입니다.
lesson-2-task-1 = 열린 4를 만든 다음 오목을 완성하세요.
lesson-2-task-2 = 내 3 가운데 하나만 열린 4가 될 수 있습니다.
lesson-2-task-3 = 한 수로 4를 두 개 만드세요.
lesson-3 = 열린 3
lesson-3-about = 하나만 더 놓으면 열린 4가 되는 3을 열린 3이라고 합니다. 중간이 비어 있어도 됩니다. 바로 받아야 하므로, 두 개를 동시에 만드는 삼삼이면 이깁니다.
lesson-3-task-1 = 백에게 열린 3이 있습니다. 막으세요.
lesson-3-task-2 = 중간이 빈 열린 3입니다. 막으세요.
lesson-3-task-3 = 한 수로 열린 3을 두 개 만들어 이기세요.
lesson-4 = 사삼
lesson-4-about = 한 수로 4와 열린 3을 함께 만드는 것이 사삼입니다. 상대는 4를 막아야 하고, 그러면 내 3이 열린 4가 됩니다. 내 두 줄이 만나는 자리를 살펴보세요.
lesson-4-task-1 = 두 줄이 만나는 자리에 두세요.
lesson-4-task-2 = 백에게 열린 3이 있지만 사삼이 더 빠릅니다.
lesson-5 = 연속 4
lesson-5-about = 4를 만들면 상대는 막을 수밖에 없으니 돌 하나를 거저 얻는 셈입니다. 그 돌로 다음 4를 만들며 사삼이 나올 때까지 이어 가세요. 이렇게 연속 4로 이기는 것을 VCF라고 합니다.
lesson-5-task-1 = 4를 한 번 만들어 사삼을 준비하세요.
lesson-5-task-2 = 4를 두 번 만든 다음 사삼을 만드세요.
lesson-6 = 렌주의 금수
lesson-6-about = 렌주에서 흑은 한 수로 열린 3 두 개(삼삼)나 4 두 개(사사)를 만들 수 없고, 여섯 개 이상(장목) 이을 수도 없습니다. 이런 금수 자리는 ×로 표시됩니다. 사삼은 둘 수 있습니다. 백은 금수가 없으며, 흑이 막을 수 없는 4로 이길 수도 있습니다.
lesson-6-task-1 = 삼삼은 금수입니다. 사삼으로 이기세요.
lesson-6-task-2 = 흑이 막을 수 없는 4를 만드세요.
lesson-6-task-3 = 먼저 4를 만드세요. 흑이 막으면 금수 자리가 생기는데, 다음 4는 그 자리로만 막을 수 있습니다.
