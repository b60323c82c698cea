host-storage-full = 저장 공간이 가득 차서 저장하지 못했습니다. 대국은 계속할 수 있습니다.
host-storage-unavailable = 저장 공간을 쓸 수 없어 아무것도 저장되지 않습니다. 대국은 계속할 수 있습니다. ({ $cause })
host-file-too-large = 파일이 최대 크기({ $limit } MiB)를 넘습니다.
host-file-no-dialog = 파일 선택 창을 열 수 없습니다. Linux에서는 xdg-desktop-portal 또는 zenity를 설치하세요.
host-file-io = 파일을 읽거나 쓰지 못했습니다: { $cause }
