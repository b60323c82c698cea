ending-unexplained = 据棋谱记载。
ending-time = 对方超时。
ending-forfeit = 对方被判负。

stored-newer = 这是较新版本保存的数据，请更新后再打开。
stored-damaged = 保存的数据已损坏（{ $detail }）。

warning-cut = 棋谱只读到第 { $number } 手（{ $written }）之前。{ $fault }
warning-cut-branch = 有一个分支只读到第 { $number } 手（{ $written }）之前。{ $fault }
warning-setup = 略去了一枚预摆的棋子。{ $fault }
warning-more = 另有 { $count } 条警告。

fault-no-point = “{ $written }”不是这个棋盘上的点。
fault-out-of-turn = 此时应由{ $color }落子。
