chances-estimate = 黑方勝率約 { $percent }%
chances-proved = { $color }必勝

mark-mistake = 失誤
mark-missed-win = 錯失勝機
mark-losing-move = 敗著
mark-heading = 第 { $number } 手，{ $color } { $action }：{ $kind }
mark-heading-choice = 第 { $number } 手後，{ $player }選擇{ $color }：{ $kind }
mark-comment = { $kind }。{ $sentence }
mark-better = 比實戰更好的下法。
line-proved = { $color }的必勝下法：{ $line }
line-expected = 預想變化（{ $color }先下）：{ $line }

help-review = 覆盤：標出失誤、錯失的勝機和敗著
help-review-sgf = 同時把棋譜連同註解和變化寫入這個 .sgf 檔案
help-review-more =
    60 手的對局需要幾秒鐘，結果在每台電腦上都相同。
    對所有防守都證明過的才稱為必勝；百分比都是估計值。
    --rule 和 --size 的用法與 judge 相同。OUT 會保留棋譜原有的註解和變化。

    範例：gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }：副檔名必須是 .sgf，只有這種格式能儲存註解和變化。
review-same-file = OUT 和 FILE 是同一個檔案。請換個檔名，以保留原始檔案。

## Parts of sentences.

either = { $others } 或 { $last }
either-comma = 、
on-row = 第 { $row } 橫線上
on-column = {" "}{ $column } 直線上
on-diagonal = {" "}{ $from } 到 { $to } 斜線上
threat-three = { $color }在{ $where }的活三
threat-four = { $color }在{ $where }的四
win-five = 在 { $point } 連成五子
win-open-four = 在 { $point } 把{ $where }的活三連成活四
win-two-fours = 在 { $point } 形成雙四
win-trap = 在 { $point } 衝四抓禁手
win-four-three = 在 { $point } 形成四三
win-two-threes = 在 { $point } 形成雙活三
win-fours = 從 { $point } 開始追四
win-four = 先在 { $point } 衝四再連續進攻
win-three = 先在 { $point } 做活三再連續進攻
win-block = 先在 { $point } 擋住對手的四再進攻
win-attack = 從 { $point } 開始進攻

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = { $move } 是{ $foul }禁手，黑方不能下。
fault-missed = { $color }原本只要{ $win }就能獲勝。
fault-unblocked = { $threat }非擋不可，應該下在 { $better }。
fault-hastened = { $threat }非擋不可，應該下在 { $better }，不過這時多半已是敗局。
fault-wrong-block = { $threat }應該擋在 { $better }，而不是 { $move }。現在{ $opponent }從 { $point } 開始進攻就必勝。
fault-allowed = 這手之後，{ $opponent }只要{ $win }就必勝。
fault-seems-lost = 這手多半會輸：{ $opponent }從 { $point } 開始有很強的攻勢。
fault-worsened = 依電腦估計，{ $color }的勝率從 { $before }% 降到 { $after }%。
fault-worse-color = 依電腦估計，這時{ $color }的勝率只有 { $after }%，選{ $opponent }比較好。
fault-lost-color = 這時{ $opponent }已經必勝，應該選{ $opponent }。
fault-and-advice = { $fault }{ $advice }
advice-better = 電腦建議下 { $better }。
advice-last-chance = 依電腦估計，下 { $better } 還守得住。
advice-toughest = { $color }的形勢原本就不利，但下 { $better } 比較頑強。
advice-bad = 不過就算擋對了，{ $color }的形勢也很不利。
advice-turned = { $move ->
        [pass] 虛手之後
       *[point] 下了 { $move } 之後
    }，{ $color }就再也沒能挽回。

## Why a game was lost, in one sentence.

summary-foul = { $color }輸在第 { $number } 手：{ $move } 是{ $foul }禁手。
summary-missed = { $color }第 { $number } 手原本只要{ $win }就能獲勝，卻{ $move ->
        [pass] 選擇虛手
       *[point] 下了 { $move }
    }，之後再也沒能挽回。
summary-lost = { $color }輸在第 { $number } 手：{ $why }。
summary-probably-lost = { $color }多半輸在第 { $number } 手：{ $why }。
summary-ended = { $color }的形勢早已不利，到第 { $number } 手終於撐不住：{ $why }。
summary-probably-ended = { $color }的形勢早已不利，多半是到第 { $number } 手撐不住：{ $why }。
summary-lost-position = 第 { $number } 手之後，{ $color }已是敗局：{ $why }。
summary-probably-lost-position = 第 { $number } 手之後，{ $color }多半已是敗局：{ $why }。
summary-unblocked = 沒有在 { $better } 擋住{ $threat }
summary-wrong-block = { $threat }應該擋在 { $better }，卻擋在 { $move }
summary-allowed = { $move ->
        [pass] 虛手之後
       *[point] 下了 { $move } 之後
    }，{ $opponent }只要{ $win }就必勝
summary-seems-lost = { $move ->
        [pass] 虛手之後
       *[point] 下了 { $move } 之後
    }，{ $opponent }從 { $point } 開始有很強的攻勢
summary-worse-color = { $player }多半輸在選了{ $color }：當時{ $color }的形勢已經很差。
summary-lost-color = { $player }輸在選了{ $color }：當時{ $opponent }已經必勝。
summary-worse-color-position = { $player }選了{ $color }之後多半已是敗局：當時{ $color }的形勢已經很差。
summary-lost-color-position = { $player }選了{ $color }之後已是敗局：當時{ $opponent }已經必勝。
summary-lost-at-start = 在起始局面，{ $color }就已經必敗。
summary-seems-lost-at-start = 在起始局面，{ $color }多半就已是敗局。
summary-resignation = { $color }認輸
summary-time = { $color }超時
summary-forfeit = { $color }離開對局
summary-left = { $ending }時勝率約 { $percent }%，沒有找到必敗的變化。
summary-left-a-win = { $ending }時其實已經必勝。
summary-drawn = 這局是和棋，沒有發現錯失的勝機。
summary-drawn-missed = 這局是和棋，但{ $color }第 { $number } 手原本只要{ $win }就能獲勝。
summary-drawn-early = 這局是和棋，但結束時{ $color }其實已經必勝。
summary-open = 下到最後一手仍未分勝負：{ $chances }。
summary-in-opening = 對局停在開局階段。
