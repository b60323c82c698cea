chances-estimate = 黒の勝率は約{ $percent }%
chances-proved = { $color }の必勝

mark-mistake = 悪手
mark-missed-win = 勝ち逃し
mark-losing-move = 敗着
mark-heading = { $number }手目、{ $color } { $action }：{ $kind }
mark-heading-choice = { $number }手目のあと、{ $player }が{ $color }を選択：{ $kind }
mark-comment = { $kind }。{ $sentence }
mark-better = 実戦よりよい手です。
line-proved = { $color }の必勝手順：{ $line }
line-expected = 予想手順（{ $color }番）：{ $line }

help-review = 対局の悪手、勝ち逃し、敗着を指摘
help-review-sgf = コメントと変化を付けた棋譜を、この .sgf ファイルにも保存
help-review-more =
    60手の対局で数秒かかります。結果はどのコンピューターでも同じです。
    「必勝」は、すべての防ぎに対して証明できた場合にだけ使います。勝率は推定値です。
    --rule と --size は judge と同じです。OUTには元のコメントと変化も残ります。

    例：gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }：拡張子は .sgf にしてください。コメントと変化を保存できるのはこの形式だけです。
review-same-file = OUTとFILEが同じファイルです。元のファイルを残すため、別の名前にしてください。

## Parts of sentences.

either = { $others }か{ $last }
either-comma = 、
on-row = { $row }行目
on-column = { $column }列
on-diagonal = { $from }～{ $to }の斜め
threat-three = { $where }にある{ $color }の活三
threat-four = { $where }にある{ $color }の四
win-five = { $point }の五連
win-open-four = { $where }の活三を達四にする{ $point }
win-two-fours = { $point }の四々
win-trap = 黒が禁手で止められない{ $point }の四
win-four-three = { $point }の四三
win-two-threes = { $point }の三々
win-fours = { $point }からの四追い
win-four = { $point }の四からの追い詰め
win-three = { $point }の活三からの追い詰め
win-block = { $point }で四を止めてからの攻め
win-attack = { $point }からの攻め

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = { $move }は{ $foul }になるため、黒の禁手です。
fault-missed = { $color }は{ $win }で勝てました。
fault-unblocked = { $threat }を{ $better }で止める必要がありました。
fault-hastened = { $threat }を{ $better }で止める必要がありました。ただし、すでに敗勢だったようです。
fault-wrong-block = { $threat }は、{ $move }ではなく{ $better }で止める必要がありました。これで{ $opponent }に{ $point }からの必勝手順があります。
fault-allowed = この手のあとは、{ $win }で{ $opponent }の必勝です。
fault-seems-lost = おそらく負けになる手です。{ $opponent }に{ $point }からの非常に強い攻めがあります。
fault-worsened = CPUの推定では、{ $color }の勝率が{ $before }%から{ $after }%に下がります。
fault-worse-color = CPUの推定では、この局面の{ $color }の勝率は{ $after }%しかありません。{ $opponent }を選ぶほうが有利でした。
fault-lost-color = この局面は{ $opponent }の必勝なので、{ $opponent }を選ぶべきでした。
fault-and-advice = { $fault }{ $advice }
advice-better = CPUの推奨は{ $better }です。
advice-last-chance = CPUの推定では、{ $better }ならまだしのげました。
advice-toughest = { $color }はすでに苦しい形勢でしたが、{ $better }のほうが粘れました。
advice-bad = そこで止めても、{ $color }は苦しい形勢でした。
advice-turned = { $move ->
        [pass] パス
       *[point] { $move }
    }のあと、{ $color }の形勢は最後まで戻りませんでした。

## Why a game was lost, in one sentence.

summary-foul = { $color }は{ $number }手目の禁手で負けました。{ $move }は{ $foul }です。
summary-missed = { $color }は{ $number }手目に{ $win }で勝てましたが、{ $move ->
        [pass] パスして
       *[point] { $move }に打って
    }勝ちを逃し、挽回できませんでした。
summary-lost = { $color }の敗着は{ $number }手目です。{ $why }。
summary-probably-lost = { $color }の敗着は、おそらく{ $number }手目です。{ $why }。
summary-ended = { $color }はすでに苦しく、{ $number }手目で勝負が決まりました。{ $why }。
summary-probably-ended = { $color }はすでに苦しく、おそらく{ $number }手目で勝負が決まりました。{ $why }。
summary-lost-position = { $number }手目のあと、{ $color }は負けの局面でした。{ $why }。
summary-probably-lost-position = { $number }手目のあと、{ $color }はおそらく負けの局面でした。{ $why }。
summary-unblocked = { $threat }を{ $better }で止める必要がありました
summary-wrong-block = { $threat }は、{ $move }ではなく{ $better }で止める必要がありました
summary-allowed = { $move ->
        [pass] パスした
       *[point] { $move }に打った
    }ため、{ $win }で{ $opponent }の必勝になりました
summary-seems-lost = { $move ->
        [pass] パスした
       *[point] { $move }に打った
    }ため、{ $opponent }に{ $point }からの非常に強い攻めを許しました
summary-worse-color = { $player }の敗因は、すでに形勢がかなり悪い{ $color }を選んだことのようです。
summary-lost-color = { $player }の敗因は、{ $opponent }が必勝の局面で{ $color }を選んだことです。
summary-worse-color-position = { $player }は、すでに形勢がかなり悪い{ $color }を選んだ時点で、おそらく負けの局面でした。
summary-lost-color-position = { $player }は、{ $opponent }が必勝なのに{ $color }を選んだ時点で、負けの局面でした。
summary-lost-at-start = 開始局面の時点で、すでに{ $color }の負けでした。
summary-seems-lost-at-start = 開始局面の時点で、おそらくすでに{ $color }の負けでした。
summary-resignation = { $color }は投了した
summary-time = { $color }は時間切れになった
summary-forfeit = { $color }は対局を放棄した
summary-left = { $ending }時点で、勝率が約{ $percent }%ありました。必敗となる手順は見つかりませんでした。
summary-left-a-win = { $ending }時点で、実は必勝でした。
summary-drawn = 引き分けでした。勝ち逃しは見つかりませんでした。
summary-drawn-missed = 引き分けでしたが、{ $color }は{ $number }手目に{ $win }で勝てました。
summary-drawn-early = 引き分けでしたが、最終局面は{ $color }の必勝でした。
summary-open = 決着がつかないまま棋譜が終わっています。{ $chances }です。
summary-in-opening = 開局の途中で対局が止まっています。
