tab-puzzles = 解題

## The list of puzzles

puzzles-daily = 每日一題
puzzles-daily-open = 挑戰今天的題目
puzzles-daily-solved = 今天已完成
puzzles-streak = 已連續 { $days } 天
puzzles-course = 入門課程
puzzles-own = 我的實戰題
puzzles-own-none = 覆盤一局棋，你錯失的勝機就會變成這裡的題目。
puzzles-own-added = 你錯失的 { $count } 次勝機已加入實戰題。
puzzles-own-full = 實戰題已達 { $limit } 題的上限。請先移除一些，再重新覆盤這一局，就能加入其中錯失的勝機。
puzzles-own-removed = 已移除這一題。
puzzles-grades = 依難度
puzzles-themes = 依題型
puzzles-any-rule = 全部
puzzles-count = 已解 { $solved } 題，共 { $count } 題
puzzles-all = 由易到難
puzzles-loading = 正在載入題目…
puzzles-failed = 無法載入題目：{ $cause }

grade-1 = 起步
grade-2 = 簡單
grade-3 = 中等
grade-4 = 困難
grade-5 = 極難

theme-five = 連成五子
theme-open-four = 活四與雙四
theme-four-three = 四三勝
theme-two-threes = 雙活三
theme-fours = 追四勝
theme-threats = 連續進攻
theme-defence = 防守
theme-force-foul = 抓禁手
theme-avoid-foul = 避開禁手

## Solving

puzzle-back = 回到題目列表
puzzle-number = 第 { $number } 題
puzzle-number-solved = 第 { $number } 題，已解出
puzzle-earlier = 前面的題目
puzzle-later = 後面的題目
puzzle-lesson = 第 { $number } 課
puzzle-solution = 解答
puzzle-restart = 重來
puzzle-next = 下一題
puzzle-skip = 略過
puzzle-next-lesson = 下一課
puzzle-open-game = 查看原局
puzzle-remove = 移除這一題
puzzle-keys = 按 H 看提示，S 看解答，R 重來，N 換下一題。
puzzle-judge-failed = 無法驗證這一手：{ $cause }
puzzle-said = { $headline }。{ $comment }

attempt-win = { $color }先下，如何獲勝
attempt-hold = { $color }先下，如何防守
attempt-onward = 正確
attempt-slow = 仍然必勝
attempt-put-off = 還沒脫險
attempt-unsure = 目前可行
attempt-foul = 這裡是禁手點
attempt-loses = 這手會輸
attempt-escapes = 攻勢斷了
attempt-checking = 正在驗證這一手…
attempt-unproved = 難以判斷
attempt-revealed = 解答
attempt-solved = 解出來了

comment-win = 只要是必勝的下法都算對。
comment-hold = { $opponent }就要贏了，請找出守得住的一手。
comment-onward = { $opponent }應在 { $points }，請繼續。
comment-slow = { $opponent }應在 { $points }。其實有更快的下法，不過請繼續。
comment-put-off = { $opponent }在 { $points } 擋住你的衝四，威脅仍然存在。
comment-unsure = 電腦無法驗證所有防守，但你這一手贏得過它找到的最強防點 { $points }。請繼續。
comment-no-reply = 請收回這一手，再找找看。
comment-judging = 你下在 { $points }。
comment-checking = 你下在 { $points }。這一手不好判斷，需要幾秒鐘。
comment-point = 請下在 { $points }。
comment-loses = { $opponent }現在必勝：{ $points }。
comment-escapes = { $opponent }應在 { $points } 之後，你就無法靠連續進攻獲勝了。
comment-unproved = { $opponent }可以應在 { $points }。之後的變化電腦算不清楚，請找更有把握的一手。
comment-revealed = 其中一種勝法：{ $points }。
comment-revealed-hold = 電腦會守在 { $points }。
comment-held = 威脅解除了，電腦也沒找到{ $opponent }的其他必勝下法。
comment-trapped = 唯一能擋住衝四的點，正好是黑方的禁手。

idea-five = 再下一子就能連五。
idea-open-four = 做出活四，或一子形成雙四。
idea-trap = 衝四，讓黑方要擋的點正好是禁手。
idea-four-three = 找出同時形成衝四和活三的點。
idea-four = 先衝四。對手只能擋，你就多了一顆子。
idea-block = 對手有四，必須先擋。
idea-two-threes = 找出同時形成兩個活三的點。
idea-three = 做一個活三，同時發展另一條線。
idea-quiet = 這一手不是衝四，也不是活三，而是為獲勝鋪路。
idea-defence = 如果不防守，{ $opponent }會這樣獲勝：{ $points }。

## The course

lesson-1 = 連成五子
lesson-1-about = 橫、直或斜向連成五子就獲勝。只差一子就能連五的棋形叫做「四」。自己有四就立刻連五，否則就要擋住對手的四。
lesson-1-task-1 = 你已有四子相連，請連成五子。
lesson-1-task-2 = 四的中間可以有空格。請搶在白方之前獲勝。
lesson-1-task-3 = 白方有四，請擋住它。
lesson-2 = 活四
lesson-2-about = 四子相連、兩端都空著，就是活四。對手只能擋一端，你在另一端連五就好。一子同時形成兩個四，道理也一樣。
lesson-2-task-1 = 先做活四，再連五。
lesson-2-task-2 = 你的三當中，只有一個能成為活四。
lesson-2-task-3 = 用一子同時形成兩個四。
lesson-3 = 活三
lesson-3-about = 再下一子就能成為活四的三，叫做活三，中間也可以有空格。活三必須馬上回應，所以同時做出兩個活三就贏了。
lesson-3-task-1 = 白方有活三，請擋住它。
lesson-3-task-2 = 這是中間有空格的跳活三，請擋住它。
lesson-3-task-3 = 用一子同時形成兩個活三，然後獲勝。
lesson-4 = 四三
lesson-4-about = 一子可以同時形成四和活三。對手只能先擋四，你的活三接著就變成活四。請留意自己兩條線的交叉點。
lesson-4-task-1 = 下在兩條線的交叉點上。
lesson-4-task-2 = 白方有活三，但四三更快。
lesson-5 = 追四勝
lesson-5-about = 做出四叫做「衝四」，對手非擋不可，所以每衝一次就多賺一子。用這些子做出下一個四，直到形成四三。棋手稱之為「追四勝」或 VCF。
lesson-5-task-1 = 先衝一個四，為四三做準備。
lesson-5-task-2 = 連衝兩個四，再做四三。
lesson-6 = 連珠的禁手
lesson-6-about = 連珠規則下，黑方不能一子同時形成兩個活三（三三）或兩個四（四四），也不能連成六子以上（長連），這些點在這裡以叉號標示。四三不是禁手。白方沒有禁手，還能用黑方不能擋的衝四獲勝。
lesson-6-task-1 = 三三是禁手，請用四三獲勝。
lesson-6-task-2 = 衝一個黑方不能擋的四。
lesson-6-task-3 = 先衝四。黑方一擋就會產生禁手點，而你的下一個四只能擋在那裡。
