tab-analysis = Анализ
tab-notes = Заметки
study-barred = Пока вы играете по сети, разбор и анализ отключены. Они вернутся после партии.
study-failed = Движок перестал работать: { $cause }
study-stopped = Движок остановился, не закончив работу.

## Review

review-no-moves = Ходов для разбора нет. Анализ работает в любой позиции.
review-under-way = Ищем ходы, решившие партию…
review-progress = Разбор: { $percent }%
graph-label = График шансов на победу, { $count } { $count ->
        [one] отметка
        [few] отметки
       *[many] отметок
    }. Стрелки листают партию, Enter ведёт к следующей отметке.
mark-previous = Предыдущая отметка
mark-next = Следующая отметка
mark-move = Ход { $number } · { LOWER($color) } { $action }
marks = Ключевые ходы
mark-go-to = Перейти: { $mark }
mark-line-proved = Камни с номерами показывают форсированный выигрыш.
mark-line-expected = Камни с номерами показывают вероятное продолжение.
mark-puzzle = Добавлено в ваши задачи.
try-again = Переиграть

## Analysis

analyse = Анализ
analysis-board = Анализ
analysis-over = { $result }. Вернитесь назад, чтобы разобрать более раннюю позицию.
analysis-chances = Оценка шансов { GENITIVE($color) }
analysis-depth = Глубина { $depth }
analysis-move = { $point }, около { $percent }%: { $line }
analysis-resting = Пауза после { $seconds } с.
analysis-more = Думать ещё
analysis-looking = Поиск…
analysis-back = К лучшим ходам
tool-vcf = VCF
tool-vcf-about = Выигрыш на четвёрках
tool-vct = VCT
tool-vct-about = Выигрыш на тройках и четвёрках
tool-defences = Защиты
tool-defences-about = Все защиты от угрозы
tool-balance = Баланс
tool-balance-about = Ход, сохраняющий равенство
