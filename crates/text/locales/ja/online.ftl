## The way in

way-create = 作成
way-create-about = 部屋を作り、リンクを友だちに送ります。
way-join = 参加
way-join-about = 友だちから届いたリンクかコードを入力します。
way-pair = 自動
way-pair-about = 同じ条件を希望する人と自動で組み合わせます。
way-direct = 直接
way-direct-about = サーバーなしで対局します。一方はアドレスを空欄かポート番号だけにしてホストになり、もう一方はホストのアドレスを入力して参加します。
name = 名前
your-name = あなたの名前
server = サーバー
server-address = サーバーのアドレス
server-usual = 指定しない場合のサーバー：{ $address }
address = アドレス
direct-address = ホストのアドレス
invite-or-code = 招待リンクかコード
create-room = 部屋を作る
join-room = 部屋に入る
find-opponent = 相手を探す
join-directly = ホストに接続
host-directly = ホストになる

## The room

waiting-for-friend = 友だちの着席を待っています。
room-code = 部屋コード
room-code-is = 部屋コード：{ $code }
qr-code = 招待用のQRコード
copy-invite = コピー
share-invite = 共有
invite-is-local = このリンクはこのコンピューターでしか使えません。他の人を招くには、「cargo web --lan」でサーバーを起動するか、公開アドレスのあるサーバーを使ってください。
guest-is-seated = { $name }さんが相手の席に着きました。
free-the-seat = 席を空ける
hand-over = 別のブラウザーや端末
ask-pin = 自分の席を移す
pin = 6桁の数字
redeem-pin = 引き継ぐ
redeem-pin-about = ここに自分の席がある場合は、いま対局中の端末で「自分の席を移す」を選んでください。
to-the-board = 盤へ
leave-room = 退室
leave-room-question = 退室しますか？
leave-room-about = いま退室すると負けになります。
still-in-room = 先に通信対局を終えるか、退室してください。

## At its table

seat-free = 空席
invites-you = { $name }さんから対局の招待です。
take-the-seat = 着席する
show-invite = 招待を表示
play-here = ここで対局
offer-draw = 引分
rematch = 再戦
accept = 受ける
decline = 断る
withdraw = 取り下げ
awaiting-answer = { $name }さんの返事を待っています。
status-forfeits-in = { $presence } · あと{ $time }で負け
watchers = { $count }人が観戦中
chat = チャット
chat-unread = { $count ->
    [0] チャット
   *[other] チャット { $count }
}
chat-none = メッセージはまだありません。
chat-is-muted = チャットはミュート中です。
chat-message = メッセージを入力
chat-send = 送信
chat-mute = チャットをミュート
chat-unmute = ミュートを解除
