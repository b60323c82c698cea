seat-first = 假先方
seat-second = 假後方

opening-free = 自由開局
opening-swap = 一手交換
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap2 = Swap2
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-free-about = 開局不限位置，黑方佔優勢。
opening-swap-about = 第一手之後，對手可以改執黑。
opening-pro-about = 黑方第一子下在天元，第二子必須在中央 5×5 之外。
opening-long-pro-about = 黑方第一子下在天元，第二子必須在中央 7×7 之外。
opening-swap2-about = 一方先擺三子；另一方選黑白，或再擺兩子交回對方選。
opening-soosyrv-8-about = 有兩次交換機會，再由白方從最多八個打點中選出第五手。
opening-taraguchi-10-about = 前五手每手之後都可交換；或由白方從十個打點中選出第五手。

variant-unknown-opening = 沒有「{ $name }」這種開局規則。可用的有 free、swap、pro、long-pro、swap2、soosyrv-8 和 taraguchi-10。
variant-opening-needs-odd = { $opening } 需要 9 路以上的奇數路棋盤。
variant-opening-needs-renju = { $opening } 只用於連珠。

zone-anywhere = 任意位置
zone-center = 天元
zone-within = 中央 { $lines }×{ $lines } 之內
zone-outside = 中央 { $lines }×{ $lines } 之外

step-place = 請把第 { $number } 手（{ $color ->
        [black] 黑
       *[white] 白
    }子）下在{ $zone }。
step-place-evenly = { $place }盡量維持均勢：對手接著可以選黑白。
step-choose = 請選擇執黑或執白。下一手是{ $color ->
        [black] 黑
       *[white] 白
    }子。
step-choose-counted = 請選擇執黑或執白。接著黑方提出{ $count ->
        [1] 一個第五手打點
       *[other] { " " }{ $count } 個第五手打點，由白方留下一個
    }。
step-choose-or-add = 請選擇執黑或執白，下一手是白子；也可以再擺兩子，交給對手選。
step-choose-or-offer = 請選黑白：黑方下第五手後，白方仍可交換。也可以繼續執黑並提出十個打點，由白方留下一個。
step-count = 請指定黑方第五手的打點數：越多對白方越有利。對手接著可以選黑白。
step-offer = 請提出第 { $number } 個打點，共 { $count } 個。打點不能互相對稱，白方會任選一個留下。
step-offer-one = 請提出黑方第五手的打點。只有一個打點，白方必須留下它。
step-keep-one = 請點選這個打點，作為黑方的第五手，接著由你下第六手。
step-keep = 請選一個打點留作黑方的第五手，接著由你下第六手。

action-take = 執{ $color ->
        [black] 黑
       *[white] 白
    }
action-add-two = 再擺兩子
action-count = { $count } 打
action-offer = 打點 { $point }

move-take = { $player }執{ $color ->
        [black] 黑
       *[white] 白
    }
move-add-two = { $player }再擺兩子
move-count = { $player }指定 { $count } 個打點
move-offer = { $color }打點 { $point }

illegal-out-of-zone = 不能下在 { $point }：這一手必須下在{ $zone }。
illegal-step-place = 依開局規則，現在要落子。
illegal-step-choose = 依開局規則，現在要選黑白。
illegal-step-count = 依開局規則，現在要指定打點數（1 到 8）。
illegal-step-offer = 依開局規則，現在要提出第五手的打點。
illegal-step-keep = 依開局規則，現在要選一個打點留下。
illegal-no-opening = 這是開局階段的動作，但現在不是開局階段。
illegal-already-offered = { $point } 已經是打點了。
illegal-symmetric = { $point } 和打點 { $twin } 對稱：兩者棋形相同。
illegal-not-offered = { $point } 不是打點。

named-opening = { $name }（{ $code }）
named-D1 = 寒星
named-D2 = 溪月
named-D3 = 疏星
named-D4 = 花月
named-D5 = 殘月
named-D6 = 雨月
named-D7 = 金星
named-D8 = 松月
named-D9 = 丘月
named-D10 = 新月
named-D11 = 瑞星
named-D12 = 山月
named-D13 = 遊星
named-I1 = 長星
named-I2 = 峽月
named-I3 = 恆星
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
