host-storage-full = 儲存空間已滿，這次沒有存檔。你可以繼續下棋。
host-storage-unavailable = 儲存空間無法使用，目前不會存檔。你可以繼續下棋。（{ $cause }）
host-file-too-large = 檔案超過 { $limit } MiB 的上限。
host-file-no-dialog = 無法顯示檔案對話方塊。在 Linux 上，請安裝 xdg-desktop-portal 或 zenity。
host-file-io = 無法讀寫檔案：{ $cause }
