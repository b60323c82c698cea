help-play = 雙人對弈或和電腦對弈
help-play-vs = 和電腦對弈，等級為 1 到 8
help-play-as = 你（或玩家 1）一開始執哪一方：black（預設）、white 或 random
help-play-save = 每下一手就把棋局寫入新的 .sgf、.psq 或 .txt 檔案
help-play-opening = 開局規則：free（預設）、swap、pro、long-pro、swap2、soosyrv-8 或 taraguchi-10
help-play-clock = 計時：5+3 代表 5 分鐘、每手加 3 秒，30s 代表每手 30 秒（預設 none，不計時）
help-play-name = 你（或玩家 1）的名字
help-play-room = 進入邀請連結的房間，或在這個位址的伺服器上建立房間
help-play-pair = 搭配伺服器位址：和下一位選擇相同玩法的人對弈
help-play-watch = 搭配邀請連結：只觀戰，不入座
help-play-pin = 搭配邀請連結：用六位數轉移碼接手你在另一台裝置上的座位
help-play-data = 把房間的座位存在這個資料夾，而不是遊戲預設的資料夾
help-play-host-udp = 不經伺服器，在指定的連接埠或位址上當房主（預設連接埠 8888）
help-play-join-udp = 加入這個位址上的對局

play-welcome = { $variant }。請輸入 c3 這樣的座標，或輸入 help 查看說明。
play-orders =
    對局中可以輸入：
      h8         下在 h 直線與第 8 橫線的交點；a1 在左下角
      8.8        以「橫線.直線」落子，從左上角由 1 算起
      undo       悔棋，連同電腦的應手一起收回
      redo       重做收回的棋步
      hint       提示一步好棋和理由
      pass       虛手，僅限連珠
      resign     認輸
      draw       提和，雙方同意就以和棋結束
      board      重新顯示棋盤和時間
      save FILE  將棋譜存成 .sgf、.psq 或 .txt
      help       顯示這份清單
      quit       離開

    括號標示最後一手。沒有色彩時，X 是黑子，O 是白子，! 是禁手點。
    開局階段，* 是可以落子的位置，? 是第五手的打點。
    預設為無禁手規則、15 × 15 棋盤。
play-all-orders =
    { play-orders }

    連線對局沒有提示，undo 和 draw 需要對手同意，另外還可以輸入：
      yes, no       回覆請求；no 也能收回自己的請求
      rematch       請求交換座位再來一局
      say TEXT      聊天
      mute, unmute  隱藏或顯示別人的聊天訊息
      invite        再次顯示連結或位址
      sit           坐到空位上
      free          房主在對局開始前請訪客改為觀戰
      handover      取得六位數轉移碼，把座位移到另一台裝置

    雙方都落子後，中途離開會被判負。
play-malformed = 這不是座標，也不是指令。請輸入 c3 或 3.3 這樣的座標，或輸入 help。
play-off-board = { $point } 在棋盤之外。棋盤範圍是 a1 到 { $corner }，也就是 1.1 到 { $size }.{ $size }。
play-no-file-name = 請指定檔名，例如：save game.sgf
play-undone = 已收回 { $count } 手。
play-nothing-to-undo = 沒有可以收回的棋步。
play-nothing-to-redo = 沒有可以重做的棋步。
play-saved = 已儲存 { $name }。
play-file-exists = { $name } 已經存在，請為這一局換個檔名。
play-moves = 棋步：{ $moves }
play-cannot-read = 無法讀取輸入：{ $cause }
play-computer-plays-on = 電腦想繼續下。
play-only-online = 這個指令只用於連線對局。
play-nothing-to-say = 請在後面加上訊息，例如：say 你好

play-you = 你
play-computer = 電腦
play-player = 玩家 { $number }
play-label = { $name }（{ $role }）
play-you-won = 你贏了。
play-won = { $name }贏了。

play-named = 這個開局是{ $name }。
play-choice = { $number } 或 { $word }：{ $choice }
play-type-count = 請輸入 1 到 8 的數字。
play-word-take-black = black
play-word-take-white = white
play-word-add-two = add
play-word-count-10 = ten

play-pair-needs-server = 使用 --pair 時，--room 必須是伺服器位址，且不含房號。
play-needs-invite = 使用 --watch 或 --pin 時，--room 必須是邀請連結。
play-invite = 邀請連結：{ $link }
play-host-decides = 玩法和黑白由房主決定，和你指定的選項不同。
play-may-sit = 有一個空位，輸入 sit 就能入座。
play-may-rematch = 輸入 rematch 再來一局，或輸入 quit 離開。
play-yes-or-no = 請輸入 yes（同意）或 no（拒絕）。
play-asked = 已向對手提出請求，輸入 no 可以收回。
play-nothing-asked = 目前沒有需要回覆的請求。
play-no-hints = 連線對局不提供提示。
play-seat-not-stored = 無法儲存你的座位（{ $cause }），關閉這個終端機後就回不到座位。可用 --data 指定其他資料夾。
play-only-rooms = 這個指令只用於伺服器上的房間。
play-muted = 聊天已隱藏，輸入 unmute 可重新顯示。
play-unmuted = 已重新顯示聊天。
play-pin = 也可以在另一個終端機執行：gomoku-cli play --room "{ $link }" --pin { $pin }
