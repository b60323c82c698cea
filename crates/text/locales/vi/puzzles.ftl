tab-puzzles = Cờ thế

## The list of puzzles

puzzles-daily = Bài hôm nay
puzzles-daily-open = Giải bài hôm nay
puzzles-daily-solved = Hôm nay đã giải
puzzles-streak = { $days } ngày liên tiếp
puzzles-course = Học căn bản
puzzles-own = Từ ván của bạn
puzzles-own-none = Hãy xem lại một ván: mỗi cơ hội thắng bạn bỏ lỡ sẽ thành một bài ở đây.
puzzles-own-added = { $count ->
    [1] Cơ hội thắng bạn bỏ lỡ đã thành một bài cờ thế của bạn.
   *[other] { $count } cơ hội thắng bạn bỏ lỡ đã thành bài cờ thế của bạn.
}
puzzles-own-full = Bạn đã có { $limit } bài từ ván của mình, tức là mức tối đa. Hãy xóa bớt, rồi xem lại ván này để thêm các cơ hội bị bỏ lỡ.
puzzles-own-removed = Đã xóa bài.
puzzles-grades = Theo độ khó
puzzles-themes = Theo chủ đề
puzzles-any-rule = Tất cả
puzzles-count = Đã giải { $solved }/{ $count }
puzzles-all = Từ dễ đến khó
puzzles-loading = Đang tải cờ thế…
puzzles-failed = Không tải được cờ thế: { $cause }

grade-1 = Nhập môn
grade-2 = Dễ
grade-3 = Vừa
grade-4 = Khó
grade-5 = Rất khó

theme-five = Tạo năm
theme-open-four = Bốn hết đỡ
theme-four-three = Bốn-ba
theme-two-threes = Ba đôi
theme-fours = Chuỗi nước bốn
theme-threats = Dọa liên tục
theme-defence = Phòng thủ
theme-force-foul = Ép nước cấm
theme-avoid-foul = Tránh nước cấm

## Solving

puzzle-back = Về danh sách bài
puzzle-number = Bài { $number }
puzzle-number-solved = Bài { $number }, đã giải
puzzle-earlier = Các bài trước
puzzle-later = Các bài sau
puzzle-lesson = Bài học { $number }
puzzle-solution = Lời giải
puzzle-restart = Làm lại
puzzle-next = Tiếp
puzzle-skip = Bỏ qua
puzzle-next-lesson = Học tiếp
puzzle-open-game = Xem ván cờ
puzzle-remove = Xóa bài này
puzzle-keys = H để gợi ý, S xem lời giải, R làm lại, N sang bài tiếp theo.
puzzle-judge-failed = Không kiểm tra được nước đi: { $cause }
puzzle-said = { $headline }. { $comment }

attempt-win = { $color } đi và thắng
attempt-hold = { $color } đi và phòng thủ
attempt-onward = Đúng
attempt-slow = Vẫn thắng
attempt-put-off = Chưa an toàn
attempt-unsure = Tạm ổn
attempt-foul = Điểm đó bị cấm
attempt-loses = Nước đó thua
attempt-escapes = Hết đường tấn công
attempt-checking = Đang kiểm tra…
attempt-unproved = Khó kết luận
attempt-revealed = Lời giải
attempt-solved = Đã giải xong

comment-win = Nước nào thắng chắc cũng được.
comment-hold = { $opponent } đang dọa thắng. Hãy tìm nước đỡ.
comment-onward = { $opponent } đáp ở { $points }. Tiếp tục nào.
comment-slow = { $opponent } đáp ở { $points }. Có cách nhanh hơn, nhưng cứ tiếp tục.
comment-put-off = { $opponent } chặn nước bốn của bạn ở { $points }, và mối đe dọa vẫn còn.
comment-unsure = Máy không kiểm tra hết được mọi cách đỡ, nhưng nước của bạn thắng được cách tốt nhất mà máy tìm ra, { $points }. Tiếp tục nào.
comment-no-reply = Hãy lùi lại và tìm nước khác.
comment-judging = Bạn đã đi { $points }.
comment-checking = Bạn đã đi { $points }, một nước khó đánh giá. Việc này mất vài giây.
comment-point = Hãy đi { $points }.
comment-loses = Giờ { $opponent } có đường thắng chắc: { $points }.
comment-escapes = { $opponent } đáp ở { $points }, và bạn không còn ép thắng được bằng nước ba và nước bốn.
comment-unproved = { $opponent } có thể đáp ở { $points }. Máy không tính được diễn biến sau đó, nên hãy tìm nước chắc hơn.
comment-revealed = Một cách thắng: { $points }.
comment-revealed-hold = Máy sẽ đỡ ở { $points }.
comment-held = Đã hóa giải mối đe dọa, và máy không thấy đường thắng chắc nào khác cho { $opponent }.
comment-trapped = Điểm duy nhất chặn được nước bốn của bạn là điểm cấm của Đen.

