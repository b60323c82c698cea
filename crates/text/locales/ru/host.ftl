host-storage-full = Хранилище заполнено, сохранить не удалось. Можно играть дальше.
host-storage-unavailable = Хранилище недоступно, поэтому ничего не сохраняется. Можно играть дальше. ({ $cause })
host-file-too-large = Файл больше допустимых { $limit } MiB.
host-file-no-dialog = Не удалось открыть окно выбора файла. В Linux установите xdg-desktop-portal или zenity.
host-file-io = Не удалось прочитать или записать файл: { $cause }
