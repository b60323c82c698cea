## The way in

way-create = 建立
way-create-about = 建立房間，再把連結傳給朋友。
way-join = 加入
way-join-about = 輸入朋友傳來的連結或房號。
way-pair = 配對
way-pair-about = 和下一位選擇相同玩法的棋友對弈。
way-direct = 直連
way-direct-about = 不需要伺服器。一方當房主，位址留空或只填連接埠；另一方輸入房主的位址加入。
name = 名字
your-name = 你的名字
server = 伺服器
server-address = 伺服器位址
server-usual = 未指定時使用 { $address }
address = 位址
direct-address = 房主的位址
invite-or-code = 邀請連結或房號
create-room = 建立房間
join-room = 加入房間
find-opponent = 尋找對手
join-directly = 連到房主
host-directly = 當房主

## The room

waiting-for-friend = 等待朋友入座。
room-code = 房號
room-code-is = 房號：{ $code }
qr-code = 邀請的 QR 碼
copy-invite = 複製連結
share-invite = 分享
invite-is-local = 這個連結只能在這台電腦上使用。要邀請別人，請用「cargo web --lan」啟動伺服器，或改用有公開位址的伺服器。
guest-is-seated = { $name } 已入座。
free-the-seat = 請對方離座
hand-over = 換瀏覽器或裝置
ask-pin = 轉移我的座位
pin = 六位數字
redeem-pin = 接手
redeem-pin-about = 如果這裡有你的座位，請在目前下棋的裝置上選擇「轉移我的座位」。
to-the-board = 前往棋盤
leave-room = 離開
leave-room-question = 要離開這一局嗎？
leave-room-about = 現在離開會被判負。
still-in-room = 請先結束或離開連線對局。

## At its table

seat-free = 空位
invites-you = { $name } 邀請你對弈。
take-the-seat = 入座
show-invite = 顯示邀請
play-here = 在這裡下
offer-draw = 提和
rematch = 再來一局
accept = 同意
decline = 拒絕
withdraw = 收回
awaiting-answer = 等待 { $name } 回覆。
status-forfeits-in = { $presence } · { $time } 後判負
watchers = { $count } 人觀戰
chat = 聊天
chat-unread = { $count ->
    [0] 聊天
   *[other] 聊天 { $count }
}
chat-none = 還沒有訊息。
chat-is-muted = 聊天已隱藏。
chat-message = 說點什麼
chat-send = 傳送
chat-mute = 隱藏聊天
chat-unmute = 顯示聊天
