tab-analysis = 分析
tab-notes = 註解
study-barred = 連線對局進行中，無法使用覆盤和分析。對局結束後就會恢復。
study-failed = 引擎停止運作：{ $cause }
study-stopped = 引擎還沒算完就停止了。

## Review

review-no-moves = 沒有可以覆盤的實戰棋步。任何局面都可以使用「分析」。
review-under-way = 正在尋找決定勝負的棋步…
review-progress = 覆盤中：{ $percent }%
graph-label = 勝率圖，共 { $count } 個標記。用方向鍵逐手檢視，按 Enter 鍵跳到下一個標記。
mark-previous = 上一個標記
mark-next = 下一個標記
mark-move = 第 { $number } 手 · { $color } { $action }
marks = 關鍵棋步
mark-go-to = 跳到：{ $mark }
mark-line-proved = 標有數字的棋子是必勝下法。
mark-line-expected = 標有數字的棋子是預想變化。
mark-puzzle = 已加入「我的實戰題」。
try-again = 重下

## Analysis

analyse = 分析
analysis-board = 分析棋盤
analysis-over = { $result }。退回幾手就能分析之前的局面。
analysis-chances = { $color }的估計勝率
analysis-depth = 深度 { $depth }
analysis-move = { $point }，約 { $percent }%：{ $line }
analysis-resting = 計算 { $seconds } 秒後暫停。
analysis-more = 繼續計算
analysis-looking = 計算中…
analysis-back = 回到建議棋步
tool-vcf = VCF
tool-vcf-about = 只靠追四獲勝
tool-vct = VCT
tool-vct-about = 靠連續活三、衝四獲勝
tool-defences = 防點
tool-defences-about = 化解威脅的所有防點
tool-balance = 平衡點
tool-balance-about = 維持均勢的一手
