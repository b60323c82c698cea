chances-estimate = Cơ hội của Đen khoảng { $percent }%
chances-proved = { $color } thắng chắc

mark-mistake = Sai lầm
mark-missed-win = Lỡ nước thắng
mark-losing-move = Nước thua
mark-heading = Nước { $number }, { $color } { $action }: { $kind }
mark-heading-choice = Sau nước { $number }, { LOWER($player) } cầm { $color }: { $kind }
mark-comment = { $kind }. { $sentence }
mark-better = Hay hơn nước đã đi trong ván.
line-proved = Đường thắng chắc của { $color }: { $line }
line-expected = Diễn biến dự kiến, { $color } đi trước: { $line }

help-review = Đánh dấu sai lầm, cơ hội thắng bị bỏ lỡ và nước thua của một ván
help-review-sgf = Đồng thời ghi biên bản vào tệp .sgf này, kèm bình luận và các biến
help-review-more =
    Một ván 60 nước mất vài giây, và kết luận giống nhau trên mọi máy tính.
    Chỉ gọi là thắng chắc khi đã chứng minh trước mọi cách đỡ. Các tỉ lệ phần trăm là ước tính.
    --rule và --size dùng như trong judge. OUT giữ lại bình luận và các biến sẵn có của biên bản.

    Ví dụ: gomoku-cli review --sgf reviewed.sgf game.psq
review-needs-sgf = { $name }: tên phải kết thúc bằng .sgf, định dạng duy nhất chứa được bình luận và các biến.
review-same-file = OUT và FILE là cùng một tệp. Hãy chọn tên khác để giữ lại bản gốc.

## Parts of sentences.

either = { $others } hoặc { $last }
either-comma = {", "}
on-row = trên hàng { $row }
on-column = trên cột { $column }
on-diagonal = trên đường chéo từ { $from } đến { $to }
threat-three = nước ba của { $color } { $where }
threat-four = nước bốn của { $color } { $where }
win-five = năm quân liền nhau ở { $point }
win-open-four = nước { $point }, biến nước ba { $where } thành bốn mở
win-two-fours = nước { $point }, tạo cùng lúc hai nước bốn
win-trap = nước bốn ở { $point } mà Đen bị cấm chặn
win-four-three = nước { $point }, tạo cùng lúc nước bốn và ba mở
win-two-threes = nước { $point }, tạo cùng lúc hai ba mở
win-fours = chuỗi nước bốn bắt đầu ở { $point }
win-four = nước bốn ở { $point } và các nước dọa tiếp theo
win-three = ba mở ở { $point } và các nước dọa tiếp theo
win-block = cách chặn nước bốn ở { $point } rồi tấn công
win-attack = đợt tấn công bắt đầu ở { $point }

## What was wrong with a move. “Forced” and “wins” are kept for what the solver has proved.

fault-foul = { $move } là nước cấm của Đen: nó tạo { $foul }.
fault-missed = Lẽ ra { $color } đã thắng bằng { $win }.
fault-unblocked = Cần chặn { $threat } tại { $better }.
fault-hastened = Cần chặn { $threat } tại { $better }, dù có lẽ ván cờ đã thua từ trước.
fault-wrong-block = Cần chặn { $threat } tại { $better }, không phải { $move }. Giờ { $opponent } có đường thắng chắc bắt đầu ở { $point }.
fault-allowed = Nước này để { $opponent } thắng chắc bằng { $win }.
fault-seems-lost = Nước này có lẽ thua: { $opponent } có đợt tấn công rất mạnh bắt đầu ở { $point }.
fault-worsened = Theo ước tính của máy, cơ hội của { $color } giảm từ { $before }% xuống { $after }%.
fault-worse-color = Theo ước tính của máy, cơ hội của { $color } ở đây chỉ là { $after }%. Cầm { $opponent } thì tốt hơn.
fault-lost-color = Ở đây { $opponent } có đường thắng chắc, nên lẽ ra phải cầm màu đó.
fault-and-advice = { $fault } { $advice }
advice-better = Máy sẽ chọn { $better }.
advice-last-chance = Theo ước tính của máy, { $better } vẫn cứu được ván cờ.
advice-toughest = { $color } vốn đã yếu thế, nhưng { $better } là cách đỡ kiên cường hơn.
advice-bad = Dù có chặn như vậy, { $color } vẫn yếu thế.
advice-turned = Sau { $move ->
        [pass] khi bỏ lượt
       *[point] { $move }
    }, ván cờ xoay hẳn sang thế bất lợi cho { $color }.

## Why a game was lost, in one sentence.

summary-foul = { $color } thua vì đi nước cấm ở nước { $number }: { $move } tạo { $foul }.
summary-missed = Ở nước { $number }, lẽ ra { $color } đã thắng bằng { $win }, nhưng lại { $move ->
        [pass] bỏ lượt
       *[point] đi { $move }
    } và không gỡ lại được.
summary-lost = { $color } thua ở nước { $number }: { $why }.
summary-probably-lost = Có lẽ { $color } thua ở nước { $number }: { $why }.
summary-ended = { $color } vốn đã yếu thế, và ván cờ ngã ngũ ở nước { $number }: { $why }.
summary-probably-ended = { $color } vốn đã yếu thế, và có lẽ ván cờ ngã ngũ ở nước { $number }: { $why }.
summary-lost-position = { $color } rơi vào thế thua sau nước { $number }: { $why }.
summary-probably-lost-position = Có lẽ { $color } rơi vào thế thua sau nước { $number }: { $why }.
summary-unblocked = cần chặn { $threat } tại { $better }
summary-wrong-block = cần chặn { $threat } tại { $better }, không phải { $move }
summary-allowed = { $move ->
        [pass] việc bỏ lượt
       *[point] { $move }
    } đã để { $opponent } thắng chắc bằng { $win }
summary-seems-lost = { $move ->
        [pass] việc bỏ lượt
       *[point] { $move }
    } đã cho { $opponent } một đợt tấn công rất mạnh bắt đầu ở { $point }
summary-worse-color = { $player } có lẽ thua vì cầm { $color }, bên vốn đã rất yếu thế.
summary-lost-color = { $player } thua vì cầm { $color } khi { $opponent } có đường thắng chắc.
summary-worse-color-position = { $player } có lẽ rơi vào thế thua sau khi cầm { $color }, bên vốn đã rất yếu thế.
summary-lost-color-position = { $player } rơi vào thế thua sau khi cầm { $color }, lúc { $opponent } có đường thắng chắc.
summary-lost-at-start = { $color } đã thua ngay từ thế cờ ban đầu.
summary-seems-lost-at-start = Có lẽ { $color } đã thua ngay từ thế cờ ban đầu.
summary-resignation = { $color } xin thua
summary-time = { $color } hết giờ
summary-forfeit = { $color } rời ván
summary-left = { $ending } khi cơ hội còn khoảng { $percent }%. Không tìm thấy đường thua bắt buộc nào.
summary-left-a-win = { $ending } khi đang có đường thắng chắc.
summary-drawn = Ván cờ hòa, và không tìm thấy cơ hội thắng nào bị bỏ lỡ.
summary-drawn-missed = Ván cờ hòa, nhưng ở nước { $number } lẽ ra { $color } đã thắng bằng { $win }.
summary-drawn-early = Ván cờ hòa, dù lúc cuối { $color } có đường thắng chắc.
summary-open = Các nước đi dừng khi ván cờ chưa ngã ngũ. { $chances }.
summary-in-opening = Ván cờ dừng trong khai cuộc.
