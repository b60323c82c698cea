host-storage-full = Storage is full, so this was not saved. You can play on.
host-storage-unavailable = Storage cannot be used, so nothing is being saved. You can play on. ({ $cause })
host-file-too-large = The file is larger than the limit of { $limit } MiB.
host-file-no-dialog = No file dialog could be shown. On Linux, install xdg-desktop-portal or zenity.
host-file-io = The file could not be read or written: { $cause }
