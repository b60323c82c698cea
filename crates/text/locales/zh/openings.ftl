seat-first = 开局方
seat-second = 应战方

opening-free = 自由开局
opening-swap = 一手交换
opening-pro = Pro 开局
opening-long-pro = Long Pro 开局
opening-swap2 = Swap2
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-free-about = 随意落子，黑方占优。
opening-swap-about = 第一手之后，对方可以改执黑棋。
opening-pro-about = 黑方首子下在天元，第二子须在中央 5×5 之外。
opening-long-pro-about = 黑方首子下在天元，第二子须在中央 7×7 之外。
opening-swap2-about = 一方先摆三子；另一方选色，或再摆两子交回对方选色。
opening-soosyrv-8-about = 两次交换机会，再由白方从至多八个打点中选定第五手。
opening-taraguchi-10-about = 前五手每手之后都可交换；或由白方从十个打点中选定第五手。

variant-unknown-opening = 没有“{ $name }”这种开局规则。可选 free、swap、pro、long-pro、swap2、soosyrv-8 和 taraguchi-10。
variant-opening-needs-odd = { $opening }需要 9 路或更大的奇数路棋盘。
variant-opening-needs-renju = { $opening } 只用于连珠。

zone-anywhere = 任意位置
zone-center = 天元
zone-within = 中央 { $lines }×{ $lines } 之内
zone-outside = 中央 { $lines }×{ $lines } 之外

step-place = 请把第 { $number } 手（{ $color ->
        [black] 黑
       *[white] 白
    }子）下在{ $zone }。
step-place-evenly = { $place }尽量保持均势：对方随后可以选色。
step-choose = 请选择你要执的颜色。下一手是{ $color ->
        [black] 黑
       *[white] 白
    }子。
step-choose-counted = 请选择你要执的颜色。随后黑方给出{ $count ->
        [1] 一个第五手打点
       *[other] { " " }{ $count } 个第五手打点，由白方留下一个
    }。
step-choose-or-add = 请选择你要执的颜色，下一手是白子；也可以再摆两子，交给对方选色。
step-choose-or-offer = 请选色：黑方下第五手，之后白方仍可交换。也可以执黑给出十个打点，由白方留下一个。
step-count = 请指定黑方第五手的打点数：越多对白方越有利。对方随后可以选色。
step-offer = 请给出第 { $number } 个打点，共 { $count } 个。打点不能互相对称，白方会任选一个留下。
step-offer-one = 请给出黑方第五手的打点。只有一个打点，白方须留下它。
step-keep-one = 请选中这个打点，留作黑方的第五手，然后由你下第六手。
step-keep = 请从打点中选一个留作黑方的第五手，然后由你下第六手。

action-take = 执{ $color ->
        [black] 黑
       *[white] 白
    }
action-add-two = 再摆两子
action-count = { $count } 打
action-offer = 打点 { $point }

move-take = { $player }执{ $color ->
        [black] 黑
       *[white] 白
    }
move-add-two = { $player }再摆两子
move-count = { $player }指定 { $count } 个打点
move-offer = { $color }打点 { $point }

illegal-out-of-zone = 不能下在 { $point }：这一手须下在{ $zone }。
illegal-step-place = 按开局规则，现在应当落子。
illegal-step-choose = 按开局规则，现在应当选色。
illegal-step-count = 按开局规则，现在应当指定打点数（1 到 8）。
illegal-step-offer = 按开局规则，现在应当给出第五手的打点。
illegal-step-keep = 按开局规则，现在应当从打点中选一个留下。
illegal-no-opening = 这是开局阶段的操作，现在不在开局阶段。
illegal-already-offered = { $point } 已经是打点了。
illegal-symmetric = { $point } 与打点 { $twin } 对称：两者棋形相同。
illegal-not-offered = { $point } 不是打点。

named-opening = { $name }局（{ $code }）
named-D1 = 寒星
named-D2 = 溪月
named-D3 = 疏星
named-D4 = 花月
named-D5 = 残月
named-D6 = 雨月
named-D7 = 金星
named-D8 = 松月
named-D9 = 丘月
named-D10 = 新月
named-D11 = 瑞星
named-D12 = 山月
named-D13 = 游星
named-I1 = 长星
named-I2 = 峡月
named-I3 = 恒星
named-I4 = 水月
named-I5 = 流星
named-I6 = 云月
named-I7 = 浦月
named-I8 = 岚月
named-I9 = 银月
named-I10 = 明星
named-I11 = 斜月
named-I12 = 名月
named-I13 = 彗星
