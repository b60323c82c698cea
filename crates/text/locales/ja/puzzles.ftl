tab-puzzles = 問題

## The list of puzzles

puzzles-daily = 今日の一問
puzzles-daily-open = 今日の問題を解く
puzzles-daily-solved = 今日は正解済み
puzzles-streak = { $days }日連続
puzzles-course = 基本を学ぶ
puzzles-own = 自分の対局から
puzzles-own-none = 対局を検討すると、逃した勝ちがここで問題になります。
puzzles-own-added = 逃した勝ち{ $count }件を問題に追加しました。
puzzles-own-full = 自分の対局からの問題が上限の{ $limit }問に達しました。いくつか削除してからこの対局を検討し直すと、逃した勝ちを追加できます。
puzzles-own-removed = 問題を削除しました。
puzzles-grades = 難易度別
puzzles-themes = テーマ別
puzzles-any-rule = すべて
puzzles-count = { $count }問中{ $solved }問正解
puzzles-all = やさしい順
puzzles-loading = 問題を読み込み中…
puzzles-failed = 問題を読み込めませんでした：{ $cause }

grade-1 = はじめの一歩
grade-2 = やさしい
grade-3 = ふつう
grade-4 = 難しい
grade-5 = 超難問

theme-five = 五連を作る
theme-open-four = 達四と四々
theme-four-three = 四三
theme-two-threes = 三々
theme-fours = 四追い
theme-threats = 追い詰め
theme-defence = 防ぎ
theme-force-foul = 禁手にはめる
theme-avoid-foul = 禁手を避ける

## Solving

puzzle-back = 問題一覧に戻る
puzzle-number = 第{ $number }問
puzzle-number-solved = 第{ $number }問、正解済み
puzzle-earlier = 前の問題
puzzle-later = 後の問題
puzzle-lesson = レッスン{ $number }
puzzle-solution = 解答
puzzle-restart = 最初から
puzzle-next = 次へ
puzzle-skip = 飛ばす
puzzle-next-lesson = 次のレッスン
puzzle-open-game = 棋譜を見る
puzzle-remove = この問題を削除
puzzle-keys = Hでヒント、Sで解答、Rでやり直し、Nで次の問題。
puzzle-judge-failed = この手を判定できませんでした：{ $cause }
puzzle-said = { $headline }。{ $comment }

attempt-win = { $color }番で勝つには
attempt-hold = { $color }番で防ぐには
attempt-onward = その調子
attempt-slow = まだ勝てます
attempt-put-off = まだ危険です
attempt-unsure = ここまでは順調
attempt-foul = そこは禁点です
attempt-loses = それは負けます
attempt-escapes = 攻めが切れます
attempt-checking = 判定中…
attempt-unproved = 読み切れません
attempt-revealed = 解答
attempt-solved = 正解

comment-win = 必勝になる手なら、どれでも正解です。
comment-hold = { $opponent }が勝ちを狙っています。防ぐ手を見つけましょう。
comment-onward = { $opponent }は{ $points }に受けました。続けましょう。
comment-slow = { $opponent }は{ $points }に受けました。もっと早い勝ちもありましたが、続けましょう。
comment-put-off = { $opponent }は{ $points }で四を止めました。相手の狙いは残っています。
comment-unsure = すべての防ぎは確認できませんでしたが、CPUが見つけた最強の防ぎ{ $points }には勝てます。続けましょう。
comment-no-reply = 手を戻して、別の手を探しましょう。
comment-judging = { $points }に打ちました。
comment-checking = { $points }に打ちました。判定の難しい手なので、数秒かかります。
comment-point = { $points }に打ちましょう。
comment-loses = これで{ $opponent }の必勝です：{ $points }。
comment-escapes = { $opponent }に{ $points }と受けられると、もう追い詰めはありません。
comment-unproved = { $opponent }には{ $points }の受けがあります。その先はCPUにも読み切れないので、より確実な手を探しましょう。
comment-revealed = 勝ち方の一例：{ $points }。
comment-revealed-hold = CPUなら{ $points }で防ぎます。
comment-held = 狙いを防ぎました。CPUの読みでは、{ $opponent }にほかの必勝手順は見つかりません。
comment-trapped = 四を止められる唯一の点が、黒の禁点です。

idea-five = あと1手で五連ができます。
idea-open-four = 達四か四々を作りましょう。
idea-trap = 黒が禁手で止められない四を作りましょう。
idea-four-three = 四と活三が同時にできる点を探しましょう。
idea-four = まず四を作りましょう。相手は止めるしかなく、打った石は盤に残ります。
idea-block = 相手に四があります。止めるのが先です。
idea-two-threes = 活三が同時に2つできる点を探しましょう。
idea-three = 別の筋にも役立つ活三を作りましょう。
idea-quiet = 四でも活三でもない、勝ちを準備する一手です。
idea-defence = 放っておくと、{ $opponent }にこう勝たれます：{ $points }。

## The course

lesson-1 = 五連
lesson-1-about = 縦、横、斜めのいずれかに石を5つ続けて並べると「五連」で勝ちです。あと1つで五連になる形を「四」といいます。自分に四があればすぐ五連にし、なければ相手の四を止めましょう。
lesson-1-task-1 = 石が4つ並んでいます。五連にしましょう。
lesson-1-task-2 = 間の空いた四もあります。白より先に勝ちましょう。
lesson-1-task-3 = 白に四があります。止めましょう。
lesson-2 = 達四
lesson-2-about = 石が4つ並び、両端が空いている形を「達四」といいます。相手は片方しか止められないので、もう片方で五連ができます。四を同時に2つ作る「四々」も同じ理屈です。
lesson-2-task-1 = 達四を作り、五連にしましょう。
lesson-2-task-2 = 達四にできる三は1つだけです。
lesson-2-task-3 = 1手で四を2つ作りましょう。
lesson-3 = 活三
lesson-3-about = あと1手で達四になる三を「活三」といいます。間が空いていてもかまいません。活三はすぐに受ける必要があるので、同時に2つ作る「三々」で勝てます。
lesson-3-task-1 = 白に活三があります。止めましょう。
lesson-3-task-2 = 間の空いた活三（飛び三）です。止めましょう。
lesson-3-task-3 = 1手で活三を2つ作って勝ちましょう。
lesson-4 = 四三
lesson-4-about = 1手で四と活三を同時に作るのが「四三」です。相手は四を止めるしかなく、そのあと活三が達四になります。自分の2本の筋が交わる点に注目しましょう。
lesson-4-task-1 = 2本の筋が交わる点に打ちましょう。
lesson-4-task-2 = 白に活三がありますが、四三のほうが先です。
lesson-5 = 四追い
lesson-5-about = 四を作ると相手は止めるしかないので、手番を渡さずに石を増やせます。その石で次の四を作り、四三になるまで続けましょう。これを「四追い」（VCF）といいます。
lesson-5-task-1 = 四を1回打って、四三を準備しましょう。
lesson-5-task-2 = 四を2回打ってから、四三を作りましょう。
lesson-6 = 連珠の禁手
lesson-6-about = 連珠では、黒が1手で活三を2つ作る「三々」、四を2つ作る「四々」、6つ以上並べる「長連」は禁手です。ここでは、その点（禁点）を×印で示します。四三は打てます。白に禁手はなく、黒が止められない四を作って勝つこともできます。
lesson-6-task-1 = 三々は禁手です。四三で勝ちましょう。
lesson-6-task-2 = 黒が止められない四を作りましょう。
lesson-6-task-3 = まず四を作りましょう。黒が止めると禁点ができ、次の四はそこでしか止められません。
