help-play = 人またはCPUと対局
help-play-vs = CPUと対局（レベル1～8）
help-play-as = あなた（プレイヤー1）の最初の色：black（既定）、white、random
help-play-save = 新しい .sgf、.psq、.txt ファイルに、1手ごとに棋譜を保存
help-play-opening = 開局規定：free（既定）、swap、pro、long-pro、swap2、soosyrv-8、taraguchi-10
help-play-clock = 持ち時間：5+3 は5分で1手ごとに3秒加算、30s は1手30秒（既定：none）
help-play-name = あなた（プレイヤー1）の名前
help-play-room = 招待リンクの部屋に入る、またはこのアドレスのサーバーに部屋を作る
help-play-pair = サーバーのアドレスと併用：同じ条件を希望する人と対局
help-play-watch = 招待リンクと併用：着席せずに観戦
help-play-pin = 招待リンクと併用：6桁の数字で別の端末から席を引き継ぐ
help-play-data = 部屋の席の情報を、通常の場所ではなくこのフォルダーに保存
help-play-host-udp = サーバーなしで、このポートかアドレスでホストになる（既定：ポート8888）
help-play-join-udp = このアドレスのホストの対局に参加

play-welcome = { $variant }。c3 のような座標か、help を入力してください。
play-orders =
    対局中に入力できるもの：
      h8         h列の8行目に打つ（a1 が左下）
      8.8        「行.列」で打つ（左上から1、2…と数える）
      undo       待った（CPUの応手も戻す）
      redo       戻した手を打ち直す
      hint       よい手とその理由
      pass       パス（連珠のみ）
      resign     投了する
      draw       双方が合意すれば引き分けにする
      board      盤と残り時間を再表示
      save FILE  棋譜を .sgf、.psq、.txt で保存
      help       この一覧
      quit       終了

    括弧は直前の手です。色なしの表示では、X が黒、O が白、! が禁点です。
    開局中は、* が次に打てる場所、? が5手目の候補です。
    既定は15 × 15の自由ルールです。
play-all-orders =
    { play-orders }

    通信対局ではヒントは使えず、undo と draw には相手の同意が必要です。次の入力も使えます：
      yes, no       申し出に答える（no は自分の申し出の取り下げにも使う）
      rematch       席を入れ替えての再戦を申し込む
      say TEXT      チャット
      mute, unmute  他の人のチャットを隠す、表示する
      invite        リンクまたはアドレスを再表示
      sit           空席に着く
      free          対局開始前にゲストを観戦者にする（ホストのみ）
      handover      席を別の端末に移すための6桁の数字を発行

    双方が着手したあとに退室すると負けになります。
play-malformed = 座標でもコマンドでもありません。c3 や 3.3 のような座標か、help を入力してください。
play-off-board = { $point }は盤の外です。範囲は a1～{ $corner }、または 1.1～{ $size }.{ $size } です。
play-no-file-name = ファイル名を指定してください。例：save game.sgf
play-undone = { $count }手戻しました。
play-nothing-to-undo = 戻せる手がありません。
play-nothing-to-redo = 進める手がありません。
play-saved = { $name } を保存しました。
play-file-exists = { $name } はすでに存在します。別の名前にしてください。
play-moves = 手順：{ $moves }
play-cannot-read = 入力を読み取れません：{ $cause }
play-computer-plays-on = CPUは対局を続けます。
play-only-online = 通信対局でのみ使えます。
play-nothing-to-say = メッセージを続けて入力してください。例：say こんにちは

play-you = あなた
play-computer = CPU
play-player = プレイヤー{ $number }
play-label = { $name }（{ $role }）
play-you-won = あなたの勝ちです。
play-won = { $name }の勝ちです。

play-named = この珠型は{ $name }です。
play-choice = { $number } または { $word }：{ $choice }
play-type-count = 1～8の数字を入力してください。
play-word-take-black = black
play-word-take-white = white
play-word-add-two = add
play-word-count-10 = ten

play-pair-needs-server = --pair を使うには、--room に部屋コードなしのサーバーアドレスを指定してください。
play-needs-invite = --watch と --pin を使うには、--room に招待リンクを指定してください。
play-invite = 招待リンク：{ $link }
play-host-decides = 対局形式と色はホストが決めるため、指定したオプションとは異なります。
play-may-sit = 空席があります。sit と入力すると着席できます。
play-may-rematch = 再戦するには rematch、終了するには quit と入力してください。
play-yes-or-no = yes か no を入力してください。
play-asked = 相手に申し出ました。no と入力すると取り下げられます。
play-nothing-asked = 返事の必要な申し出はありません。
play-no-hints = 通信対局ではヒントは使えません。
play-seat-not-stored = 席の情報を保存できなかったため（{ $cause }）、このターミナルを閉じると席に戻れません。--data で別のフォルダーを指定できます。
play-only-rooms = サーバー上の部屋でのみ使えます。
play-muted = チャットをミュートしました。unmute と入力すると再表示します。
play-unmuted = チャットのミュートを解除しました。
play-pin = または、別のターミナルで：gomoku-cli play --room "{ $link }" --pin { $pin }
