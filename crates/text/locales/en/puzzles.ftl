tab-puzzles = Puzzles

## The list of puzzles

puzzles-daily = Daily puzzle
puzzles-daily-open = Solve today’s puzzle
puzzles-daily-solved = Solved today
puzzles-streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
puzzles-course = Learn the ideas
puzzles-own = From your games
puzzles-own-none = Review a game, and each win that you missed becomes a puzzle here.
puzzles-own-added = { $count ->
    [one] The win that you missed is now one of your puzzles.
   *[other] The { $count } wins that you missed are now among your puzzles.
}
puzzles-own-full = You have { $limit } puzzles from your games, which is the limit. Remove some, then review this game again to add its missed wins.
puzzles-own-removed = The puzzle was removed.
puzzles-grades = By difficulty
puzzles-themes = By theme
puzzles-any-rule = All
puzzles-count = { $solved } of { $count } solved
puzzles-all = Easiest to hardest
puzzles-loading = Fetching the puzzles…
puzzles-failed = The puzzles could not be fetched: { $cause }

grade-1 = First steps
grade-2 = Easy
grade-3 = Medium
grade-4 = Hard
grade-5 = Very hard

theme-five = Make five
theme-open-four = Unstoppable four
theme-four-three = Four-three
theme-two-threes = Two threes
theme-fours = Chain of fours
theme-threats = Win by threats
theme-defence = Defence
theme-force-foul = Force a foul
theme-avoid-foul = Avoid a foul

## Solving

puzzle-back = Back to the puzzles
puzzle-number = Puzzle { $number }
puzzle-number-solved = Puzzle { $number }, solved
puzzle-earlier = Earlier puzzles
puzzle-later = Later puzzles
puzzle-lesson = Lesson { $number }
puzzle-solution = Solution
puzzle-restart = Restart
puzzle-next = Next
puzzle-skip = Skip
puzzle-next-lesson = Next lesson
puzzle-open-game = See the game
puzzle-remove = Remove this puzzle
puzzle-keys = H gives a hint, S the solution, R another try, and N the next puzzle.
puzzle-judge-failed = The move could not be checked: { $cause }
puzzle-said = { $headline }. { $comment }

attempt-win = { $color } to play and win
attempt-hold = { $color } to play and defend
attempt-onward = Right
attempt-slow = Still winning
attempt-put-off = Not safe yet
attempt-unsure = Good enough so far
attempt-foul = That point is forbidden
attempt-loses = That loses
attempt-escapes = The attack runs out
attempt-checking = Checking your move…
attempt-unproved = Too hard to tell
attempt-revealed = The solution
attempt-solved = Solved

comment-win = Any move that wins by force will do.
comment-hold = { $opponent } threatens to win. Find a move that stops it.
comment-onward = { $opponent } answers at { $points }. Keep going.
comment-slow = { $opponent } answers at { $points }. There was a quicker way, but keep going.
comment-put-off = { $opponent } blocks your four at { $points }, and the threat is still there.
comment-unsure = The computer could not check every defence, but your move beats the best that it found, { $points }. Keep going.
comment-no-reply = Take the move back and look for another.
comment-judging = You played { $points }.
comment-checking = You played { $points }, which is hard to judge. This takes a few seconds.
comment-point = Play at { $points }.
comment-loses = { $opponent } now has a forced win: { $points }.
comment-escapes = { $opponent } answers at { $points }, and you can no longer force a win with threes and fours.
comment-unproved = { $opponent } can answer at { $points }. The computer could not work out what follows, so look for a surer move.
comment-revealed = One way to win: { $points }.
comment-revealed-hold = The computer would defend at { $points }.
comment-held = The threat is stopped, and the computer finds no other forced win for { $opponent }.
comment-trapped = The only point that would block your four is forbidden to Black.

idea-five = One stone makes five in a row.
idea-open-four = Make an open four, or two fours at once.
idea-trap = Make a four that Black is forbidden to block.
idea-four-three = Look for a stone that makes a four and an open three at once.
idea-four = Begin with a four. The block is forced, and your stone stays.
idea-block = Your opponent has a four, which comes first.
idea-two-threes = Look for a stone that makes two open threes at once.
idea-three = Make an open three that also builds another line.
idea-quiet = The move makes no four and no open three, but prepares a win.
idea-defence = If you did nothing, { $opponent } would win like this: { $points }.

## The course

lesson-1 = Five in a row
lesson-1-about = Five stones in an unbroken line win: across, up and down, or diagonally. A line that lacks just one stone is a four. Finish your own four at once; otherwise block your opponent’s.
lesson-1-task-1 = You have four in a row. Make it five.
lesson-1-task-2 = A four can have a gap. Win before White does.
lesson-1-task-3 = White has a four. Block it.
lesson-2 = The open four
lesson-2-about = Four in a row with both ends empty is an open four. Your opponent can block only one end, and you make five at the other. Two fours at once work in the same way.
lesson-2-task-1 = Make an open four, then five.
lesson-2-task-2 = Only one of your threes has room for an open four.
lesson-2-task-3 = Make two fours with one stone.
lesson-3 = The open three
lesson-3-about = A three that one more stone turns into an open four is an open three. It may have a gap. It must be answered at once, so two of them together win.
lesson-3-task-1 = White has an open three. Stop it.
lesson-3-task-2 = This open three has a gap. Stop it.
lesson-3-task-3 = Make two open threes with one stone, and win.
lesson-4 = The four-three
lesson-4-about = One stone can make a four and an open three together. Your opponent has to block the four, and then your three becomes an open four. Look where two of your lines cross.
lesson-4-task-1 = Play where your two lines cross.
lesson-4-task-2 = White has an open three, but a four-three is faster.
lesson-5 = A chain of fours
lesson-5-about = A four leaves your opponent no choice, so each one gives you a free stone. Use those stones to build the next four, until one comes with an open three. Players call this VCF: victory by continuous fours.
lesson-5-task-1 = Make one four, to prepare a four-three.
lesson-5-task-2 = Make two fours, and then a four-three.
lesson-6 = Renju’s fouls
lesson-6-about = In Renju, Black may not make two open threes or two fours with one stone, or six or more in a row. Such points are marked here with a cross. A four-three is allowed. White has no fouls, and can win with a four that Black may not block.
lesson-6-task-1 = Two threes would be a foul. Win with a four-three.
lesson-6-task-2 = Make a four that Black may not block.
lesson-6-task-3 = First make a four. Black’s block creates a forbidden point, which is the only block to your next four.
