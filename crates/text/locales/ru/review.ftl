chances-estimate = Шансы чёрных около { $percent }%
chances-proved = У { GENITIVE($color) } выигрыш

mark-mistake = Ошибка
mark-missed-win = Упущен выигрыш
mark-losing-move = Решающая ошибка
mark-heading = Ход { $number }, { LOWER($color) } { $action }: { LOWER($kind) }
mark-heading-choice = После хода { $number } { LOWER($player) } берёт { LOWER($color) }: { LOWER($kind) }
mark-comment = { $kind }. { $sentence }
mark-better = Лучше, чем ход в партии.
line-proved = Форсированный выигрыш { GENITIVE($color) }: { $line }
line-expected = Вероятное продолжение, ход { GENITIVE($color) }: { $line }

help-review = Отметить ошибки, упущенные выигрыши и решающую ошибку партии
help-review-sgf = Также сохранить запись в этот файл .sgf, с комментариями и вариантами
help-review-more =
    Партия в 60 ходов занимает несколько секунд, и выводы одинаковы на любом компьютере.
    Выигрыш назван форсированным, только если доказан при любой защите. Проценты — лишь оценка.
    --rule и --size действуют как в judge. В OUT остаются комментарии и варианты самой записи.

    Пример: gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }: имя должно оканчиваться на .sgf — только этот формат хранит комментарии и варианты.
review-same-file = OUT и FILE — один и тот же файл. Выберите другое имя, чтобы сохранить исходный.

## Parts of sentences. A threat is in the accusative, and a win in the instrumental.

either = { $others } или { $last }
either-comma = {", "}
on-row = на горизонтали { $row }
on-column = на вертикали { $column }
on-diagonal = на диагонали { $from }–{ $to }
threat-three = тройку { GENITIVE($color) } { $where }
threat-four = четвёрку { GENITIVE($color) } { $where }
win-five = ходом { $point } (пять в ряд)
win-open-four = ходом { $point } (тройка { $where } становится открытой четвёркой)
win-two-fours = ходом { $point } (вилка 4×4)
win-trap = четвёркой на { $point } (чёрным её не закрыть из-за фола)
win-four-three = ходом { $point } (вилка 4×3)
win-two-threes = ходом { $point } (вилка 3×3)
win-fours = серией четвёрок с хода { $point }
win-four = четвёркой на { $point } и дальнейшими угрозами
win-three = открытой тройкой на { $point } и дальнейшими угрозами
win-block = ходом { $point } (он закрывает четвёрку и начинает атаку)
win-attack = атакой с хода { $point }

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = Ход { $move } запрещён чёрным: это { $foul }.
fault-missed = { $color } могли выиграть { $win }.
fault-unblocked = Нужно было закрыть { $threat } ходом { $better }.
fault-hastened = Нужно было закрыть { $threat } ходом { $better }, хотя партия, вероятно, уже была проиграна.
fault-wrong-block = Нужно было закрыть { $threat } ходом { $better }, а не { $move }. Теперь { LOWER($opponent) } форсированно выигрывают, начиная с { $point }.
fault-allowed = Теперь { LOWER($opponent) } форсированно выигрывают { $win }.
fault-seems-lost = Вероятно, это проигрывает: { LOWER($opponent) } получают очень сильную атаку, начиная с { $point }.
fault-worsened = По оценке компьютера, шансы { GENITIVE($color) } падают с { $before }% до { $after }%.
fault-worse-color = По оценке компьютера, шансы { GENITIVE($color) } здесь лишь { $after }%. Лучше было взять { LOWER($opponent) }.
fault-lost-color = Здесь у { GENITIVE($opponent) } форсированный выигрыш: брать нужно было их.
fault-and-advice = { $fault } { $advice }
advice-better = Компьютер предпочитает { LOWER($better) }.
advice-last-chance = По оценке компьютера, партию ещё спасало { LOWER($better) }.
advice-toughest = { $color } уже стояли плохо, но упорнее было { LOWER($better) }.
advice-bad = Даже после этой защиты { LOWER($color) } стояли бы плохо.
advice-turned = После { $move ->
        [pass] паса
       *[point] { $move }
    } игра окончательно обернулась против { GENITIVE($color) }.

## Why a game was lost, in one sentence.

summary-foul = { $color } проиграли из-за фола на { $number }-м ходу: { $move } — это { $foul }.
summary-missed = На { $number }-м ходу { LOWER($color) } могли выиграть { $win }, но { $move ->
        [pass] спасовали
       *[point] сыграли { $move }
    } и уже не оправились.
summary-lost = { $color } проиграли партию на { $number }-м ходу: { $why }.
summary-probably-lost = { $color }, вероятно, проиграли партию на { $number }-м ходу: { $why }.
summary-ended = { $color } уже стояли плохо, а развязка наступила на { $number }-м ходу: { $why }.
summary-probably-ended = { $color } уже стояли плохо, а развязка, вероятно, наступила на { $number }-м ходу: { $why }.
summary-lost-position = После { $number }-го хода позиция { GENITIVE($color) } была проиграна: { $why }.
summary-probably-lost-position = После { $number }-го хода позиция { GENITIVE($color) }, вероятно, была проиграна: { $why }.
summary-unblocked = нужно было закрыть { $threat } ходом { $better }
summary-wrong-block = нужно было закрыть { $threat } ходом { $better }, а не { $move }
summary-allowed = после { $move ->
        [pass] паса
       *[point] { $move }
    } { LOWER($opponent) } форсированно выигрывали { $win }
summary-seems-lost = после { $move ->
        [pass] паса
       *[point] { $move }
    } { LOWER($opponent) } получили очень сильную атаку, начиная с { $point }
summary-worse-color = { $player }, вероятно, проиграл партию, взяв { LOWER($color) }: их позиция уже была очень плохой.
summary-lost-color = { $player } проиграл партию, взяв { LOWER($color) }, когда у { GENITIVE($opponent) } был форсированный выигрыш.
summary-worse-color-position = { $player }, вероятно, получил проигранную позицию, взяв { LOWER($color) }: они уже стояли очень плохо.
summary-lost-color-position = { $player } получил проигранную позицию, взяв { LOWER($color) }, когда у { GENITIVE($opponent) } был форсированный выигрыш.
summary-lost-at-start = Позиция { GENITIVE($color) } была проиграна ещё до начала игры.
summary-seems-lost-at-start = Позиция { GENITIVE($color) }, вероятно, была проиграна ещё до начала игры.
summary-resignation = { $color } сдались
summary-time = { $color } просрочили время
summary-forfeit = { $color } покинули партию
summary-left = { $ending } при шансах около { $percent }%. Форсированного проигрыша не найдено.
summary-left-a-win = { $ending }, имея форсированный выигрыш.
summary-drawn = Партия закончилась вничью, упущенных выигрышей не найдено.
summary-drawn-missed = Партия закончилась вничью, но на { $number }-м ходу { LOWER($color) } могли выиграть { $win }.
summary-drawn-early = Партия закончилась вничью, хотя в конце у { GENITIVE($color) } был форсированный выигрыш.
summary-open = Запись кончается до развязки: { LOWER($chances) }.
summary-in-opening = Игра прервалась в дебюте.
