ending-unexplained = As the file states.
ending-time = On time.
ending-forfeit = By forfeit.

stored-newer = This was saved by a newer version of the game. Update to open it.
stored-damaged = The saved data is damaged ({ $detail }).

warning-cut = The game stops before move { $number } ({ $written }). { $fault }
warning-cut-branch = A branch stops before move { $number } ({ $written }). { $fault }
warning-setup = A set-up stone was left out. { $fault }
warning-more =
    { $count ->
        [one] There is one more warning.
       *[other] There are { $count } more warnings.
    }

fault-no-point = “{ $written }” is not a point on this board.
fault-out-of-turn = It is { $color }’s turn.
