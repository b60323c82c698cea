seat-first = 선공
seat-second = 후공

opening-free = 자유
opening-swap = 스왑
opening-pro = 프로
opening-long-pro = 롱 프로
opening-swap2 = 스왑2
opening-soosyrv-8 = 소시로프-8
opening-taraguchi-10 = 타라구치-10
opening-free-about = 어디서든 시작합니다. 흑이 유리합니다.
opening-swap-about = 첫 수가 놓인 뒤 상대가 흑을 가져갈 수 있습니다.
opening-pro-about = 흑은 천원에서 시작하고, 흑의 다음 돌은 중앙 5×5 밖에 둡니다.
opening-long-pro-about = 흑은 천원에서 시작하고, 흑의 다음 돌은 중앙 7×7 밖에 둡니다.
opening-swap2-about = 한 명이 돌 세 개를 놓습니다. 상대는 흑백을 고르거나, 두 개를 더 놓고 선택을 넘깁니다.
opening-soosyrv-8-about = 스왑 기회가 두 번 있고, 백이 최대 8개의 후보에서 5수를 고릅니다.
opening-taraguchi-10-about = 5수까지 한 수마다 스왑할 수 있습니다. 또는 백이 후보 10개에서 5수를 고릅니다.

variant-unknown-opening = “{ $name }” 오프닝은 없습니다. free, swap, pro, long-pro, swap2, soosyrv-8, taraguchi-10 중에서 고르세요.
variant-opening-needs-odd = { $opening } 오프닝에는 9줄 이상의 홀수 줄 판이 필요합니다.
variant-opening-needs-renju = { $opening } 오프닝은 렌주룰에서만 씁니다.

zone-anywhere = 원하는 곳
zone-center = 천원
zone-within = 중앙 { $lines }×{ $lines } 안
zone-outside = 중앙 { $lines }×{ $lines } 밖

step-place = { $number }수째 { $color ->
        [black] 흑
       *[white] 백
    }돌을 { $zone }에 놓으세요.
step-place-evenly = { $place } 이후 상대가 흑백을 고를 수 있으니 균형을 맞추세요.
step-choose = 흑백을 고르세요. 다음은 { $color ->
        [black] 흑
       *[white] 백
    } 차례입니다.
step-choose-counted = 흑백을 고르세요. 이어서 흑이 5수 후보를 { $count ->
        [1] 하나 제시합니다
       *[other] { $count }개 제시하고 백이 하나를 남깁니다
    }.
step-choose-or-add = 흑백을 고르세요. 다음은 백 차례입니다. 돌 두 개를 더 놓고 상대에게 선택을 넘겨도 됩니다.
step-choose-or-offer = 흑백을 고르세요. 흑이 5수를 둔 뒤에도 백은 스왑할 수 있습니다. 흑을 잡은 채 5수 후보 10개를 제시해 백이 하나를 남기게 해도 됩니다.
step-count = 흑이 제시할 5수 후보의 개수를 정하세요. 많을수록 백에게 유리합니다. 이후 상대가 흑백을 고를 수 있습니다.
step-offer = 5수 후보 { $count }개 중 { $number }번째를 제시하세요. 서로 대칭이면 안 되며, 백이 원하는 하나를 남깁니다.
step-offer-one = 흑의 5수를 제시하세요. 후보가 하나뿐이라 백은 그 수를 남겨야 합니다.
step-keep-one = 제시된 돌을 선택해 흑의 5수로 정하세요. 이어서 6수를 둡니다.
step-keep = 흑의 5수로 남길 후보를 고르세요. 이어서 6수를 둡니다.

action-take = { $color ->
        [black] 흑
       *[white] 백
    } 선택
action-add-two = 두 수 추가
action-count = 후보 { $count }개
action-offer = { $point } 제시

move-take = { $player } { $color ->
        [black] 흑
       *[white] 백
    } 선택
move-add-two = { $player } 두 수 추가
move-count = { $player } 5수 후보 { $count }개 지정
move-offer = { $color } { $point } 제시

illegal-out-of-zone = { $point }에는 둘 수 없습니다. 이 돌은 { $zone }에 놓아야 합니다.
illegal-step-place = 오프닝 규칙상 지금은 돌을 놓을 차례입니다.
illegal-step-choose = 오프닝 규칙상 지금은 흑백을 고를 차례입니다.
illegal-step-count = 오프닝 규칙상 지금은 후보 개수(1~8)를 정할 차례입니다.
illegal-step-offer = 오프닝 규칙상 지금은 5수 후보를 제시할 차례입니다.
illegal-step-keep = 오프닝 규칙상 지금은 후보 하나를 남길 차례입니다.
illegal-no-opening = 오프닝 중에만 할 수 있습니다.
illegal-already-offered = { $point } 자리는 이미 제시했습니다.
illegal-symmetric = { $point } 자리는 { $twin } 후보와 대칭이라 같은 모양이 됩니다.
illegal-not-offered = { $point } 자리는 후보가 아닙니다.

named-opening = { $name }({ $code })
named-D1 = 한성
named-D2 = 계월
named-D3 = 소성
named-D4 = 화월
named-D5 = 잔월
named-D6 = 우월
named-D7 = 금성
named-D8 = 송월
named-D9 = 구월
named-D10 = 신월
named-D11 = 서성
named-D12 = 산월
named-D13 = 유성
named-I1 = 장성
named-I2 = 협월
named-I3 = 항성
named-I4 = 수월
named-I5 = 유성
named-I6 = 운월
named-I7 = 포월
named-I8 = 남월
named-I9 = 은월
named-I10 = 명성
named-I11 = 사월
named-I12 = 명월
named-I13 = 혜성
