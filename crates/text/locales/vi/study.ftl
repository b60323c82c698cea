tab-analysis = Phân tích
tab-notes = Ghi chú
study-barred = Xem lại và phân tích bị tắt khi bạn đang chơi online. Chúng sẽ bật lại khi ván đó kết thúc.
study-failed = Máy đã ngừng hoạt động: { $cause }
study-stopped = Máy đã dừng trước khi tính xong.

## Review

review-no-moves = Chưa có nước đi nào để xem lại. Phân tích thì dùng được với mọi thế cờ.
review-under-way = Đang tìm những nước quyết định ván cờ…
review-progress = Đang xem lại: { $percent }%
graph-label = Biểu đồ cơ hội thắng, có { $count } dấu. Phím mũi tên duyệt ván cờ, Enter đến dấu kế tiếp.
mark-previous = Dấu trước
mark-next = Dấu sau
mark-move = Nước { $number } · { $color } { $action }
marks = Nước then chốt
mark-go-to = Đến: { $mark }
mark-line-proved = Các quân đánh số cho thấy đường thắng chắc.
mark-line-expected = Các quân đánh số cho thấy diễn biến dự kiến.
mark-puzzle = Đã lưu vào cờ thế của bạn.
try-again = Thử lại

## Analysis

analyse = Phân tích
analysis-board = Bàn phân tích
analysis-over = { $result }. Hãy lùi lại để phân tích thế cờ trước đó.
analysis-chances = Cơ hội ước tính của { $color }
analysis-depth = Độ sâu { $depth }
analysis-move = { $point }, khoảng { $percent }%: { $line }
analysis-resting = Tạm dừng sau { $seconds } giây.
analysis-more = Nghĩ thêm
analysis-looking = Đang tìm…
analysis-back = Về các nước hay nhất
tool-vcf = VCF
tool-vcf-about = Thắng chỉ bằng nước bốn
tool-vct = VCT
tool-vct-about = Thắng bằng nước ba và nước bốn
tool-defences = Cách đỡ
tool-defences-about = Mọi cách đỡ một nước dọa
tool-balance = Cân bằng
tool-balance-about = Nước giữ ván cờ cân bằng