idea-five = Chỉ một quân là đủ năm.
idea-open-four = Hãy tạo bốn mở, hoặc hai nước bốn cùng lúc.
idea-trap = Hãy tạo nước bốn mà Đen bị cấm chặn.
idea-four-three = Hãy tìm nước tạo cùng lúc nước bốn và ba mở.
idea-four = Hãy bắt đầu bằng nước bốn. Đối thủ buộc phải chặn, còn quân của bạn vẫn ở đó.
idea-block = Đối thủ có nước bốn, phải lo trước đã.
idea-two-threes = Hãy tìm nước tạo cùng lúc hai ba mở.
idea-three = Hãy tạo ba mở, đồng thời phát triển một đường khác.
idea-quiet = Nước này không tạo nước bốn hay ba mở, nhưng chuẩn bị cho đường thắng.
idea-defence = Nếu bạn không làm gì, { $opponent } sẽ thắng thế này: { $points }.

## The course

lesson-1 = Năm quân
lesson-1-about = Năm quân liền nhau theo hàng ngang, dọc hoặc chéo là thắng. Đường chỉ còn thiếu một quân gọi là nước bốn. Có nước bốn thì hoàn thành ngay; nếu không, hãy chặn nước bốn của đối thủ.
lesson-1-task-1 = Bạn có bốn quân liền nhau. Hãy tạo năm.
lesson-1-task-2 = Nước bốn có thể có chỗ hở. Hãy thắng trước Trắng.
lesson-1-task-3 = Trắng có nước bốn. Hãy chặn lại.
lesson-2 = Bốn mở
lesson-2-about = Bốn quân liền nhau với hai đầu trống là bốn mở. Đối thủ chỉ chặn được một đầu, và bạn tạo năm ở đầu kia. Hai nước bốn cùng lúc cũng vậy.
lesson-2-task-1 = Tạo bốn mở, rồi tạo năm.
lesson-2-task-2 = Chỉ một nước ba của bạn đủ chỗ để thành bốn mở.
lesson-2-task-3 = Tạo hai nước bốn bằng một quân.
lesson-3 = Ba mở
lesson-3-about = Nước ba chỉ cần thêm một quân là thành bốn mở thì gọi là ba mở. Nó có thể có chỗ hở. Ba mở phải được đỡ ngay, nên hai ba mở cùng lúc là thắng.
lesson-3-task-1 = Trắng có ba mở. Hãy chặn lại.
lesson-3-task-2 = Ba mở này có chỗ hở. Hãy chặn lại.
lesson-3-task-3 = Tạo hai ba mở bằng một quân, rồi thắng.
lesson-4 = Nước bốn-ba
lesson-4-about = Một quân có thể tạo cùng lúc nước bốn và ba mở. Đối thủ phải chặn nước bốn, rồi nước ba của bạn thành bốn mở. Hãy tìm nơi hai đường của bạn cắt nhau.
lesson-4-task-1 = Đi vào nơi hai đường của bạn cắt nhau.
lesson-4-task-2 = Trắng có ba mở, nhưng bốn-ba nhanh hơn.
lesson-5 = Chuỗi nước bốn
lesson-5-about = Nước bốn khiến đối thủ không có lựa chọn, nên mỗi lần bạn lại được thêm một quân. Dùng chúng để tạo nước bốn kế tiếp, cho đến khi có kèm ba mở. Người chơi gọi đó là VCF: thắng bằng bốn liên tục.
lesson-5-task-1 = Đi một nước bốn để chuẩn bị bốn-ba.
lesson-5-task-2 = Đi hai nước bốn, rồi tạo bốn-ba.
lesson-6 = Nước cấm
lesson-6-about = Trong Renju, Đen không được dùng một quân tạo hai ba mở, hai nước bốn, hay từ sáu quân liền nhau. Những điểm đó được đánh dấu chéo. Bốn-ba thì được phép. Trắng không có nước cấm, và có thể thắng bằng nước bốn mà Đen bị cấm chặn.
lesson-6-task-1 = Ba đôi là nước cấm. Hãy thắng bằng bốn-ba.
lesson-6-task-2 = Tạo nước bốn mà Đen bị cấm chặn.
lesson-6-task-3 = Hãy đi nước bốn trước. Quân chặn của Đen tạo ra một điểm cấm, cũng là điểm duy nhất chặn được nước bốn kế tiếp của bạn.
