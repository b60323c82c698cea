host-storage-full = 空き容量がないため、保存できませんでした。対局は続けられます。
host-storage-unavailable = ストレージが使えないため、何も保存されません。対局は続けられます。（{ $cause }）
host-file-too-large = ファイルが上限の{ $limit } MiBを超えています。
host-file-no-dialog = ファイル選択画面を表示できません。Linuxでは xdg-desktop-portal か zenity をインストールしてください。
host-file-io = ファイルを読み書きできませんでした：{ $cause }
