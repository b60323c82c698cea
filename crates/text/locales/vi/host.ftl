host-storage-full = Bộ nhớ đã đầy nên chưa lưu được. Bạn vẫn có thể chơi tiếp.
host-storage-unavailable = Không dùng được bộ nhớ nên không có gì được lưu. Bạn vẫn có thể chơi tiếp. ({ $cause })
host-file-too-large = Tệp lớn hơn giới hạn { $limit } MiB.
host-file-no-dialog = Không mở được hộp thoại chọn tệp. Trên Linux, hãy cài xdg-desktop-portal hoặc zenity.
host-file-io = Không đọc hoặc ghi được tệp: { $cause }
