seat-first = Первый игрок
seat-second = Второй игрок

opening-free = Свободный
opening-swap = Swap
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap2 = Swap2
opening-soosyrv-8 = Соосырв-8
opening-taraguchi-10 = Тарагути-10
opening-free-about = Начинайте где угодно. У чёрных перевес.
opening-swap-about = После первого камня соперник может взять чёрные.
opening-pro-about = Чёрные начинают в центре, а следующий камень ставят вне центрального квадрата 5×5.
opening-long-pro-about = Чёрные начинают в центре, а следующий камень ставят вне центрального квадрата 7×7.
opening-swap2-about = Один ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор первому.
opening-soosyrv-8-about = Цвет можно сменить дважды; затем белые выбирают пятый ход из предложенных, которых не больше восьми.
opening-taraguchi-10-about = Цвет можно сменить после каждого из пяти камней, либо белые выбирают пятый ход из десяти.

variant-unknown-opening = Регламента «{ $name }» нет. Есть free, swap, pro, long-pro, swap2, soosyrv-8 и taraguchi-10.
variant-opening-needs-odd = Для регламента { $opening } нужна доска с нечётным числом линий, от 9.
variant-opening-needs-renju = Регламент { $opening } бывает только в рэндзю.

zone-anywhere = в любой пункт
zone-center = в центр
zone-within = в центральный квадрат { $lines }×{ $lines }
zone-outside = вне центрального квадрата { $lines }×{ $lines }

step-place = Поставьте { $number }-й камень, { $color ->
        [black] чёрный
       *[white] белый
    }, { $zone }.
step-place-evenly = { $place } Держите равенство: затем соперник может выбрать цвет.
step-choose = Выберите свой цвет. Следующий камень — { $color ->
        [black] чёрный
       *[white] белый
    }.
step-choose-counted = Выберите свой цвет. Затем чёрные предложат { $count ->
        [one] один пятый ход
        [few] { $count } пятых хода, а белые оставят один
       *[many] { $count } пятых ходов, а белые оставят один
    }.
step-choose-or-add = Выберите свой цвет; дальше ход белых. Или добавьте два камня и отдайте выбор сопернику.
step-choose-or-offer = Выберите цвет: чёрные поставят 5-й камень, а белые ещё смогут сменить цвет. Или за чёрных предложите десять пятых ходов на выбор белым.
step-count = Назовите, сколько пятых ходов предложат чёрные: чем больше, тем лучше белым. Затем соперник может выбрать цвет.
step-offer = Предложите пятый ход: { $number } из { $count }. Симметричные нельзя; белые оставят один по своему выбору.
step-offer-one = Предложите пятый ход чёрных. Заявлен только один, и белые обязаны его оставить.
step-keep-one = Выберите предложенный камень: он станет пятым ходом чёрных. Затем вы ставите 6-й.
step-keep = Выберите, какой из предложенных камней станет пятым ходом чёрных. Затем вы ставите 6-й.

action-take = Взять { $color ->
        [black] чёрные
       *[white] белые
    }
action-add-two = Ещё два
action-count = { $count } { $count ->
        [one] пятый
       *[other] пятых
    }
action-offer = Вариант { $point }

move-take = { $player } берёт { $color ->
        [black] чёрные
       *[white] белые
    } камни
move-add-two = { $player } добавит два камня
move-count = { $player } заявляет { $count ->
        [one] один пятый ход
        [few] { $count } пятых хода
       *[many] { $count } пятых ходов
    }
move-offer = { $color } предлагают { $point }

illegal-out-of-zone = На { $point } нельзя: этот камень ставится { $zone }.
illegal-step-place = По регламенту сейчас нужно поставить камень.
illegal-step-choose = По регламенту сейчас нужно выбрать цвет.
illegal-step-count = По регламенту сейчас нужно назвать число пятых ходов, от 1 до 8.
illegal-step-offer = По регламенту сейчас нужно предложить пятый ход.
illegal-step-keep = По регламенту сейчас нужно оставить один из пятых ходов.
illegal-no-opening = Это возможно только в дебюте, а он сейчас не идёт.
illegal-already-offered = Ход { $point } уже предложен.
illegal-symmetric = Ход { $point } симметричен предложенному { $twin }: позиция та же.
illegal-not-offered = Хода { $point } нет среди предложенных.

named-opening = { $name } ({ $code })
named-D1 = Кансэй
named-D2 = Кэйгэцу
named-D3 = Сосэй
named-D4 = Кагэцу
named-D5 = Дзангэцу
named-D6 = Угэцу
named-D7 = Кинсэй
named-D8 = Сёгэцу
named-D9 = Кюгэцу
named-D10 = Сингэцу
named-D11 = Дзуйсэй
named-D12 = Сангэцу
named-D13 = Юсэй
named-I1 = Тёсэй
named-I2 = Кёгэцу
named-I3 = Косэй
named-I4 = Суйгэцу
named-I5 = Рюсэй
named-I6 = Унгэцу
named-I7 = Хогэцу
named-I8 = Рангэцу
named-I9 = Гингэцу
named-I10 = Мёдзё
named-I11 = Сягэцу
named-I12 = Мэйгэцу
named-I13 = Суйсэй
