tab-analysis = 分析
tab-notes = 注释
study-barred = 联机对局进行中，不能使用复盘和分析。这一局结束后即可恢复。
study-failed = 引擎出了问题：{ $cause }
study-stopped = 引擎没有算完就停止了。

## Review

review-no-moves = 这里没有可复盘的实战着法。任何局面都可以用“分析”。
review-under-way = 正在寻找决定胜负的着法…
review-progress = 正在复盘：{ $percent }%
graph-label = 胜率图，共 { $count } 处标记。用方向键逐手查看，按回车键跳到下一处标记。
mark-previous = 上一处标记
mark-next = 下一处标记
mark-move = 第 { $number } 手 · { $color } { $action }
marks = 关键着法
mark-go-to = 跳到{ $mark }
mark-line-proved = 带数字的棋子是必胜走法。
mark-line-expected = 带数字的棋子是预计的变化。
mark-puzzle = 已收进“我的错题”。
try-again = 重下

## Analysis

analyse = 分析局面
analysis-board = 分析棋盘
analysis-over = { $result }。退回几手即可分析之前的局面。
analysis-chances = { $color }的估计胜率
analysis-depth = 深度 { $depth }
analysis-move = { $point }，约 { $percent }%：{ $line }
analysis-resting = 已计算 { $seconds } 秒，暂停。
analysis-more = 继续计算
analysis-looking = 正在计算…
analysis-back = 回到推荐着法
tool-vcf = VCF
tool-vcf-about = 连续冲四取胜
tool-vct = VCT
tool-vct-about = 连续活三、冲四取胜
tool-defences = 防点
tool-defences-about = 对方威胁的全部防点
tool-balance = 平衡点
tool-balance-about = 让局面保持均势的一手
