help-cli = 在终端里下五子棋，以及处理棋谱的工具。
help-cli-more = 退出码：0 完成（可能有警告）；1 有文件无法读写；2 命令行有误。
help-help = 显示帮助
help-version = 显示版本
help-lang = 语言：en 或 zh（默认跟随系统）
help-rule = 规则：freestyle（无禁手）、standard（标准）、renju（连珠）或 caro
help-size = 棋盘路数，5 至 22
help-record = 着法文本、PSQ、SGF 或 RenLib 棋谱；- 表示标准输入
help-play = 双人对弈或与电脑对弈
help-play-vs = 与电脑对弈，等级为 1 至 8
help-play-as = 你（或玩家 1）执哪一方：black（默认）、white 或 random
help-play-save = 每走一手就把棋局写入一个新的 .sgf、.psq 或 .txt 文件
help-judge = 重演棋谱并判定胜负
help-judge-json = 每局输出一行 JSON
help-judge-more =
    胜负按盘面判定。--rule 会取代棋谱注明的规则；--size 只用于未注明大小的棋谱。
    都未指定时按无禁手、15 × 15 处理，RenLib 棋库则按连珠处理。

    棋谱中途有误时，判定到出错之前，并给出警告。
    某个文件无法读取时，其余文件照常处理，退出码为 1。

    示例：gomoku-cli judge --rule renju games/*.psq
help-convert = 把棋谱转换成另一种格式
help-convert-out = 要写入的文件：.sgf、.psq、.txt 或 .pos
help-convert-more =
    SGF 能保留全部内容；其他格式未能保留的内容会在标准错误中列出。
    新文件完整写好后才会替换 OUT。--rule 和 --size 的用法与 judge 相同。
    IN 无法读取或 OUT 无法写入时，退出码为 1。

    示例：gomoku-cli convert openings.lib openings.sgf

usage-heading = 用法：
usage-commands = 命令
usage-arguments = 参数
usage-options = 选项
usage-see-help = 加上 --help 可查看详细用法。
usage-no-command = 请指定一个命令。
usage-unknown = 这里没有“{ $word }”这个命令或选项。
usage-suggestion = { $complaint }是想输入 { $word } 吗？
usage-missing = 缺少 { $arg }。
usage-no-value = { $arg } 需要一个值。{ $help }。
usage-bad-value = { $arg } 不能是“{ $value }”。{ $help }。
usage-conflict = { $arg } 不能与 { $other } 同时使用。
usage-unreadable = 无法解析命令行。{ $word }

cli-about = { $name }：{ $message }
cli-result = { $result }。{ $reason }
cli-not-found = 找不到这个文件或文件夹。
cli-denied = 没有权限。
cli-is-folder = 这是一个文件夹。
cli-disk-full = 磁盘已满。
cli-cannot-print = 无法输出：{ $cause }
cli-cannot-write = 未能写入 { $name }。{ $cause }
cli-unknown-format = { $name }：文件名须以 .sgf、.psq、.txt 或 .pos 结尾。

convert-same-file = IN 和 OUT 是同一个文件。请换一个名字，以免覆盖原文件。

judge-summary = { $variant }，共 { $moves } 手。{ $result }
judge-unfinished = 尚未结束，轮到{ $color }。
judge-stated = 棋谱记载的结果：{ $result }。{ $reason }
judge-forbidden = 黑方禁手点：{ $points }

play-welcome = { $variant }。输入 c3 这样的坐标落子，输入 help 查看帮助。
play-orders =
    对局中可以输入：
      h8             在 h 列第 8 行落子；a1 在左下角
      8.8            按“行.列”落子，从左上角由 1 数起
      undo   悔棋    收回一手，连同电脑的应手
      redo   重做    恢复收回的着法
      hint   提示    给出一步好棋和理由
      pass   停一手  仅限连珠规则
      resign 认输    放弃这一局
      save   保存    后接文件名，存为 .sgf、.psq 或 .txt
      help   帮助    显示本列表
      quit   退出    离开对局

    括号标出最后一手。不显示颜色时，X 是黑子，O 是白子，! 是禁手点。
    默认为无禁手规则、15 × 15 棋盘。
play-prompt = 玩家 { $number }（{ $color }）>
play-prompt-you = 你（{ $color }）>
play-malformed = 这既不是坐标，也不是命令。请输入 c3 或 3.3 这样的坐标，或输入 help。
play-off-board = { $point } 在棋盘之外。棋盘范围是 a1 至 { $corner }，即 1.1 至 { $size }.{ $size }。
play-no-file-name = 请给出文件名，例如：save game.sgf
play-undone = 已收回 { $count } 手。
play-nothing-to-undo = 没有可以收回的着法。
play-nothing-to-redo = 没有可以恢复的着法。
play-saved = 已保存 { $name }。
play-file-exists = { $name } 已经存在，请为这一局换一个文件名。
play-moves = 着法：{ $moves }
play-cannot-read = 无法读取输入：{ $cause }
