host-storage-full = 存储空间已满，本次未能保存。你可以继续下棋。
host-storage-unavailable = 存储不可用，目前无法保存。你可以继续下棋。（{ $cause }）
host-file-too-large = 文件超过了 { $limit } MiB 的大小上限。
host-file-no-dialog = 无法打开文件对话框。在 Linux 上，请安装 xdg-desktop-portal 或 zenity。
host-file-io = 无法读写文件：{ $cause }
