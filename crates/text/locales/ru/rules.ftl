color-black = Чёрные
color-white = Белые

rule-freestyle = Фристайл
rule-standard = Гомоку
rule-renju = Рэндзю
rule-caro = Каро
rule-long-caro = Каро с длинными рядами
rule-freestyle-about = Побеждают пять и более в ряд.
rule-standard-about = Побеждают ровно пять; длинный ряд ничего не даёт.
rule-renju-about = Чёрным нужно ровно пять; вилки 3×3, 4×4 и длинный ряд им запрещены.
rule-caro-about = Побеждают ровно пять, не закрытые с обоих концов.

variant = { $rule } · { $size } × { $size }
variant-unknown-rule = Правил «{ $name }» нет. Есть freestyle, standard, renju и caro.
variant-size-range = На доске от 5 до 22 линий, а не { $size }.
variant-size-not-allowed = В { LOWER($rule) } играют на доске 15 × 15, а не { $size } × { $size }.

foul-double-three = вилка 3×3
foul-double-four = вилка 4×4
foul-overline = длинный ряд

new-board = Новая доска
move-place = { $color } { $point }
move-pass = { $color } пасуют
move-resign = { $color } сдаются
move-timeout = У { GENITIVE($color) } вышло время
move-forfeit = { $color } покинули партию
move-draw = Оба согласны закончить партию

result-black = Победа чёрных
result-white = Победа белых
result-draw = Ничья
game-ended = { $result }. { $reason }

reason-five = Пять в ряд.
reason-foul = Фол: { $foul }.
reason-full = Доска заполнена.
reason-passes = Оба спасовали.
reason-resignation = Партия сдана.
reason-time = По времени.
reason-forfeit = Соперник вышел.
reason-agreement = По соглашению.

illegal-off-board = Пункт { $point } вне доски.
illegal-occupied = Пункт { $point } уже занят.
illegal-no-passing = Пасовать можно только в рэндзю.
illegal-game-over = Партия окончена.
illegal-forbidden = Ход { $point } запрещён: это { $foul }.
illegal-not-your-turn = Сейчас не ваш ход.

action-pass = Пас
action-resign = Сдались
action-timeout = Время вышло
action-forfeit = Вышли
action-draw = Ничья

clock-unlimited = Без часов
clock-minutes = { $minutes } мин + { $increment } с
clock-seconds = { $seconds } с + { $increment } с
clock-per-move = { $seconds } с на ход
