net-host = ホスト
net-guest = ゲスト
net-chat-line = { $name }：{ $text }
net-presence-here = 在席
net-presence-hidden = 離席中
net-presence-gone = 切断
net-presence-left = 退室

net-connecting = 接続中…
net-pairing = 同じ条件の相手を探しています…
net-waiting = ホストを待っています。初手まで応答しないプログラムもあります…
net-connected = 接続しました。
net-reconnecting = 接続が切れました。再接続中…
net-taken-over = あなたの席は、別のタブかウィンドウで開かれています。
net-left = 退室しました。

net-seated-first = あなたは先に打つ側です。
net-seated-second = あなたは後から打つ側です。
net-watching = 観戦中です。
net-resumed = 対局は{ $moves }手まで進んでいます。
net-taken-back = { $moves ->
    [0] 最初まで戻しました。
   *[other] { $moves }手目まで戻しました。
}
net-proposes-undo = { $name }さんが待ったを求めています。
net-proposes-draw = { $name }さんが引き分けを提案しています。
net-proposes-rematch = { $name }さんが再戦を申し込んでいます。
net-declines-undo = { $name }さんが待ったを断りました。
net-declines-draw = { $name }さんが引き分けを断りました。
net-declines-rematch = { $name }さんが再戦を断りました。
net-withdraws = { $name }さんが申し出を取り下げました。
net-sat = { $name }さんが着席しました。
net-unseated = { $name }さんの席が空きました。
net-is-here = { $name }さんが戻りました。
net-is-hidden = { $name }さんは離席中です。
net-is-gone = { $name }さんの接続が切れました。
net-is-left = { $name }さんが退室しました。
net-may-forfeit = { $name }さんの接続が切れました。{ $minutes }分以内に戻らなければ負けになります。
net-pin = もう一方のブラウザーで招待リンクを開き、{ $pin } を入力してください。このコードは1回限り有効です。

net-not-in-room = 部屋に接続していません。
net-not-seated = 対局者だけができる操作です。
net-no-free-seat = 席は2つとも埋まっています。
net-seat-was-freed = ホストがあなたの席を他の人のために空けました。観戦はできます。
net-no-opponent = 相手がまだ着席していません。
net-not-allowed = あなたにはできない操作です。
net-stale = 対局が先に進んだため、間に合いませんでした。
net-proposal-open = 返事を待っている申し出があります。
net-nothing-to-undo = 戻せる手がありません。
net-not-over = 先にこの対局を終えてください。
net-play-has-begun = 席を空けられるのは対局開始前だけです。
net-wrong-pin = コードが違うか、期限が切れています。着席中の端末で発行し直してください。
net-moves-only = 相手のプログラムは着手にしか対応していません。チャット、待った、再戦は使えません。
net-too-long = メッセージは{ $limit }文字までです。
net-backlog = 部屋からまだ応答がありません。少しお待ちください。

net-garbled = プログラム同士の通信がかみ合いません。両方を更新してください。
net-outdated = ゲームのバージョンが古いため、この部屋には入れません。更新するか、ページを再読み込みしてください。
net-other-outdated = サーバーまたはホストのバージョンが古いため、更新が必要です。
net-no-such-room = 部屋が見つかりません。コードを確認してください。古い部屋は期限切れになります。
net-room-damaged = この部屋は破損していて、サーバーが読み込めません。新しい部屋を作ってください。
net-room-full = この部屋は満員です。
net-handed-over = あなたの席は別のブラウザーに移りました。
net-busy = サーバーが混み合っています。しばらくしてからお試しください。
net-unreachable = サーバーに接続できません。アドレスと通信環境を確認してください。
net-no-server = 通信対局にはゲームサーバーが必要ですが、このアドレスにはありません。
net-forbidden = そのサーバーは、このページからの接続を受け付けません。管理者が --allow-origin で許可できます。
net-tls = 安全な接続を確立できません。サーバーの証明書を確認してください。正しいアドレスは http:// で始まる可能性もあります。
net-insecure = HTTPSのページからは、HTTPSのサーバーにしか接続できません。
net-dropped = 接続が切れました。
net-no-udp = 直接対局には、デスクトップ版かターミナル版が必要です。

net-bad-code = 招待リンクか部屋コードを入力してください。コードは英数字6文字で、0、1、I、L、Oは含みません。
net-bad-pin = コードは6桁の数字です。
net-bad-address = アドレスが正しくありません。example.org や 192.168.1.5:8080 のように入力してください。
net-no-code = このアドレスには部屋コードがありません。招待リンク全体を使うか、スペースに続けてコードを入力してください。
net-code-needs-server = コードだけではサーバーがわかりません。招待リンク全体を使うか、コードの前にアドレスを入力してください。
