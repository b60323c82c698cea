tab-analysis = Analysis
tab-notes = Notes
study-barred = Review and analysis are off while you are playing online. They come back when that game ends.
study-failed = The engine stopped working: { $cause }
study-stopped = The engine stopped before it had finished.

## Review

review-no-moves = There are no played moves to review. Analysis works on any position.
review-under-way = Looking for the moves that decided the game…
review-progress = Reviewing: { $percent }%
graph-label = Graph of winning chances, with { $count ->
        [one] 1 mark
       *[other] { $count } marks
    }. The arrow keys step through the game, and Enter goes to the next mark.
mark-previous = Previous mark
mark-next = Next mark
mark-move = Move { $number } · { $color } { $action }
marks = Key moves
mark-go-to = Go to: { $mark }
mark-line-proved = The numbered stones show the forced win.
mark-line-expected = The numbered stones show likely play.
mark-puzzle = Saved as one of your puzzles.
try-again = Try again

## Analysis

analyse = Analyse
analysis-board = Analysis board
analysis-over = { $result }. Step back to analyse an earlier position.
analysis-chances = { $color }’s estimated chances
analysis-depth = Depth { $depth }
analysis-move = { $point }, about { $percent }%: { $line }
analysis-resting = Paused after { $seconds } s.
analysis-more = Think longer
analysis-looking = Looking…
analysis-back = Back to the best moves
tool-vcf = VCF
tool-vcf-about = A win by fours alone
tool-vct = VCT
tool-vct-about = A win by threes and fours
tool-defences = Defences
tool-defences-about = Every defence to a threat
tool-balance = Balance
tool-balance-about = A move that keeps the game even
