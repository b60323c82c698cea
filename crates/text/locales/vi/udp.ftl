udp-hosting = Đang chờ khách vào ở { $addresses }
udp-hosting-locally = Đang chờ khách ở { $addresses }, địa chỉ chỉ dùng được trên máy này.
udp-or = { $one } hoặc { $other }
udp-plain-terms = Chương trình bên kia chỉ chơi luật Tự do trên bàn 15 × 15, không tính giờ và chủ phòng cầm Đen. Kiểu chơi đó thay cho kiểu bạn đã chọn.

udp-bad-address = “{ $address }” không phải địa chỉ. Hãy viết như 192.168.1.5, hoặc kèm cổng như 192.168.1.5:8888.
udp-unknown-name = Không tìm thấy máy nào tên { $name }. Hãy kiểm tra tên, hoặc dùng địa chỉ IP.
udp-not-own = { $address } không phải địa chỉ của máy này. Để mở ván, chỉ cần số cổng.
udp-port-in-use = Cổng { $port } đang được chương trình khác dùng. Hãy đóng nó, hoặc chọn cổng khác.
udp-port-denied = Hệ thống không cho dùng cổng { $port }. Hãy chọn cổng lớn hơn 1023.
udp-unusable = Không dùng được { $address }: { $cause }
udp-refused = { $address } từ chối kết nối: không có ai mở ván ở đó. Hãy kiểm tra địa chỉ, và để chủ phòng bắt đầu trước.
udp-busy = Chủ phòng đó đang chơi với người khác.
udp-peer-left = Người chơi kia đã rời đi.
udp-peer-silent = Chương trình của người chơi kia đã ngừng trả lời.
