udp-hosting = 正在等待對方加入，位址是 { $addresses }
udp-hosting-locally = 正在 { $addresses } 等待對方加入；這個位址只能在這台電腦上使用。
udp-or = { $one } 或 { $other }
udp-plain-terms = 對方的程式只能下 15 × 15 的無禁手棋局，不計時，由房主執黑。已改用這種玩法。

udp-bad-address = 「{ $address }」不是有效的位址。格式應像 192.168.1.5，或加上連接埠，如 192.168.1.5:8888。
udp-unknown-name = 找不到名為 { $name } 的電腦。請檢查名稱，或改用 IP 位址。
udp-not-own = { $address } 不是這台電腦的位址。當房主只需要填連接埠。
udp-port-in-use = 連接埠 { $port } 已被其他程式佔用。請關閉該程式，或換一個連接埠。
udp-port-denied = 系統不允許使用連接埠 { $port }，請選擇大於 1023 的連接埠。
udp-unusable = 無法使用 { $address }：{ $cause }
udp-refused = { $address } 拒絕連線：那裡沒有人當房主。請檢查位址，並請房主先開始。
udp-busy = 這位房主已經在和別人對局了。
udp-peer-left = 對方已離開。
udp-peer-silent = 對方的程式沒有回應了。
