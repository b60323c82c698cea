tab-analysis = 解析
tab-notes = メモ
study-barred = 通信対局中は検討と解析を使えません。対局が終わると使えるようになります。
study-failed = エンジンが停止しました：{ $cause }
study-stopped = エンジンが途中で停止しました。

## Review

review-no-moves = 検討できる着手がありません。解析はどの局面でも使えます。
review-under-way = 勝負を分けた手を探しています…
review-progress = 検討中：{ $percent }%
graph-label = 勝率グラフ。印は{ $count }か所です。矢印キーで1手ずつ動き、Enterで次の印に移動します。
mark-previous = 前の印
mark-next = 次の印
mark-move = { $number }手目 · { $color } { $action }
marks = 勝負どころ
mark-go-to = 移動：{ $mark }
mark-line-proved = 番号付きの石は必勝手順です。
mark-line-expected = 番号付きの石は予想手順です。
mark-puzzle = 自分の問題として保存しました。
try-again = 打ち直す

## Analysis

analyse = 解析
analysis-board = 解析盤
analysis-over = { $result }。手を戻すと、前の局面を解析できます。
analysis-chances = { $color }の推定勝率
analysis-depth = 深さ{ $depth }
analysis-move = { $point }、約{ $percent }%：{ $line }
analysis-resting = { $seconds }秒で一時停止しました。
analysis-more = さらに読む
analysis-looking = 探索中…
analysis-back = 推奨手に戻る
tool-vcf = 四追い
tool-vcf-about = 四の連続による勝ち（VCF）
tool-vct = 追い詰め
tool-vct-about = 三と四の連続による勝ち（VCT）
tool-defences = 防ぎ
tool-defences-about = 狙いに対するすべての防ぎ
tool-balance = 互角
tool-balance-about = 形勢を互角に保つ手
