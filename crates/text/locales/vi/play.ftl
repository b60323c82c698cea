help-play = Chơi một ván với người hoặc với máy
help-play-vs = Chơi với máy, ở cấp từ 1 đến 8
help-play-as = Màu quân ban đầu của bạn, hoặc của người chơi 1: black (mặc định), white hoặc random
help-play-save = Ghi ván cờ vào một tệp .sgf, .psq hoặc .txt mới sau mỗi nước
help-play-opening = Luật khai cuộc: free (mặc định), swap, pro, long-pro, swap2, soosyrv-8 hoặc taraguchi-10
help-play-clock = Đồng hồ: 5+3 là 5 phút, mỗi lượt cộng 3 giây; 30s là 30 giây một nước (mặc định: none)
help-play-name = Tên của bạn, hoặc của người chơi 1
help-play-room = Vào phòng theo liên kết mời, hoặc tạo phòng trên máy chủ ở địa chỉ này
help-play-pair = Kèm địa chỉ máy chủ: đấu với người kế tiếp muốn chơi cùng kiểu
help-play-watch = Kèm lời mời: chỉ xem, không ngồi vào bàn
help-play-pin = Kèm lời mời: nhận lại chỗ của bạn từ thiết bị khác bằng sáu chữ số
help-play-data = Lưu chỗ ngồi trong các phòng vào thư mục này thay cho thư mục thường dùng
help-play-host-udp = Mở ván không cần máy chủ, ở một cổng hoặc địa chỉ (mặc định: cổng 8888)
help-play-join-udp = Vào ván đang mở ở địa chỉ này

play-welcome = { $variant }. Gõ một điểm như c3, hoặc help.
play-orders =
    Trong ván, bạn có thể gõ:
      h8         đặt quân ở cột h, hàng 8; a1 ở góc dưới bên trái
      8.8        đặt quân theo hàng.cột, đếm từ 1 ở góc trên bên trái
      undo       lùi một nước, cùng với nước đáp của máy
      redo       đi lại nước vừa lùi
      hint       một nước hay, kèm lý do
      pass       bỏ lượt, chỉ trong Renju
      resign     xin thua
      draw       hòa, nếu cả hai đồng ý
      board      hiện lại bàn cờ và đồng hồ
      save TỆP   ghi ván cờ thành .sgf, .psq hoặc .txt
      help       danh sách này
      quit       thoát

    Nước vừa đi nằm trong ngoặc. Khi không có màu, X là Đen, O là Trắng, và ! là điểm cấm.
    Trong khai cuộc, * là nơi được đặt quân kế tiếp, và ? là một phương án nước thứ năm.
    Mặc định là luật Tự do trên bàn 15 × 15.
play-all-orders =
    { play-orders }

    Khi chơi qua mạng thì không có gợi ý, undo và draw cần đối thủ đồng ý, và bạn có thể gõ:
      yes, no       trả lời một đề nghị; no cũng rút lại đề nghị của bạn
      rematch       mời đấu ván nữa, hai bên đổi chỗ
      say LỜI       trò chuyện
      mute, unmute  ẩn hoặc hiện tin nhắn của người khác
      invite        hiện lại liên kết hoặc địa chỉ
      sit           ngồi vào chỗ trống
      free          chủ phòng chuyển khách thành người xem trước khi bắt đầu
      handover      lấy sáu chữ số để chuyển chỗ sang thiết bị khác

    Rời ván khi cả hai bên đã đi thì bị xử thua.
play-malformed = Đó không phải một điểm hay một lệnh. Gõ một điểm như c3 hay 3.3, hoặc help.
play-off-board = { $point } nằm ngoài bàn cờ, vốn từ a1 đến { $corner }, hay từ 1.1 đến { $size }.{ $size }.
play-no-file-name = Hãy nêu tên tệp, ví dụ: save game.sgf
play-undone = Đã lùi { $count } nước.
play-nothing-to-undo = Không có nước nào để lùi.
play-nothing-to-redo = Không có nước nào để tiến.
play-saved = Đã lưu { $name }.
play-file-exists = { $name } đã tồn tại. Hãy chọn tên mới cho ván này.
play-moves = Các nước đi: { $moves }
play-cannot-read = Không đọc được đầu vào: { $cause }
play-computer-plays-on = Máy muốn chơi tiếp.
play-only-online = Lệnh đó chỉ dùng khi chơi qua mạng.
play-nothing-to-say = Hãy thêm lời nhắn, ví dụ: say xin chào

play-you = Bạn
play-computer = Máy
play-player = Người chơi { $number }
play-label = { $name } ({ $role })
play-you-won = Bạn đã thắng.
play-won = { $name } đã thắng.

play-named = Đây là khai cuộc { $name }.
play-choice = { $number } hoặc { $word }: { $choice }
play-type-count = Gõ một số từ 1 đến 8.
play-word-take-black = black
play-word-take-white = white
play-word-add-two = add
play-word-count-10 = ten

play-pair-needs-server = --pair cần --room với địa chỉ máy chủ, không kèm mã phòng.
play-needs-invite = --watch và --pin cần --room với liên kết mời.
play-invite = Liên kết mời: { $link }
play-host-decides = Chủ phòng chọn kiểu chơi và màu quân, và chúng khác với tùy chọn của bạn.
play-may-sit = Có một chỗ trống. Gõ sit để ngồi vào.
play-may-rematch = Gõ rematch để đấu ván nữa, hoặc quit.
play-yes-or-no = Gõ yes hoặc no.
play-asked = Đã gửi đề nghị cho đối thủ. Gõ no để rút lại.
play-nothing-asked = Chưa ai đề nghị gì.
play-no-hints = Không có gợi ý khi chơi qua mạng.
play-seat-not-stored = Không lưu được chỗ của bạn ({ $cause }), nên bạn không thể quay lại nếu terminal này đóng. Dùng --data để chọn thư mục khác.
play-only-rooms = Lệnh đó cần một phòng trên máy chủ.
play-muted = Đã tắt trò chuyện. Gõ unmute để bật lại.
play-unmuted = Đã bật lại trò chuyện.
play-pin = Hoặc, ở terminal khác: gomoku-cli play --room "{ $link }" --pin { $pin }
