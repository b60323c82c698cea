net-host = Chủ phòng
net-guest = Khách
net-chat-line = { $name }: { $text }
net-presence-here = Có mặt
net-presence-hidden = Tạm vắng
net-presence-gone = Mất kết nối
net-presence-left = Đã rời đi

net-connecting = Đang kết nối…
net-pairing = Đang tìm người muốn chơi cùng kiểu…
net-waiting = Đang chờ chủ phòng. Một số chương trình im lặng cho đến nước đi đầu tiên…
net-connected = Đã kết nối.
net-reconnecting = Mất kết nối. Đang kết nối lại…
net-taken-over = Chỗ của bạn đang mở ở thẻ hoặc cửa sổ khác.
net-left = Bạn đã rời phòng.

net-seated-first = Bạn là người đi trước.
net-seated-second = Bạn là người đi sau.
net-watching = Bạn đang xem.
net-resumed = Ván cờ đã đi được { $moves } nước.
net-taken-back = { $moves ->
    [0] Đã lùi về đầu ván.
   *[other] Đã lùi về nước { $moves }.
}
net-proposes-undo = { $name } xin đi lại nước vừa rồi.
net-proposes-draw = { $name } xin hòa.
net-proposes-rematch = { $name } mời đấu lại.
net-declines-undo = { $name } không cho đi lại.
net-declines-draw = { $name } từ chối hòa.
net-declines-rematch = { $name } từ chối đấu lại.
net-withdraws = { $name } đã đổi ý.
net-sat = { $name } đã vào bàn.
net-unseated = { $name } không còn ngồi ở bàn.
net-is-here = { $name } đã quay lại.
net-is-hidden = { $name } tạm vắng.
net-is-gone = { $name } bị mất kết nối.
net-is-left = { $name } đã rời đi.
net-may-forfeit = { $name } bị mất kết nối, và sẽ bị xử thua nếu không quay lại trong { $minutes } phút.
net-pin = Mở lời mời ở trình duyệt kia rồi nhập { $pin }. Mã chỉ dùng được một lần.

net-not-in-room = Bạn chưa kết nối với phòng.
net-not-seated = Chỉ người chơi mới làm được việc đó.
net-no-free-seat = Cả hai chỗ đều đã có người.
net-seat-was-freed = Chủ phòng đã dành chỗ của bạn cho người khác. Bạn vẫn có thể xem.
net-no-opponent = Chưa có ai ngồi vào chỗ còn lại.
net-not-allowed = Bạn không được làm việc đó.
net-stale = Muộn rồi: ván cờ đã đi tiếp.
net-proposal-open = Một đề nghị vẫn đang chờ trả lời.
net-nothing-to-undo = Bạn không có nước nào để đi lại.
net-not-over = Hãy chơi xong ván này trước.
net-play-has-begun = Chỉ có thể mời rời chỗ trước khi ván cờ bắt đầu.
net-wrong-pin = Mã sai hoặc đã hết hạn. Hãy lấy mã mới ở nơi bạn đang giữ chỗ.
net-moves-only = Chương trình bên kia chỉ hiểu nước đi: không có trò chuyện, đi lại hay đấu lại.
net-too-long = Tin nhắn dài tối đa { $limit } ký tự.
net-backlog = Phòng chưa trả lời. Hãy chờ một lát.

net-garbled = Hai chương trình không hiểu nhau. Hãy cập nhật cả hai.
net-outdated = Phiên bản này quá cũ đối với phòng đó. Hãy cập nhật hoặc tải lại trang.
net-other-outdated = Máy chủ hoặc chủ phòng dùng phiên bản cũ hơn và cần cập nhật.
net-no-such-room = Không có phòng này. Hãy kiểm tra mã; phòng cũ sẽ hết hạn.
net-room-damaged = Phòng này bị hỏng, máy chủ không đọc được. Hãy tạo phòng mới.
net-room-full = Phòng đã đầy.
net-handed-over = Chỗ của bạn đã chuyển sang trình duyệt khác.
net-busy = Máy chủ đang quá tải. Hãy thử lại sau giây lát.
net-unreachable = Không liên lạc được với máy chủ. Hãy kiểm tra địa chỉ và kết nối.
net-no-server = Chơi online cần có máy chủ, mà địa chỉ này không có.
net-forbidden = Máy chủ đó không chấp nhận trang này. Người quản lý có thể cho phép bằng --allow-origin.
net-tls = Không tạo được kết nối bảo mật. Hãy kiểm tra chứng chỉ của máy chủ, hoặc xem địa chỉ có bắt đầu bằng http:// không.
net-insecure = Trang HTTPS chỉ dùng được máy chủ HTTPS.
net-dropped = Mất kết nối.
net-no-udp = Chơi trực tiếp cần bản máy tính hoặc terminal.

net-bad-code = Nhập liên kết mời hoặc mã phòng: sáu chữ cái và chữ số, không có 0, 1, I, L hay O.
net-bad-pin = Mã gồm sáu chữ số.
net-bad-address = Đó không phải địa chỉ. Hãy viết như example.org hoặc 192.168.1.5:8080.
net-no-code = Địa chỉ đó không có mã phòng. Hãy dùng cả liên kết mời, hoặc thêm mã sau một dấu cách.
net-code-needs-server = Mã cần đi kèm máy chủ. Hãy dùng cả liên kết mời, hoặc viết địa chỉ trước mã.
