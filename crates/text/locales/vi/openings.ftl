seat-first = Người đi trước
seat-second = Người đi sau

opening-free = Tự do
opening-swap = Swap
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap2 = Swap2
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-free-about = Bắt đầu ở đâu cũng được. Đen có lợi thế.
opening-swap-about = Sau quân đầu tiên, người kia có thể chọn cầm Đen.
opening-pro-about = Đen bắt đầu ở tâm bàn, quân Đen kế tiếp phải nằm ngoài vùng 5×5 ở giữa.
opening-long-pro-about = Đen bắt đầu ở tâm bàn, quân Đen kế tiếp phải nằm ngoài vùng 7×7 ở giữa.
opening-swap2-about = Một người đặt ba quân. Người kia chọn màu, hoặc đặt thêm hai quân và nhường quyền chọn.
opening-soosyrv-8-about = Có hai lần được đổi màu; sau đó Trắng chọn nước thứ năm trong tối đa tám phương án.
opening-taraguchi-10-about = Được đổi màu sau mỗi quân trong năm quân đầu, hoặc Trắng chọn nước thứ năm trong mười phương án.

variant-unknown-opening = Không có luật khai cuộc “{ $name }”. Các luật khai cuộc là free, swap, pro, long-pro, swap2, soosyrv-8 và taraguchi-10.
variant-opening-needs-odd = { $opening } cần bàn cờ có số đường lẻ, từ 9 trở lên.
variant-opening-needs-renju = { $opening } chỉ dùng trong Renju.

zone-anywhere = ở bất kỳ đâu
zone-center = ở tâm bàn
zone-within = trong vùng { $lines }×{ $lines } ở giữa
zone-outside = ngoài vùng { $lines }×{ $lines } ở giữa

step-place = Đặt quân thứ { $number }, màu { $color ->
        [black] đen
       *[white] trắng
    }, { $zone }.
step-place-evenly = { $place } Hãy giữ cân bằng: sau đó đối thủ được chọn màu.
step-choose = Chọn màu quân bạn sẽ cầm. Quân kế tiếp là quân { $color ->
        [black] đen
       *[white] trắng
    }.
step-choose-counted = Chọn màu quân bạn sẽ cầm. Sau đó Đen đưa ra { $count ->
        [1] một phương án cho nước thứ năm
       *[other] { $count } phương án cho nước thứ năm, và Trắng giữ lại một
    }.
step-choose-or-add = Chọn màu quân bạn sẽ cầm; Trắng đi tiếp. Hoặc đặt thêm hai quân và để đối thủ chọn.
step-choose-or-offer = Chọn màu: Đen đặt quân thứ 5, và Trắng vẫn được đổi. Hoặc giữ Đen và đưa ra mười phương án nước thứ năm để Trắng giữ một.
step-count = Nêu số phương án nước thứ năm mà Đen phải đưa ra: càng nhiều càng lợi cho Trắng. Sau đó đối thủ được chọn màu.
step-offer = Đưa ra phương án { $number }/{ $count } cho nước thứ năm. Không được đối xứng nhau; Trắng sẽ giữ lại một.
step-offer-one = Đưa ra nước thứ năm của Đen. Chỉ cần một phương án, nên Trắng phải giữ nó.
step-keep-one = Chọn quân được đưa ra làm nước thứ năm của Đen. Sau đó bạn đi quân thứ 6.
step-keep = Chọn phương án được giữ làm nước thứ năm của Đen. Sau đó bạn đi quân thứ 6.

action-take = Cầm { $color ->
        [black] Đen
       *[white] Trắng
    }
action-add-two = Thêm hai
action-count = { $count } nước
action-offer = Đề xuất { $point }

move-take = { $player } cầm quân { $color ->
        [black] đen
       *[white] trắng
    }
move-add-two = { $player } sẽ đặt thêm hai quân
move-count = { $player } yêu cầu { $count } phương án cho nước thứ năm
move-offer = { $color } đề xuất { $point }

illegal-out-of-zone = Không được đi { $point }: quân này phải đặt { $zone }.
illegal-step-place = Theo luật khai cuộc, bây giờ phải đặt quân.
illegal-step-choose = Theo luật khai cuộc, bây giờ phải chọn màu.
illegal-step-count = Theo luật khai cuộc, bây giờ phải nêu số phương án, từ 1 đến 8.
illegal-step-offer = Theo luật khai cuộc, bây giờ phải đưa ra một phương án cho nước thứ năm.
illegal-step-keep = Theo luật khai cuộc, bây giờ phải giữ lại một phương án.
illegal-no-opening = Việc đó chỉ có trong khai cuộc, mà bây giờ không phải khai cuộc.
illegal-already-offered = { $point } đã được đưa ra rồi.
illegal-symmetric = { $point } đối xứng với phương án { $twin }: cả hai tạo cùng một hình.
illegal-not-offered = { $point } không nằm trong các phương án.

named-opening = { $name } ({ $code })
named-D1 = Hàn Tinh
named-D2 = Khê Nguyệt
named-D3 = Sơ Tinh
named-D4 = Hoa Nguyệt
named-D5 = Tàn Nguyệt
named-D6 = Vũ Nguyệt
named-D7 = Kim Tinh
named-D8 = Tùng Nguyệt
named-D9 = Khâu Nguyệt
named-D10 = Tân Nguyệt
named-D11 = Thụy Tinh
named-D12 = Sơn Nguyệt
named-D13 = Du Tinh
named-I1 = Trường Tinh
named-I2 = Hiệp Nguyệt
named-I3 = Hằng Tinh
named-I4 = Thủy Nguyệt
named-I5 = Lưu Tinh
named-I6 = Vân Nguyệt
named-I7 = Phố Nguyệt
named-I8 = Lam Nguyệt
named-I9 = Ngân Nguyệt
named-I10 = Minh Tinh
named-I11 = Tà Nguyệt
named-I12 = Danh Nguyệt
named-I13 = Tuệ Tinh
