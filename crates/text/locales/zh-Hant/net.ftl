net-host = 房主
net-guest = 訪客
net-chat-line = { $name }：{ $text }
net-presence-here = 線上
net-presence-hidden = 暫離
net-presence-gone = 斷線
net-presence-left = 已離開

net-connecting = 連線中…
net-pairing = 正在尋找選擇相同玩法的對手…
net-waiting = 正在等待房主。有些程式要等到下第一手才會回應…
net-connected = 已連線。
net-reconnecting = 連線中斷，正在重新連線…
net-taken-over = 你的座位已在另一個分頁或視窗中開啟。
net-left = 你已離開房間。

net-seated-first = 你是先下的一方。
net-seated-second = 你是後下的一方。
net-watching = 你正在觀戰。
net-resumed = 這一局已下了 { $moves } 手。
net-taken-back = { $moves ->
    [0] 已退回開頭。
   *[other] 已退回第 { $moves } 手。
}
net-proposes-undo = { $name } 請求悔棋。
net-proposes-draw = { $name } 提議和棋。
net-proposes-rematch = { $name } 想再來一局。
net-declines-undo = { $name } 不同意悔棋。
net-declines-draw = { $name } 不同意和棋。
net-declines-rematch = { $name } 婉拒再來一局。
net-withdraws = { $name } 收回了請求。
net-sat = { $name } 已入座。
net-unseated = { $name } 已離座。
net-is-here = { $name } 回來了。
net-is-hidden = { $name } 暫時離開。
net-is-gone = { $name } 斷線了。
net-is-left = { $name } 已離開。
net-may-forfeit = { $name } 斷線了，{ $minutes } 分鐘內沒回來就判負。
net-pin = 請在另一個瀏覽器開啟邀請連結，再輸入 { $pin }。這組轉移碼只能用一次。

net-not-in-room = 你還沒連上房間。
net-not-seated = 只有對局雙方可以這麼做。
net-no-free-seat = 兩個座位都有人了。
net-seat-was-freed = 房主已把你的座位讓給別人，你可以觀戰。
net-no-opponent = 對面還沒有人入座。
net-not-allowed = 你不能這麼做。
net-stale = 慢了一步，局面已經變了。
net-proposal-open = 還有一個請求在等待回覆。
net-nothing-to-undo = 你沒有可以悔的棋。
net-not-over = 請先下完這一局。
net-play-has-begun = 只有在對局開始前才能請人離座。
net-wrong-pin = 轉移碼有誤或已過期，請在原本入座的裝置上重新取得。
net-moves-only = 對方的程式只支援落子，無法聊天、悔棋或再來一局。
net-too-long = 每則訊息最多 { $limit } 個字。
net-backlog = 房間還沒有回應，請稍候。

net-garbled = 雙方的程式無法互通，請兩邊都更新。
net-outdated = 遊戲版本太舊，無法進入這個房間。請更新遊戲或重新整理頁面。
net-other-outdated = 伺服器或房主的遊戲版本較舊，需要更新。
net-no-such-room = 找不到這個房間。請確認房號；舊房間會過期。
net-room-damaged = 這個房間已損毀，伺服器無法讀取。請建立新的房間。
net-room-full = 房間已滿。
net-handed-over = 你的座位已轉移到另一個瀏覽器。
net-busy = 伺服器忙碌中，請稍後再試。
net-unreachable = 連不上伺服器，請檢查位址和網路連線。
net-no-server = 連線對局需要遊戲伺服器，但這個位址上沒有。
net-forbidden = 該伺服器不接受這個網頁。管理員可以用 --allow-origin 開放。
net-tls = 無法建立安全連線。請檢查伺服器的憑證，或確認位址是否應以 http:// 開頭。
net-insecure = HTTPS 網頁只能連到使用 HTTPS 的伺服器。
net-dropped = 連線已中斷。
net-no-udp = 直連對局需要電腦版或終端機版。

net-bad-code = 請輸入邀請連結或房號。房號是六碼英數字，不含 0、1、I、L、O。
net-bad-pin = 轉移碼是六位數字。
net-bad-address = 這不是有效的位址。格式應像 example.org 或 192.168.1.5:8080。
net-no-code = 這個位址沒有房號。請使用完整的邀請連結，或在位址後空一格加上房號。
net-code-needs-server = 只有房號還不夠。請使用完整的邀請連結，或在房號前加上伺服器位址。
