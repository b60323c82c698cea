seat-first = 仮先
seat-second = 仮後

opening-free = 自由打ち
opening-swap = スワップ
opening-pro = プロ
opening-long-pro = ロングプロ
opening-swap2 = Swap2
opening-soosyrv-8 = ソーソロフ8
opening-taraguchi-10 = タラグチ10
opening-free-about = どこから打ってもかまいません。黒が有利です。
opening-swap-about = 初手のあと、相手は交替して黒を持つこともできます。
opening-pro-about = 黒は天元から打ち、黒の2つ目の石は中央5×5の外に打ちます。
opening-long-pro-about = 黒は天元から打ち、黒の2つ目の石は中央7×7の外に打ちます。
opening-swap2-about = 一方が石を3つ置きます。もう一方は色を選ぶか、2つ追加して相手に選ばせます。
opening-soosyrv-8-about = 黒白交替の機会が2回あり、最大8題の候補から白が5手目を選びます。
opening-taraguchi-10-about = 5手目まで1手ごとに交替できます。または、10題の候補から白が5手目を選びます。

variant-unknown-opening = 「{ $name }」という開局規定はありません。free、swap、pro、long-pro、swap2、soosyrv-8、taraguchi-10 から選んでください。
variant-opening-needs-odd = { $opening }には、9路以上の奇数路の盤が必要です。
variant-opening-needs-renju = { $opening }は連珠専用です。

zone-anywhere = 好きな場所
zone-center = 天元
zone-within = 中央{ $lines }×{ $lines }の中
zone-outside = 中央{ $lines }×{ $lines }の外

step-place = { $number }手目の{ $color ->
        [black] 黒
       *[white] 白
    }石を{ $zone }に打ってください。
step-place-evenly = { $place }このあと相手が色を選べるので、互角を目指しましょう。
step-choose = 自分の色を選んでください。次は{ $color ->
        [black] 黒
       *[white] 白
    }の手番です。
step-choose-counted = 自分の色を選んでください。このあと黒が5手目を{ $count ->
        [1] 1題提示します
       *[other] { $count }題提示し、白が1つ残します
    }。
step-choose-or-add = 自分の色を選んでください。次は白の手番です。石を2つ追加して、相手に選ばせることもできます。
step-choose-or-offer = 色を選んでください。黒が5手目を打ったあとも、白は交替できます。黒のまま5手目を10題提示し、白に1つ選ばせることもできます。
step-count = 黒が提示する5手目の題数を指定してください。多いほど白が有利です。このあと相手が色を選べます。
step-offer = 5手目の候補を提示してください（{ $count }題中{ $number }題目）。互いに対称な点は選べません。白が好きな1つを残します。
step-offer-one = 黒の5手目を提示してください。1題なので、白は必ずその手を残します。
step-keep-one = 提示された石を選んで、黒の5手目にしてください。続けて6手目を打ちます。
step-keep = 黒の5手目として残す候補を選んでください。続けて6手目を打ちます。

action-take = { $color ->
        [black] 黒
       *[white] 白
    }を持つ
action-add-two = 2つ追加
action-count = { $count }題
action-offer = { $point }を提示

move-take = { $player }が{ $color ->
        [black] 黒
       *[white] 白
    }を選択
move-add-two = { $player }が石を2つ追加
move-count = { $player }が{ $count }題を指定
move-offer = { $color }が{ $point }を提示

illegal-out-of-zone = { $point }には打てません。この石は{ $zone }に打ちます。
illegal-step-place = 開局規定により、いまは石を打つ番です。
illegal-step-choose = 開局規定により、いまは色を選ぶ番です。
illegal-step-count = 開局規定により、いまは題数（1～8）を指定する番です。
illegal-step-offer = 開局規定により、いまは5手目を提示する番です。
illegal-step-keep = 開局規定により、いまは候補を1つ残す番です。
illegal-no-opening = それは開局中にだけできる操作です。
illegal-already-offered = { $point }はすでに提示されています。
illegal-symmetric = { $point }は候補の{ $twin }と対称で、同じ形になります。
illegal-not-offered = { $point }は候補にありません。

named-opening = { $name }（{ $code }）
named-D1 = 寒星
named-D2 = 渓月
named-D3 = 疎星
named-D4 = 花月
named-D5 = 残月
named-D6 = 雨月
named-D7 = 金星
named-D8 = 松月
named-D9 = 丘月
named-D10 = 新月
named-D11 = 瑞星
named-D12 = 山月
named-D13 = 遊星
named-I1 = 長星
named-I2 = 峡月
named-I3 = 恒星
named-I4 = 水月
named-I5 = 流星
named-I6 = 雲月
named-I7 = 浦月
named-I8 = 嵐月
named-I9 = 銀月
named-I10 = 明星
named-I11 = 斜月
named-I12 = 名月
named-I13 = 彗星
